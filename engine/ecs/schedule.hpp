// The order of a frame, fixed at compile time: running a schedule is a row of direct calls.
#pragma once

#include <type_traits>

#include "engine/ecs/query.hpp"
#include "engine/platform/placement.hpp"
#include "engine/platform/platform.hpp"

namespace cw {

// In the order in which they run. `commit` runs in VBlank, and is the only one that may write to video hardware.
enum class Phase { input, script, update, movement, camera, draw, commit };

namespace ecs {

// Takes the function itself, so that the compiler's message names it.
template <auto System, class World>
inline constexpr bool is_system = std::is_invocable_v<decltype(System), World&>;

}  // namespace ecs

// Systems, each a `void (World&)`, that run in one phase in the order written.
template <Phase When, auto... Systems>
struct In {
    template <Phase Now, class World>
    static void run(World& world) {
        if constexpr (Now == When) {
            static_assert((ecs::is_system<Systems, World> && ...), "a system is a function `void (World&)`");
            (Systems(world), ...);
        }
    }
};

// Each part is an In or another Schedule. Parts of one phase run in the order written.
template <class... Parts>
struct Schedule {
    template <Phase Now, class World>
    static void run(World& world) {
        (Parts::template run<Now>(world), ...);
    }
};

template <class Game, Phase... Phases, class World>
void run_phases(World& world) {
    (Game::template run<Phases>(world), ...);
}

template <class Game, class World>
void run_frame(World& world) {
    using enum Phase;
    run_phases<Game, input, script, update, movement, camera, draw>(world);
    platform::wait_for_vblank();
    run_phases<Game, commit>(world);
}

template <class Game, class World>
[[noreturn]] void run(World& world) {
    for (;;) run_frame<Game>(world);
}

// The whole frame as ARM in IWRAM, with every system inline that the compiler can see into.
template <class Game, class World>
[[noreturn]] void run(ecs::PaceWord<ecs::Pace::fast> /*pace*/, World& world) {
    platform::in_iwram([](World* own) { run<Game>(*own); }, &world);
    __builtin_unreachable();
}

}  // namespace cw
