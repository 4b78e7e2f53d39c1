// What the ECS benchmarks have in common.
#pragma once

#include "bench/harness.hpp"
#include "engine/ecs/world.hpp"
#include "engine/motion/position.hpp"

namespace bench {

struct Health {
    int points;
};

// Runs one system a frame, as run_game_checked does a schedule.
template <auto System, class World>
[[noreturn]] void run_checked(World& world, void (*check)(int frames)) {
    run_game_checked<cw::Schedule<cw::In<cw::Phase::update, System>>>(world, check);
}

}  // namespace bench
