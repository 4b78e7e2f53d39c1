#include "tool/play/live/start.hpp"

#include <cstring>
#include <stdexcept>
#include <utility>

#include "engine/format/debug_block.hpp"
#include "tool/bake/record_writer.hpp"
#include "tool/play/live/changes.hpp"

namespace cw::tool::live {
namespace {

using format::Launch;

std::vector<uint8_t> with_launch(const scenario::StoryNames& names, Launch::Kind kind, const GameState& state) {
    const std::vector<std::byte> record = state.record();
    const size_t offset = (names.rom.size() + alignof(Launch) - 1) / alignof(Launch) * alignof(Launch);
    const size_t size = offset + sizeof(Launch) + record.size();
    if (size > largest_rom) throw std::runtime_error("the ROM is too full to start anywhere but at its beginning");
    std::vector<uint8_t> rom;
    rom.reserve(size);
    rom.assign(names.rom.begin(), names.rom.end());
    rom.resize(size);

    auto* launch = new (&rom[offset]) Launch{};
    auto* bytes = reinterpret_cast<std::byte*>(launch + 1);
    std::ranges::copy(record, bytes);
    launch->record.point_at({bytes, record.size()});
    launch->kind = kind;
    launch->own_slot = static_cast<uint8_t>(state.own_slot.value_or(format::no_own_slot));
    const ptrdiff_t saving = reinterpret_cast<const uint8_t*>(names.saving) - names.rom.data();
    reinterpret_cast<format::Saving*>(rom.data() + saving)->launch.point_at(launch);
    return rom;
}

GameState after_the_opening(std::span<const uint8_t> rom) {
    Emulator spare(rom, Boot::clean);
    spare.draws = false;
    spare.finish_booting();
    return take_state(spare, format::Handover::Wanted::new_game);
}

}  // namespace

std::optional<std::vector<uint8_t>> rom_to_start(const Start& start, const scenario::StoryNames& names,
                                                 std::span<const uint8_t> save_memory) {
    if (start.state) return with_launch(names, Launch::Kind::go_on, *start.state);
    if (start.new_game) return with_launch(names, Launch::Kind::new_game, {});
    if (!start.changes_anything()) return std::nullopt;
    std::optional<GameState> state = newest_save(save_memory);
    if (!state) state = after_the_opening(names.rom);
    apply_changes(start, names, *state);
    return with_launch(names, Launch::Kind::arrive, *state);
}

void run_to_start(Emulator& emulator, const Start& start, const scenario::StoryNames& names,
                  const std::function<void()>& before_showing) {
    constexpr int most_frames_to_apply = 6000;
    constexpr int most_frames_to_light = 300;
    const bool draws = std::exchange(emulator.draws, false);
    const auto run_until = [&](int most_frames, auto is_there) {
        for (int frame = 0; frame < most_frames && !emulator.panic(); ++frame) {
            if (is_there(emulator.read<format::DebugBlock>(format::debug_block_address))) return;
            emulator.run_frame();
        }
    };
    emulator.finish_booting();
    run_until(most_frames_to_apply, [](const auto& block) { return block.beginning != format::Beginning::none; });
    const auto first = emulator.read<format::DebugBlock>(format::debug_block_address);
    // With a state, a script that is active is only setting the stage.
    run_until(most_frames_to_light, [&](const auto& block) {
        return block.player_free || block.text_open || (block.script_active && !start.state);
    });
    emulator.draws = draws;
    if (before_showing) before_showing();
    // The screen is a frame behind, and a layer that has just been switched on misses its first lines.
    emulator.run_frames(2);
    if (start.at && first.beginning != format::Beginning::none &&
        !is_at(*start.at, names, first.map, first.player.cell)) {
        throw std::runtime_error("the player cannot start at " + start.at->value +
                                 R"(: with these values it is blocked, or its "when" does not hold)");
    }
}

}  // namespace cw::tool::live
