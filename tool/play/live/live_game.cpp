#include "tool/play/live/live_game.hpp"

#include <stdexcept>
#include <utility>

#include "tool/play/live/changes.hpp"
#include "tool/play/live/music.hpp"

namespace cw::tool::live {
namespace {

format::DebugBlock block_of(const Emulator& emulator) {
    const auto block = emulator.read<format::DebugBlock>(format::debug_block_address);
    return block.signature == format::DebugBlock::expected_signature ? block : format::DebugBlock{};
}

}  // namespace

LiveGame::LiveGame(std::shared_ptr<const Release> release, Start start, Boot boot, std::span<const uint8_t> save_memory)
    : boot_(boot) {
    std::vector<uint8_t> whole(save_memory.begin(), save_memory.end());
    whole.resize(Emulator::sram_bytes, 0xFF);
    begin(std::move(release), std::move(start), whole);
}

void LiveGame::begin(std::shared_ptr<const Release> release, Start start, std::span<const uint8_t> save_memory) {
    const auto changed_rom =
        release->carries_state() ? rom_to_start(start, *release->names, save_memory) : std::nullopt;
    auto emulator = std::make_unique<Emulator>(changed_rom ? *changed_rom : release->rom, boot_);
    std::ranges::copy(save_memory, emulator->save_memory().begin());
    if (changed_rom) {
        run_to_start(*emulator, start, *release->names, [&] {
            if (start.state && release_ && release_->carries_state())
                carry_music(*emulator_, *release_->names, *emulator, *release->names);
        });
    }
    if (emulator->panic()) throw std::runtime_error(*emulator->fault());

    save_memory_at_start_.assign(save_memory.begin(), save_memory.end());
    release_ = std::move(release);
    emulator_ = std::move(emulator);
    if (release_->carries_state())
        spare_ = std::async(std::launch::async,
                            [kept = release_] { return std::make_unique<Emulator>(kept->rom, Boot::clean); });
    start_ = changed_rom ? start : Start{};
    progress_ = {std::move(start)};
    ticks_ = 0;
    watch();
}

void LiveGame::run_frame(uint16_t buttons) {
    emulator_->run_frame(buttons);
    watch();
}

void LiveGame::watch() {
    if (!release_->carries_state() || emulator_->panic()) return;
    const format::DebugBlock now = block_of(*emulator_);
    if (now.beginning == format::Beginning::none) {
        if (progress_.has_begun) progress_ = {};
        return;
    }
    if (!std::exchange(progress_.has_begun, true)) {
        progress_.first_map = now.map;
        progress_.first_cell = now.player.cell;
        if (now.beginning == format::Beginning::new_game) progress_.start = {.new_game = true};
    }
    // A tick that has not ended, or never will, says nothing.
    if (std::exchange(ticks_, now.ticks) == now.ticks || !now.player_free) return;
    emulator_->remember(stood_);
    progress_.has_stood = true;
    progress_.has_moved |= now.map != progress_.first_map || now.player.cell != progress_.first_cell;
}

Emulator& LiveGame::copy_of_game() {
    Emulator::Moment now;
    emulator_->remember(now);
    Emulator& spare = *spare_.get();
    spare.draws = false;
    spare.return_to(now);
    return spare;
}

GameState LiveGame::state_now() { return take_state(copy_of_game(), format::Handover::Wanted::this_game); }

// A step that has begun is finished, unless that sets something off.
GameState LiveGame::state_when_standing() {
    constexpr int longest_step = 240;
    Emulator& copy = copy_of_game();
    for (int frame = 0; frame < longest_step && !emulator_->panic() && is_walking(block_of(copy)); ++frame)
        copy.run_frame();
    if (emulator_->panic() || copy.panic() || !block_of(copy).player_free) copy.return_to(stood_);
    return take_state(copy, format::Handover::Wanted::this_game);
}

// A release between two saves may lack a variable, a map or the player's cell, which the next has again.
Start LiveGame::how_to_go_on() {
    if (!progress_.has_stood) return progress_.start;
    GameState state = state_when_standing();
    if (const std::optional<GameState>& earlier = progress_.start.state) {
        state.keep_unknown_entries(*earlier, *release_->names->saving);
        if (!progress_.has_moved) {
            state.header.map = earlier->header.map;
            state.header.cell = earlier->header.cell;
            state.header.entrance = earlier->header.entrance;
        }
    }
    return {.state = std::move(state)};
}

LiveGame::Reload LiveGame::reload(std::shared_ptr<const Release> next) {
    Start start = how_to_go_on();
    Diagnostics diagnostics;
    if (next->carries_state() && !check_start(start, *next->names, diagnostics))
        throw std::runtime_error(diagnostics.all().front().message);
    const format::DebugBlock before = block_of(*emulator_);
    const bool was_held = !before.player_free && !is_walking(before);
    begin(std::move(next), std::move(start), emulator_->save_memory());
    if (!start_.state) return Reload::began_again;

    const scenario::StoryNames& names = *release_->names;
    const format::SaveHeader& wanted = start_.state->header;
    const size_t map = index_of(progress_.first_map);
    const bool is_there = names.saving->maps.find(wanted.map) == map &&
                          progress_.first_cell + names.story->levels[map].origin == wanted.cell;
    return !is_there ? Reload::displaced : was_held ? Reload::stepped_back : Reload::in_place;
}

}  // namespace cw::tool::live
