#include "tool/play/scenario/dialogue.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>

#include "tool/support/spelling.hpp"

namespace cw::tool::scenario {
namespace {

constexpr int most_pages = 2000;

// Its whole text, or else a part of only one.
size_t option_called(const Name& written, const std::vector<std::string>& options) {
    const std::string wanted = as_shown(written.value);
    if (const auto same = std::ranges::find(options, wanted); same != options.end()) return same - options.begin();
    const auto contains = [&](const std::string& option) { return option.find(wanted) != std::string::npos; };
    const auto matches = std::ranges::count_if(options, contains);
    if (matches == 1) return std::ranges::find_if(options, contains) - options.begin();
    throw Failure(fmt::format("expected {} option {}, but the menu has {}", matches == 0 ? "an" : "only one",
                              in_quotes(wanted), list_in_quotes(options)),
                  written.place, matches == 0 ? did_you_mean(wanted, options) : "give more of its text");
}

}  // namespace

bool turn_the_page(Playthrough& game) {
    if (game.state().awaits_button) {
        game.tap(static_cast<Button>(std::countr_zero(game.state().awaited_buttons) % button_count));
    } else if (game.state().text_open && !game.state().ended) {
        game.tap(Button::a);
    } else {
        return false;
    }
    game.wait_for_player();
    return true;
}

void read_on(Playthrough& game, const Continue& step) {
    const std::string wanted = step.until ? as_shown(step.until->value) : "";
    std::optional<std::string> last_line;
    for (int page = 0; page < most_pages; ++page) {
        if (const auto line = game.open_line()) {
            if (step.until && line->find(wanted) != std::string::npos) return;
            last_line = line;
        }
        if (turn_the_page(game)) continue;
        if (!step.until) return;
        throw Failure(
            fmt::format("expected a line with {}, but {}{}", in_quotes(wanted),
                        last_line ? "the last was " + in_quotes(*last_line) + " and now " : "", game.situation()),
            step.until->place);
    }
    throw Failure(fmt::format("the dialogue has not ended after {} pages: {}", most_pages, game.situation()));
}

void choose(Playthrough& game, const Choose& step) {
    read_on(game, {});
    if (!game.state().menu_open) {
        throw Failure(fmt::format("expected a menu with {}, but {}", in_quotes(step.option.value), game.situation()),
                      step.option.place);
    }
    const std::vector<std::string> options = game.open_options();
    const size_t wanted = option_called(step.option, options);
    if (!game.state().options[wanted].enabled) {
        throw Failure("the option " + in_quotes(options[wanted]) + " is shown, but its condition is false",
                      step.option.place);
    }
    game.run_frame();  // a menu takes no button in the tick that opens it
    // An option that is taller than its box takes a press for each line.
    for (int presses = 0; game.state().cursor != wanted; ++presses) {
        if (presses == most_pages) throw Failure("the cursor does not reach " + in_quotes(options[wanted]));
        game.tap(game.state().cursor < wanted ? Button::down : Button::up);
        game.wait_for_player();
    }
    game.tap(Button::a);
}

}  // namespace cw::tool::scenario
