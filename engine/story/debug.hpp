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

inline void publish_cells(const Actor& actor) {
    const Cell cell = actor.cell;
    const Cell from = actor.from;
    const bool is_player = actor.index == ActorIndex::player;
    format::DebugActor& shown = is_player ? debug_block.player : debug_block.actors[index_of(actor.index)];
    shown.cell = cell;
    shown.from = from;
    // The two lie in a line, on the map, so their words compare as they do.
    if (is_player)
        debug_block.player_cell = std::bit_cast<uint32_t>(cell) < std::bit_cast<uint32_t>(from) ? cell : from;
}

inline void publish(const Actor& actor) {
    publish_cells(actor);
    const bool is_player = actor.index == ActorIndex::player;
    format::DebugActor& shown = is_player ? debug_block.player : debug_block.actors[index_of(actor.index)];
    shown.facing = actor.facing;
    shown.present = actor.is_present;
    if (is_player) debug_block.player_facing = actor.facing;
}

void publish_variables(const format::Story& story, std::span<const uint32_t> stored_values);

// Waits until the tool has read them.
void give_to_tool(std::span<const std::byte> piece);

inline uint32_t debug_address(const void* pointer) {
    return static_cast<uint32_t>(reinterpret_cast<uintptr_t>(pointer));
}

inline format::DebugText debug_text(std::string_view text, bool enabled = true) {
    return {debug_address(text.data()), static_cast<uint16_t>(std::min<size_t>(text.size(), UINT16_MAX)), enabled};
}

}  // namespace cw::story
