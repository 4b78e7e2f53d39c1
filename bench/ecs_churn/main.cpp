// Of 96 entities, each frame destroys 16 scattered ones and creates 16 with three components.
#include <array>

#include "bench/ecs_shared/harness.hpp"

namespace {

constexpr int population = 96;
constexpr int replaced = 16;
constexpr int stride = 37;  // shares no factor with 96, so all get their turn

using World = cw::World<cw::Capacity<128>, cw::Position, cw::Velocity, bench::Health>;

World world;
std::array<cw::Entity, population> entities;
int next_place = 0;
int made = 0;

cw::Entity create(int number) {
    return world.create(cw::Position{number, 1}, cw::Velocity{2, 3}, bench::Health{number});
}

constexpr int after(int place) { return place + stride - (place + stride >= population ? population : 0); }

// The entity made as number n is at place n * stride, and the latest 96 are alive.
void check(int frames) {
    bench::expect(world.count() == population);
    for (int number = frames * replaced; number < frames * replaced + population; ++number) {
        const cw::Entity entity = entities[number * stride % population];
        bench::expect(world.get<bench::Health>(entity).points == number);
        bench::expect(world.get<cw::Position>(entity) == cw::Position{number, 1});
        bench::expect(world.get<cw::Velocity>(entity) == cw::Velocity{2, 3});
    }
}

CW_IWRAM_CODE void churn(World& /*world*/) {
    int place = next_place;
    for (int count = 0; count < replaced; ++count, place = after(place)) world.destroy(entities[place]);
    place = next_place;
    for (int count = 0; count < replaced; ++count, place = after(place)) entities[place] = create(made++);
    next_place = place;
}

}  // namespace

int main() {
    for (; made < population; ++made) entities[made * stride % population] = create(made);
    bench::run_checked<churn>(world, check);
}
