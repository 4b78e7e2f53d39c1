// A story game's state outside the game: the record of a save, of any size.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/format/saved_state.hpp"
#include "tool/emulator/emulator.hpp"

namespace cw::tool::live {

struct GameState {
    // The record has at least a header.
    static GameState from_record(std::span<const std::byte> record, std::optional<int> own_slot);
    std::vector<std::byte> record() const;

    // It outweighs any entry of that key so far. `payload` is the word or the text.
    void add_entry(format::SaveKey key, format::SaveEntryForm form, std::span<const std::byte> payload = {});
    // Takes over the entries of an earlier state that this one's release has no value for.
    void keep_unknown_entries(const GameState& earlier, const format::Saving& release);

    format::SaveHeader header{};
    std::vector<std::byte> entries;
    std::optional<int> own_slot;
};

// Asks a story game that has booted, which is spoilt by it. Throws std::runtime_error if it does not answer.
GameState take_state(Emulator& spare, format::Handover::Wanted wanted);

std::optional<GameState> newest_save(std::span<const uint8_t> save_memory);

}  // namespace cw::tool::live
