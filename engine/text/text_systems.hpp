// Text in a world: add TextComponents to World<...> and TextSystems<World> to the schedule.
#pragma once

#include "engine/ecs/declarations.hpp"
#include "engine/ecs/schedule.hpp"
#include "engine/format/assets.hpp"
#include "engine/text/panel.hpp"
#include "engine/text/text.hpp"
#include "engine/text/text_layer.hpp"
#include "engine/video/systems.hpp"

namespace cw {

using TextComponents =
    Components<Pool<Text, 32, Home::ewram>, Singleton<Panel, Home::ewram>, Singleton<TextLayer, Home::ewram>>;

template <class World>
void draw_texts(World& world) {
    auto& panel = world.template singleton<Panel>();
    if (!panel.has_style()) panel.set_style(*cartridge().text);
    world.template singleton<TextLayer>().draw(panel, [&](auto visit) { world.template each<Text>(visit); });
}

template <class World>
using TextSystems = Schedule<In<Phase::draw, draw_texts<World>>, In<Phase::commit, commit<World, Panel>>>;

}  // namespace cw
