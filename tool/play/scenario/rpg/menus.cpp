// Shops, and the party's rows of the pause menu.
#include <fmt/core.h>

#include <algorithm>

#include "tool/import/font/prepare_text.hpp"
#include "tool/play/scenario/dialogue.hpp"
#include "tool/play/scenario/rpg/party_copy.hpp"
#include "tool/play/scenario/rpg/play_steps.hpp"
#include "tool/play/scenario/rpg/prompts.hpp"

namespace cw::tool::scenario {
namespace {

using format::Prompt;
using format::RpgWord;

constexpr int deepest_menu = 8;
constexpr int most_in_one_deal = 99;

void reach_the_counter(Playthrough& game) {
    read_on(game, {});
    const auto is_further_in = [&] {
        return game.state().rpg.prompt > Prompt::shop && game.state().rpg.prompt <= Prompt::amount;
    };
    while (is_further_in()) press(game, Button::b);
    if (game.state().rpg.prompt != Prompt::shop) throw Failure("expected a shop, but " + game.situation());
}

void open_from_the_pause_menu(Playthrough& game, RpgWord row) {
    if (!game.state().player_free) throw Failure("the pause menu cannot be opened: " + game.situation());
    press(game, Button::start);
    const WordId word = game.names().story->rpg->settings.words[index_of(row)];
    for (const std::string& option : game.open_options()) {
        const auto says_so = [&](const format::Language& language) {
            return word != format::no_word && without_marks(language.words[index_of(word)].view()) == option;
        };
        if (std::ranges::none_of(game.names().program->languages, says_so)) continue;
        choose(game, {Name{option}});
        return game.wait_for_player();
    }
    throw Failure("START opens no pause menu with the row that this needs: " + game.situation());
}

// An item may have started a script, which is left to the next step.
void close_the_menus(Playthrough& game) {
    for (int level = 0; level < deepest_menu && !game.state().player_free && !game.state().script_active; ++level)
        press(game, Button::b);
}

HeroId member_named(const Playthrough& game, const std::optional<Name>& name) {
    PartyCopy party(game);
    const auto hero = name ? static_cast<HeroId>(game.names().heroes.at(name->value)) : party->members()[0];
    if (party->has(hero)) return hero;
    throw Failure(name ? in_quotes(name->value) + " is not in the party" : "the party is empty",
                  name ? name->place : Place{});
}

void require(bool is_done, const Name& name, std::string_view otherwise) {
    if (!is_done) throw Failure(fmt::format(fmt::runtime(otherwise), in_quotes(name.value)), name.place);
}

}  // namespace

void trade(Playthrough& game, const Trade& step) {
    const ItemId item = game.names().items.at(step.item.value);
    for (int left = step.count; left > 0; left -= most_in_one_deal) {
        reach_the_counter(game);
        require(pick(game, Prompt::shop, step.sells ? RpgWord::sell : RpgWord::buy) &&
                    pick(game, step.sells ? Prompt::sell : Prompt::buy, item) &&
                    pick(game, Prompt::amount, std::min(left, most_in_one_deal)),
                step.item,
                step.sells
                    ? "this shop does not take {}, or the party has not so many to spare or no room for the money"
                    : "this shop does not have {}, or the party lacks the money or the room for so many");
        press(game, Button::b);
    }
}

void leave_shop(Playthrough& game, const LeaveShop& /*step*/) {
    reach_the_counter(game);
    press(game, Button::b);
}

void use(Playthrough& game, const Use& step) {
    if (step.item) {
        const ItemId item = game.names().items.at(step.item->value);
        const format::Goods& goods = (*game.names().story->rpg)[item];
        require(goods.deed.helps() || goods.node != format::HookId::none, *step.item, "{} has no use outside a battle");
        open_from_the_pause_menu(game, RpgWord::items);
        require(pick(game, Prompt::item, item), *step.item, "the party has no {}");
        if (!goods.deed.helps()) return;
    } else {
        const HeroId caster = member_named(game, step.by);
        open_from_the_pause_menu(game, RpgWord::party);
        require(pick(game, Prompt::member, caster) && pick(game, Prompt::member_action, RpgWord::skills) &&
                    pick(game, Prompt::skill, game.names().skills.at(step.skill->value)),
                *step.skill, "{} is of no use outside a battle, or the hero has not learnt it or lacks the energy");
    }
    require(pick(game, Prompt::patient, member_named(game, step.on)), step.item ? *step.item : *step.skill,
            "{} would do that hero no good");
    close_the_menus(game);
}

void equip(Playthrough& game, const Equip& step) {
    const ItemId item = game.names().items.at(step.item.value);
    const format::Slot slot = (*game.names().story->rpg)[item].slot;
    const HeroId hero = member_named(game, step.on);
    require(slot != format::Slot::none, step.item, "{} cannot be worn");
    require(!step.takes_off || (*PartyCopy(game))[hero].equipment[index_of(slot)] == item, step.item,
            "the hero does not wear {}");
    open_from_the_pause_menu(game, RpgWord::equipment);
    require(pick(game, Prompt::wearer, hero) && pick(game, Prompt::slot, slot) &&
                pick(game, Prompt::gear, step.takes_off ? format::no_item : item),
            step.item, "the party has no {} to spare, or it is for other heroes");
    close_the_menus(game);
}

}  // namespace cw::tool::scenario
