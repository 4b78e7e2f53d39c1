#include "engine/story/rpg/screens/desk.hpp"

#include "engine/story/director.hpp"
#include "engine/text/text_block.hpp"

namespace cw::story {

void Desk::attach(Screens& screens, Party& party) {
    screens_ = &screens;
    party_ = &party;
    sheet_rows.attach({sheet_options_.at, most_sheet_rows}, sheet_tags_);
}

std::string_view Desk::name(HeroId id) const {
    const format::Hero& hero = tables()[id];
    if (hero.name_variable == format::Hero::no_variable) return word(hero.name);
    const std::string_view given = screens_->backstage().machine.string(script::StringVariable{hero.name_variable});
    return given.empty() ? word(hero.name) : given;
}

void Desk::play(EffectId effect) const { screens_->crew().audio->play(effect); }

// Two lines, unless the font is large.
CellRect Desk::caption_area() const {
    constexpr int usual_rows = 4;
    return {0, 0, screen_cells.width, 2 + std::max(usual_rows, rows_for_lines(panel().style().font, 1))};
}

CellRect Desk::below_caption(int width) const {
    const int top = caption_area().height;
    return {0, top, width, screen_cells.height - top};
}

void Desk::say(std::string_view text, Align align) {
    caption.close();
    if (text.empty()) return;
    caption.open(panel(), {.text = text,
                           .place = {caption_area(), Side::fill, Side::start},
                           .align = align,
                           .most_tiles = panel().free_tiles() - (purse_.is_open() ? tiles_for_the_purse_ : 0)});
}

void Desk::describe(ItemId item) {
    const format::Goods& goods = tables()[item];
    Phrase phrase = caption_phrase();
    phrase << word(goods.description);
    for (const format::Stat stat : format::all_stats) {
        const int bonus = goods.bonus[stat];
        if (bonus == 0) continue;
        phrase << (phrase.text().empty() ? "" : "  ") << (bonus > 0 ? TextColour::green : TextColour::red)
               << word(RpgWord::health, stat) << (bonus > 0 ? " +" : " ") << bonus;
    }
    say(phrase.text().empty() ? name(item) : phrase.text());
}

void Desk::show_purse(ItemId item) {
    if (!tables().settings.shows_money) return;
    Phrase phrase(purse_bytes_);
    (phrase << TextColour::yellow).fill(word(RpgWord::money), party().money());
    if (item != format::no_item)
        (phrase << "\n" << TextColour::normal).fill(word(RpgWord::owned), party().inventory().count(item));
    CellRect area = below_caption(purse_width);
    area.x = screen_cells.width - purse_width;
    purse_.close();
    const int free_before = panel().free_tiles();
    purse_.open(panel(), {.text = phrase.text(),
                          .place = {area, Side::end, Side::start},
                          .align = Align::right,
                          .most_tiles = purse_tiles});
    tiles_for_the_purse_ = purse_tiles - (free_before - panel().free_tiles());
}

void Desk::show_sheet() {
    sheet_ticks_ = 0;
    open_sheet(0);
    panel().draw_box(figure_box);
}

void Desk::open_sheet(int row) {
    const CellRect area{screen_cells.width - sheet_width, 0, sheet_width, figure_box.y};
    screens_->draw(sheet_, {.rows = sheet_rows.rows(), .place = {area, Side::fill, Side::start}, .cursor = row});
    sheet_.show_cursor(Menu::Cursor::hidden);
}

void Desk::update_boxes() {
    constexpr int ticks_a_row = 60;
    caption.update();
    purse_.update();
    if (!sheet_.is_open() || ++sheet_ticks_ < ticks_a_row || screens_->buttons().held_bits() != 0) return;
    sheet_ticks_ = 0;
    const format::Font& font = panel().style().font;
    const int lines = OptionList::measure(font, sheet_rows.rows(), sheet_width - 2).lines;
    if (rows_for_lines(font, lines) <= sheet_.box().inside().height) return;
    open_sheet(sheet_.cursor() + 1 < std::ssize(sheet_rows.rows()) ? sheet_.cursor() + 1 : 0);
}

void Desk::close_boxes() {
    menu.close();
    caption.close();
    purse_.close();
    close_sheet();
}

void Desk::close_sheet() {
    if (sheet_.is_open()) panel().erase(figure_box);
    sheet_.close();
}

void Desk::blank_boxes() {
    menu.close();
    panel().erase_text(screen_cells);
    panel().release(screen_cells);
}

}  // namespace cw::story
