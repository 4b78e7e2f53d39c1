// 128 checked look-ups by handle, in a shuffled order.
#include <array>
#include <utility>

#include "bench/ecs_shared/harness.hpp"
#include "engine/core/random.hpp"

namespace {

constexpr int population = 128;

using World = cw::World<cw::Capacity<population>, cw::Position, cw::Velocity, bench::Health>;

World world;
std::array<cw::Entity, population> entities;
unsigned total = 0;

void check(int frames) { bench::expect(total == frames * (population * (population + 1U) / 2)); }

CW_IWRAM_CODE void add_up_health(World& /*world*/) {
    unsigned sum = 0;
    for (const cw::Entity entity : entities) sum += world.get<bench::Health>(entity).points;
    total += sum;
}

}  // namespace

int main() {
    cw::Random random(1);
    for (int number = 0; number < population; ++number) {
        entities[number] = world.create(cw::Position{}, cw::Velocity{}, bench::Health{number + 1});
        std::swap(entities[number], entities[random.below(number + 1)]);
    }
    bench::run_checked<add_up_health>(world, check);
}
