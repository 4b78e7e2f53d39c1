// 16 systems with different queries, whose types all exist but never on one entity.
#include <utility>

#include "bench/ecs_shared/harness.hpp"

namespace {

constexpr int systems = 16;
constexpr int population = 128;

template <int Kind>
struct Effect {
    int strength;
};

template <int... Kinds>
auto world_with(std::integer_sequence<int, Kinds...>)
    -> cw::World<cw::Capacity<population>, bench::Health, Effect<Kinds>...>;

constexpr auto kinds = std::make_integer_sequence<int, systems>{};
using World = decltype(world_with(kinds));

World world;

template <int Kind>
void apply_effect(World& in) {
    in.each<bench::Health, const Effect<Kind>>(
        [](bench::Health& health, const Effect<Kind>& effect) { health.points += effect.strength; });
}

template <int... Kinds>
void apply_effects(World& in, std::integer_sequence<int, Kinds...> /*kinds*/) {
    (apply_effect<Kinds>(in), ...);
}

void run_systems(World& in) { apply_effects(in, kinds); }

// Entities with health and with effects alternate.
template <int... Kinds>
void populate(std::integer_sequence<int, Kinds...> /*kinds*/) {
    while (world.count() < population) ((world.create(bench::Health{1}), world.create(Effect<Kinds>{1})), ...);
}

void check(int /*frames*/) {
    int total = 0;
    world.each<const bench::Health>([&](const bench::Health& health) { total += health.points; });
    bench::expect(total == population / 2);
}

}  // namespace

int main() {
    populate(kinds);
    bench::run_checked<run_systems>(world, check);
}
