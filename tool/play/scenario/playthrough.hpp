#pragma once

#include "engine/format/debug_block.hpp"
#include "engine/input/buttons.hpp"
#include "engine/story/ground.hpp"
#include "tool/emulator/emulator.hpp"
#include "tool/play/scenario/story_names.hpp"

namespace cw::tool::scenario {

// Thrown by a step that cannot be done, or whose expectation is not met. With no place it is the whole step's.
struct Failure : std::runtime_error {
    explicit Failure(const std::string& message, Place at = {}, std::string likely_fix = {})
        : std::runtime_error(message), place(at), fix(std::move(likely_fix)) {}

    Place place;
    std::string fix;
};

// Throws the Failure for a panic, an invalid access or a dropped frame, if there has been one.
void require_health(const Emulator& emulator);

// A story game as its player has it: the buttons, and what the debug block says after each frame.
class Playthrough {
public:
    Playthrough(Emulator& emulator, const StoryNames& names) : emulator_(emulator), names_(names) {}

    // Both stop the scenario if the game panics.
    void run_frame(uint16_t buttons = 0);
    // After frames that were run on the emulator itself. False if the game has not booted.
    bool read_state();
    // The game can only go on with a button: the player stands, or a page or menu is shown.
    bool waits_for_player() const;
    // Runs with no button down until then.
    void wait_for_player();
    // A new press, and a frame with none.
    void tap(Button button);

    const format::DebugBlock& state() const { return state_; }
    const StoryNames& names() const { return names_; }
    const Emulator& emulator() const { return emulator_; }
    const format::Level& level() const;
    story::Ground ground() const { return {level(), state_.conditions}; }

    // Scenarios number cells as Tiled does, which on an infinite map is not from its corner.
    Cell in_tiled(Cell cell) const { return cell + level().origin; }
    std::string cell_text(Cell cell) const;
    // Of several actors with that name, one who is present.
    std::optional<size_t> actor_named(std::string_view name) const;

    yarn::Value value_of(const yarn::StoredValue& variable) const;
    // These are without marks.
    std::optional<std::string> open_line() const;
    std::string text_at(format::DebugText text) const;
    std::vector<std::string> open_options() const;
    std::vector<std::string> open_values() const;

    // For a message: `the line "Hello." is open`.
    std::string situation() const;

private:
    Emulator& emulator_;
    const StoryNames& names_;
    format::DebugBlock state_{};
};

// An author's text in the form that text_at() gives: accents may be typed in two ways.
std::string as_shown(std::string_view text);

std::string in_quotes(std::string_view text);
std::string list_in_quotes(std::vector<std::string> texts);
std::string to_text(Cell cell);

}  // namespace cw::tool::scenario
