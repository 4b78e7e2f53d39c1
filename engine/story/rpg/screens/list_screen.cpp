#include "engine/story/rpg/screens/list_screen.hpp"

#include "engine/story/debug.hpp"

namespace cw::story {
namespace {

// Printing costs again when it is committed, so a tick is left free after each box.
constexpr int ticks_a_box = 2;

}  // namespace

void ListScreen::start_asking(Prompt prompt, size_t candidates, std::optional<uint16_t> selected) {
    prompt_ = prompt;
    progress_ = Progress::gathering;
    next_candidate_ = 0;
    candidates_ = candidates;
    selected_ = selected;
    desk_->list.clear();
    debug_block.rpg.prompt = Prompt::none;
}

void ListScreen::gather() {
    constexpr size_t candidates_a_tick = 96;
    constexpr size_t rows_a_tick = 20;
    const size_t most_rows = desk_->list.rows().size() + rows_a_tick;
    const size_t end = std::min(candidates_, next_candidate_ + candidates_a_tick);
    while (next_candidate_ < end && desk_->list.rows().size() < most_rows) offer(next_candidate_++);
    if (next_candidate_ == candidates_) progress_ = Progress::drawing;
}

void ListScreen::update(Screens& screens) {
    switch (progress_) {
        case Progress::idle: return;
        case Progress::gathering: return gather();
        case Progress::drawing:
            desk_->blank_boxes();
            lay_out();
            progress_ = Progress::listing;
            return;
        case Progress::listing:
            desk_->menu.update(Buttons{});
            progress_ = Progress::trimming;
            ticks_to_trim_ = 2 * ticks_a_box;
            return;
        case Progress::trimming:
            trim();
            if (ticks_to_trim_ == 0) progress_ = Progress::open;
            break;
        case Progress::open: react(desk_->menu.update(screens.buttons())); break;
    }
    if (progress_ != Progress::open || !desk_->menu.shows_list()) return;
    debug_block.rpg.prompt = prompt_;
    debug_block.rpg.selection = selection();
    debug_block.rpg.may_pick = desk_->list.rows()[desk_->menu.cursor()].enabled;
}

void ListScreen::trim() {
    const bool is_empty = desk_->list.rows().empty();
    if (--ticks_to_trim_ == ticks_a_box) show_beside(is_empty ? no_row : selection());
    if (ticks_to_trim_ == ticks_a_box - 1) desk_->draw_sheet_if_due();
    if (ticks_to_trim_ == 0 && !is_empty) look_at(selection());
}

void ListScreen::react(MenuEvent event) {
    desk_->screens().play_sound_of(event);
    switch (event) {
        case MenuEvent::none: return ticks_to_trim_ > 0 ? trim() : desk_->update_boxes();
        case MenuEvent::moved: ticks_to_trim_ = 2 * ticks_a_box; return;
        case MenuEvent::picked: return desk_->list.rows().empty() ? back() : pick(selection());
        case MenuEvent::refused: ticks_to_trim_ = 0; return refuse(selection());
        case MenuEvent::cancelled: return back();
        case MenuEvent::left: return change(-1);
        case MenuEvent::right: return change(1);
    }
}

void ListScreen::open_list(BoxPlace place, int most_tiles, std::string_view title) {
    const RowList& list = desk_->list;
    const bool is_empty = list.rows().empty();
    if (is_empty) desk_->caption.close();
    desk_->menu.open(desk_->panel(), {.title = is_empty ? desk_->word(RpgWord::nothing_here) : title,
                                      .rows = list.rows(),
                                      .place = place,
                                      .cursor = selected_ ? list.row_of(*selected_) : std::nullopt,
                                      .most_tiles = most_tiles,
                                      .title_colour = is_empty ? TextColour::normal : TextColour::yellow,
                                      .may_take_two_ticks = true});
}

void ListScreen::open_usual_list() {
    desk_->close_sheet();
    open_list({desk_->below_caption(screen_cells.width - Desk::purse_width), Side::start, Side::start},
              Panel::ink_tiles - Desk::caption_tiles - Desk::purse_tiles);
}

void ListScreen::stop_asking() {
    progress_ = Progress::idle;
    prompt_ = debug_block.rpg.prompt = Prompt::none;
    desk_->close_boxes();
}

void ListScreen::close() {
    stop_asking();
    desk_->screens().close();
}

void ListScreen::offer_item(ItemId item, int count, bool enabled) const {
    desk_->list.add(item, desk_->name(item), (desk_->list.value() << count).text(), enabled);
}

void ListScreen::offer_skill(SkillId skill, bool enabled) const {
    const int cost = tables()[skill].cost;
    desk_->list.add(skill, desk_->name(skill), cost > 0 ? (desk_->list.value() << cost).text() : "", enabled);
}

void ListScreen::offer_patient(HeroId hero, const format::Deed& deed) const {
    const bool is_energy = deed.heal == 0 && deed.restore > 0;
    const format::HeroState& state = party()[hero];
    Phrase value = desk_->list.value();
    value << (is_energy ? state.energy : state.health) << "/"
          << party().stats(hero)[is_energy ? format::Stat::energy : format::Stat::health];
    desk_->list.add(hero, desk_->name(hero), value.text(), party().would_help(deed, hero));
}

}  // namespace cw::story
