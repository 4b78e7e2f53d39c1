#pragma once

#include "engine/audio/audio.hpp"
#include "engine/ecs/declarations.hpp"
#include "engine/ecs/schedule.hpp"

namespace cw {

using AudioComponents = Components<Singleton<Audio>>;

template <class World>
void commit_audio(World& world) {
    world.template singleton<Audio>().commit();
}

// List it before the map's systems: a commit that ends after the VBlank is heard a frame late.
template <class World>
using AudioSystems = Schedule<In<Phase::commit, commit_audio<World>>>;

}  // namespace cw
