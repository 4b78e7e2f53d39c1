// What the ECS benchmarks have in common.
#pragma once

#include "engine/core/panic.hpp"
#include "engine/ecs/schedule.hpp"
#include "engine/ecs/world.hpp"
#include "engine/motion/position.hpp"

namespace bench {

struct Health {
    int points;
};

inline void expect(bool holds, cw::Caller caller = {}) {
    if (!holds) cw::panic(caller, "the benchmark's result is wrong");
}

// Runs one system a frame for ever, and calls check(frames so far) before and after the frames that are measured.
template <auto System, class World>
[[noreturn]] void run_checked(World& world, void (*check)(int frames)) {
    using Game = cw::Schedule<cw::In<cw::Phase::update, System>>;
    int frames = 0;
    for (int stretch = 30;; stretch = 700) {
        for (int left = stretch; left != 0; --left) cw::run_frame<Game>(world);
        frames += stretch;
        check(frames);
    }
}

}  // namespace bench
