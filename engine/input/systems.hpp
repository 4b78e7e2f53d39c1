#pragma once

#include "engine/ecs/declarations.hpp"
#include "engine/ecs/schedule.hpp"
#include "engine/input/buttons.hpp"
#include "engine/platform/platform.hpp"

namespace cw {

using InputComponents = Components<Singleton<Buttons>>;

template <class World>
void read_buttons(World& world) {
    world.template singleton<Buttons>().update(platform::read_buttons());
}

template <class World>
using InputSystems = Schedule<In<Phase::input, read_buttons<World>>>;

}  // namespace cw
