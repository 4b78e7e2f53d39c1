#include "tool/play/scenario/playthrough.hpp"

#include <fmt/core.h>

#include "tool/import/font/prepare_text.hpp"
#include "tool/support/spelling.hpp"

namespace cw::tool::scenario {
namespace {

using format::DebugBlock;

constexpr int longest_wait_seconds = 300;

}  // namespace

void require_health(const Emulator& emulator) {
    if (const auto fault = emulator.fault()) throw Failure(*fault);
    if (!emulator.dropped_frames().empty()) {
        throw Failure(fmt::format("the game dropped frame {}: its work took longer than the frame",
                                  emulator.dropped_frames().front()));
    }
}

bool Playthrough::read_state() {
    constexpr uint32_t block = format::debug_block_address;
    if (emulator_.read(block, Width::word) != DebugBlock::expected_signature ||
        emulator_.read(block + offsetof(DebugBlock, booted), Width::byte) != 1) {
        state_ = {};
        return false;
    }
    state_ = emulator_.read<DebugBlock>(block);
    return true;
}

void Playthrough::run_frame(uint16_t buttons) {
    emulator_.run_frame(buttons);
    if (emulator_.panic()) require_health(emulator_);
    read_state();
}

bool Playthrough::waits_for_player() const {
    return state_.player_free || state_.menu_open || (state_.text_open && !state_.typing) || state_.awaits_button ||
           state_.rpg.prompt != format::Prompt::none || state_.entering_name;
}

void Playthrough::wait_for_player() {
    read_state();
    for (int frame = 0; !waits_for_player(); ++frame) {
        if (frame == longest_wait_seconds * 60) {
            throw Failure(
                fmt::format("the game has taken no buttons for {} seconds: {}", longest_wait_seconds, situation()));
        }
        run_frame();
    }
}

void Playthrough::tap(Button button) {
    if ((emulator_.buttons() & bit_of(button)) != 0) run_frame();
    run_frame(bit_of(button));
    run_frame();
}

const format::Level& Playthrough::level() const {
    if (index_of(state_.map) >= names_.story->levels.size()) throw Failure("the player is on no map");
    return names_.story->levels[index_of(state_.map)];
}

std::string Playthrough::cell_text(Cell cell) const { return to_text(in_tiled(cell)); }

std::optional<size_t> Playthrough::actor_named(std::string_view name) const {
    std::optional<size_t> found;
    for (size_t index = 0; index < level().actors.size(); ++index) {
        if (names_.name_of(level().actors[index].name) != name) continue;
        if (state_.actors[index].present) return index;
        found = index;
    }
    return found;
}

yarn::Value Playthrough::value_of(const yarn::StoredValue& variable) const {
    std::vector<std::byte> bytes(variable.size);
    emulator_.read(state_.script_memory + variable.offset, bytes);
    return yarn::decode_value(variable.type, bytes);
}

std::string Playthrough::text_at(format::DebugText text) const {
    std::string marked(text.length, '\0');
    for (char& byte : marked) byte = emulator_.read<char>(text.address++);
    return without_marks(marked);
}

std::optional<std::string> Playthrough::open_line() const {
    const bool asks = state_.menu_open && state_.said.length > 0;
    return state_.text_open || asks ? std::optional(text_at(state_.said)) : std::nullopt;
}

std::vector<std::string> Playthrough::open_options() const {
    std::vector<std::string> options;
    const size_t count = state_.menu_open ? std::min<size_t>(state_.option_count, DebugBlock::most_options) : 0;
    for (const format::DebugText option : std::span(state_.options).first(count)) options.push_back(text_at(option));
    return options;
}

std::vector<std::string> Playthrough::open_values() const {
    std::vector<std::string> values(open_options().size());
    for (size_t row = 0; row < values.size() && state_.options_have_values; ++row)
        values[row] = text_at(state_.option_values[row]);
    return values;
}

std::string Playthrough::situation() const {
    if (!state_.booted) return "it has not started";
    if (state_.ended) return "the game has ended";
    if (state_.rpg.battle != 0 && state_.rpg.prompt != format::Prompt::none)
        return "a battle waits for a hero's action";
    if (state_.menu_open) return "a menu is open, with " + list_in_quotes(open_options());
    if (state_.text_open) return "the line " + in_quotes(text_at(state_.said)) + " is open";
    if (state_.entering_name) return "a name is being entered";
    if (state_.awaits_button) return "a script waits for a button";
    if (state_.script_active) return "a script is running";
    return fmt::format("the player is at {} on the map {}, with no dialogue open", cell_text(state_.player.cell),
                       in_quotes(level().name.view()));
}

std::string as_shown(std::string_view text) { return without_marks(prepare_text(text)); }

std::string in_quotes(std::string_view text) { return fmt::format("\"{}\"", text); }

std::string list_in_quotes(std::vector<std::string> texts) {
    for (std::string& text : texts) text = in_quotes(text);
    return list_names(texts);
}

std::string to_text(Cell cell) { return fmt::format("[{}, {}]", cell.x, cell.y); }

}  // namespace cw::tool::scenario
