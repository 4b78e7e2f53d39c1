#pragma once

#include "engine/input/buttons.hpp"
#include "engine/platform/platform.hpp"

namespace cw {

// A system for Phase::input, in a world with Singleton<Buttons>.
template <class World>
void read_buttons(World& world) {
    world.template singleton<Buttons>().update(platform::read_buttons());
}

}  // namespace cw
