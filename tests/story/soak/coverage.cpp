#include "tests/story/soak/coverage.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace cw::test::soak {
namespace {

using tool::scenario::Playthrough;

// In the order of format::Prompt, after none.
constexpr std::array prompt_names{"command", "battle_skill", "battle_item",   "target",  "shop",   "buy",
                                  "sell",    "amount",       "item",          "patient", "wearer", "slot",
                                  "gear",    "member",       "member_action", "skill"};
static_assert(prompt_names.size() == index_of(format::Prompt::skill));

// In the order of format::Outcome, after none.
constexpr std::array outcome_names{"won", "lost", "fled"};

// Each menu is known by how its title or a row starts.
constexpr std::pair<const char*, std::string_view> menu_texts[] = {
    {"title", "Continue"},     {"pause", "Resume"},        {"options", "Text speed"},
    {"save", "Save in which"}, {"load", "Load which"},     {"replace", "Replace the game"},
    {"saved", "Saved."},       {"quit", "Quit?"},          {"credits", "Harbour Lights\nThank"},
    {"the_end", "The End"},    {"in_french", "Reprendre"},
};

}  // namespace

Coverage::Coverage(const tool::scenario::StoryNames& names) : line_count_(names.program->languages[0].lines.size()) {
    for (const std::string& map : names.maps()) frames_["maps"][map] = 0;
    for (const auto& [enemy, id] : names.enemies) frames_["enemies"][enemy] = 0;
    for (const char* prompt : prompt_names) frames_["screens"][prompt] = 0;
    for (const char* outcome : outcome_names) frames_["outcomes"][outcome] = 0;
    for (const auto& [menu, text] : menu_texts) frames_["menus"][menu] = 0;
}

void Coverage::note_frame(const Playthrough& game) {
    const format::DebugBlock& state = game.state();
    if (state.player_free) ++frames_["maps"][std::string(game.level().name.view())];
    if (state.text != format::DebugBlock::no_text) lines_.insert(state.line);
    if (state.rpg.prompt != format::Prompt::none) {
        ++frames_["screens"][prompt_names[index_of(state.rpg.prompt) - 1]];
    } else if (state.speaker.length == 0 && !state.typing && (state.menu_open || state.text_open)) {
        note_menu(game);
    }
    if (state.rpg.battle != 0) note_battle(game);
}

void Coverage::note_menu(const Playthrough& game) {
    std::vector<std::string> texts = game.open_options();
    texts.push_back(game.open_line().value_or(""));
    for (const auto& [menu, start] : menu_texts) {
        for (const std::string& text : texts) {
            if (text.starts_with(start)) ++frames_["menus"][menu];
        }
    }
}

void Coverage::note_battle(const Playthrough& game) {
    const auto battle = game.emulator().read<format::BattleState>(game.state().rpg.battle);
    if (battle.outcome != format::Outcome::none) ++frames_["outcomes"][outcome_names[index_of(battle.outcome) - 1]];
    const auto& present = (*game.names().story->rpg)[battle.id].enemies;
    for (const auto& [enemy, id] : game.names().enemies) {
        if (std::ranges::count(present, static_cast<EnemyId>(id)) > 0) ++frames_["enemies"][enemy];
    }
}

std::vector<std::string> Coverage::missed() const {
    std::vector<std::string> names;
    for (const auto& [kind, counts] : frames_) {
        for (const auto& [name, frames] : counts) {
            if (frames == 0) names.push_back(fmt::format("{}: {}", kind, name));
        }
    }
    return names;
}

std::string Coverage::report() const {
    std::string text = fmt::format("lines: {} of {}\n", lines_.size(), line_count_);
    for (const auto& [kind, counts] : frames_) {
        text += kind + ", in frames:";
        for (const auto& [name, frames] : counts) text += fmt::format(" {} {}", name, frames);
        text += '\n';
    }
    return text;
}

}  // namespace cw::test::soak
