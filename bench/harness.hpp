// What all benchmarks have in common.
#pragma once

#include "engine/core/panic.hpp"
#include "engine/ecs/schedule.hpp"

namespace bench {

inline void expect(bool holds, cw::Caller caller = {}) {
    if (!holds) cw::panic(caller, "the benchmark's result is wrong");
}

// Runs a schedule for ever, and calls check(frames so far) before and after the frames that are measured.
template <class Game, int FramesBetweenChecks = 700, class World>
[[noreturn]] void run_game_checked(World& world, void (*check)(int frames)) {
    int frames = 0;
    for (int stretch = 30;; stretch = FramesBetweenChecks) {
        for (int left = stretch; left != 0; --left) cw::run_frame<Game>(world);
        frames += stretch;
        check(frames);
    }
}

}  // namespace bench
