#include "tool/play/live/deeds.hpp"

#include <fmt/core.h>

#include <utility>

#include "tool/import/json_string.hpp"
#include "tool/play/scenario/rpg/party_copy.hpp"

namespace cw::tool::live {
namespace {

using format::Prompt;
using scenario::Playthrough;

bool has(uint16_t buttons, Button button) { return (buttons & bit_of(button)) != 0; }

// In quotes.
std::string name_with_id(const auto& ids, size_t wanted) {
    for (const auto& [name, id] : ids) {
        if (static_cast<size_t>(id) == wanted) return json_string(name);
    }
    return "null";
}

std::vector<std::string> all_of_the_menu(const Playthrough& game) {
    std::vector<std::string> texts = game.open_options();
    for (std::string& value : game.open_values()) texts.push_back(std::move(value));
    texts.push_back(game.open_line().value_or(""));
    return texts;
}

}  // namespace

void Deeds::before_press(const Playthrough& game, uint16_t pressed) {
    const format::DebugBlock& state = game.state();
    if (state.entering_name || (state.ended && !state.menu_open && game.waits_for_player())) {
        add_press(pressed);
    } else if (state.rpg.prompt >= Prompt::command && state.rpg.prompt <= Prompt::target) {
        if (has(pressed, Button::a) && state.rpg.may_pick) press_in_battle(game);
    } else if (state.rpg.prompt >= Prompt::shop && state.rpg.prompt <= Prompt::amount) {
        press_in_shop(game, pressed);
    } else if (state.menu_open) {
        press_in_menu(game, pressed);
    }
}

void Deeds::after_press(const Playthrough& game) {
    const std::optional<Pick> pick = std::exchange(pick_, std::nullopt);
    if (!pick || pick->menu == all_of_the_menu(game)) return;
    steps.push_back(step_text("choose", "option", pick->option));
    cursor_moves_.clear();
}

void Deeds::add_press(uint16_t pressed) { steps.insert(steps.end(), {continue_text(), press_text(pressed)}); }

void Deeds::press_in_menu(const Playthrough& game, uint16_t pressed) {
    const format::DebugBlock& state = game.state();
    const std::vector<std::string> options = game.open_options();
    const bool is_title = state.beginning == format::Beginning::none;
    if (has(pressed, Button::a) || (is_title && has(pressed, Button::start))) {
        if (state.cursor < options.size()) pick_ = {options[state.cursor], all_of_the_menu(game)};
    } else if (has(pressed, Button::up) || has(pressed, Button::down)) {
        cursor_moves_.push_back(pressed);
    } else if (state.options_have_values) {  // a script's options take no other button
        if (has(pressed, Button::left) || has(pressed, Button::right)) {
            for (const uint16_t move : cursor_moves_) add_press(move);
        }
        cursor_moves_.clear();
        add_press(pressed);
    }
}

void Deeds::press_in_battle(const Playthrough& game) {
    const format::RpgView& view = game.state().rpg;
    const scenario::StoryNames& names = game.names();
    scenario::PartyCopy party(game);
    const story::Battle battle(*party, game.emulator().read<format::BattleState>(view.battle));
    std::string target;
    if (view.prompt == Prompt::command) {
        const bool flees = view.selection == index_of(story::Action::Kind::flee);
        if (!flees && view.selection != index_of(story::Action::Kind::attack)) return;
        action_ = flees ? R"("command": "flee")" : R"("command": "attack")";
    } else if (view.prompt == Prompt::battle_skill) {
        action_ = R"("skill": )" + name_with_id(names.skills, view.selection);
    } else if (view.prompt == Prompt::battle_item) {
        action_ = R"("item": )" + name_with_id(names.items, view.selection);
    } else if (const auto seat = static_cast<format::Seat>(view.selection); is_hero(seat)) {
        target = R"(, "on": )" + name_with_id(names.heroes, index_of(battle.hero(seat)));
    } else {
        target = R"(, "on": )" + name_with_id(names.enemies, index_of(battle.record().enemies[place_on_side(seat)]));
    }
    const Turn turn{view.battles_begun, battle.state().turn, battle.actor()};
    if (std::exchange(last_turn_, turn) == turn) steps.pop_back();
    steps.push_back(step_text("act", action_ + target));
}

void Deeds::press_in_shop(const Playthrough& game, uint16_t pressed) {
    const format::RpgView& view = game.state().rpg;
    const bool picks = has(pressed, Button::a) && view.may_pick;
    if (view.prompt == Prompt::shop) {
        if (picks ? view.selection == index_of(format::RpgWord::leave) : has(pressed, Button::b))
            steps.push_back(step_text("leave_shop"));
    } else if (picks && view.prompt == Prompt::amount) {
        steps.push_back(step_text(trade_, fmt::format(R"("item": {}, "count": {})", ware_, view.selection)));
    } else if (picks) {
        trade_ = view.prompt == Prompt::buy ? "buy" : "sell";
        ware_ = name_with_id(game.names().items, view.selection);
    }
}

}  // namespace cw::tool::live
