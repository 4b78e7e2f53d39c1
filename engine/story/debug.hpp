// Keeps the debug block up to date. Each part is written when it changes, so an idle frame pays for the tick count
// only.
#pragma once

#include <algorithm>
#include <span>
#include <string_view>

#include "engine/format/debug_block.hpp"
#include "engine/story/actor.hpp"

namespace cw::story {

extern format::DebugBlock debug_block;

inline void publish(const Actor& actor) {
    const format::DebugActor shown{actor.cell, actor.from, actor.facing, actor.is_present};
    if (actor.index != ActorIndex::player) {
        debug_block.actors[index_of(actor.index)] = shown;
        return;
    }
    debug_block.player = shown;
    debug_block.player_cell = {std::min(actor.cell.x, actor.from.x), std::min(actor.cell.y, actor.from.y)};
    debug_block.player_facing = actor.facing;
}

void publish_variables(const format::Story& story, std::span<const uint32_t> stored_values);

inline uint32_t debug_address(const void* pointer) {
    return static_cast<uint32_t>(reinterpret_cast<uintptr_t>(pointer));
}

inline format::DebugText debug_text(std::string_view text, bool enabled = true) {
    return {debug_address(text.data()), static_cast<uint16_t>(std::min<size_t>(text.size(), UINT16_MAX)), enabled};
}

}  // namespace cw::story
