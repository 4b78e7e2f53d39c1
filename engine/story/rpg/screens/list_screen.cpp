#include "engine/story/rpg/screens/list_screen.hpp"

#include <utility>

#include "engine/story/debug.hpp"

namespace cw::story {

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
    constexpr size_t rows_beside_the_layout = 8;
    const size_t rows_before = desk_->list.rows().size();
    const size_t end = std::min(candidates_, next_candidate_ + candidates_a_tick);
    while (next_candidate_ < end && desk_->list.rows().size() < rows_before + rows_a_tick) offer(next_candidate_++);
    if (next_candidate_ < candidates_) return;
    progress_ = Progress::drawing;
    if (desk_->list.rows().size() <= rows_beside_the_layout && candidates_ <= candidates_a_tick / 4) draw();
}

void ListScreen::draw() {
    desk_->blank_boxes();
    lay_out();
    progress_ = Progress::trimming;
    side_is_due_ = true;
    caption_is_due_ = !desk_->list.rows().empty();
}

void ListScreen::update(Screens& screens) {
    switch (progress_) {
        case Progress::idle: return;
        case Progress::gathering: return gather();
        case Progress::drawing: return draw();
        case Progress::trimming:
            if (!side_is_due_) progress_ = Progress::open;
            trim();
            break;
        case Progress::open: react(screens.update(desk_->menu)); break;
    }
    if (progress_ != Progress::open || !desk_->menu.shows_list()) return;
    debug_block.rpg.prompt = prompt_;
    debug_block.rpg.selection = selection();
    debug_block.rpg.may_pick = desk_->list.rows()[desk_->menu.cursor()].enabled;
}

// One box a tick.
void ListScreen::trim() {
    if (std::exchange(side_is_due_, false)) return show_beside(desk_->list.rows().empty() ? no_row : selection());
    if (std::exchange(caption_is_due_, false)) return look_at(selection());
    desk_->update_boxes();
}

void ListScreen::react(MenuEvent event) {
    switch (event) {
        case MenuEvent::none: return trim();
        case MenuEvent::moved: side_is_due_ = caption_is_due_ = true; return;
        case MenuEvent::picked: return desk_->list.rows().empty() ? back() : pick(selection());
        case MenuEvent::refused: caption_is_due_ = false; return refuse(selection());
        case MenuEvent::cancelled: return back();
        case MenuEvent::left: return change(-1);
        case MenuEvent::right: return change(1);
    }
}

void ListScreen::open_list(BoxPlace place, int most_tiles, std::string_view title) {
    const RowList& list = desk_->list;
    const bool is_empty = list.rows().empty();
    if (is_empty) desk_->caption.close();
    desk_->screens().draw(desk_->menu, {.title = is_empty ? desk_->word(RpgWord::nothing_here) : title,
                                        .rows = list.rows(),
                                        .place = place,
                                        .cursor = selected_ ? list.row_of(*selected_) : std::nullopt,
                                        .most_tiles = most_tiles,
                                        .title_colour = is_empty ? TextColour::normal : TextColour::yellow});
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
