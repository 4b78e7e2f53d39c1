// What the item, shop and battle screens work with. Only one of them is open at a time, so they share it all.
#pragma once

#include "engine/story/rpg/party.hpp"
#include "engine/story/rpg/screens/row_list.hpp"
#include "engine/story/rpg/screens/sprite_batch.hpp"
#include "engine/story/screens/screen.hpp"

namespace cw::story {

using format::Prompt;
using format::RpgSound;
using format::RpgWord;

class Desk {
public:
    // The panel's tiles that a list leaves to the caption, which is a line's worth.
    static constexpr int caption_tiles = 60;

    void attach(Screens& screens, Party& party);

    Screens& screens() const { return *screens_; }
    Panel& panel() const { return screens_->panel(); }
    Party& party() const { return *party_; }
    const format::Rpg& tables() const { return party_->tables(); }

    std::string_view word(WordId id) const { return id == format::no_word ? "" : screens_->word(id); }
    std::string_view word(RpgWord id) const { return word(tables().settings.words[index_of(id)]); }
    // From a group of words that is in the order of `index`.
    template <class Index>
    std::string_view word(RpgWord first, Index index) const {
        return word(static_cast<RpgWord>(index_of(first) + index_of(index)));
    }
    template <class Id>
    std::string_view name(Id id) const {
        return word(tables()[id].name);
    }
    std::string_view name(HeroId id) const;
    std::string_view price(Phrase phrase, int amount) const { return phrase.fill(word(RpgWord::money), amount).text(); }

    void play(EffectId effect) const;
    void play(RpgSound sound) const { play(tables().settings.sounds[index_of(sound)]); }

    // The caption is the box at the top of the screen.
    CellRect caption_area() const;
    CellRect below_caption(int width) const;
    Phrase caption_phrase() { return Phrase(caption_bytes_); }
    void say(std::string_view text, Align align = Align::left);
    void describe(ItemId item);

    // The money, at the right below the caption. In a shop it also says how many of an item the player has.
    static constexpr int purse_width = 11;
    static constexpr int purse_tiles = 37;
    void show_purse(ItemId item = format::no_item);

    // A table of figures that takes no buttons. If its box cannot hold it all, it scrolls by itself.
    static constexpr int sheet_width = 16;
    static constexpr int sheet_tiles = 120;
    static constexpr CellRect figure_box{24, 14, 6, 6};  // under it, for a hero's sprite
    void show_sheet();
    bool shows_sheet() const { return sheet_.is_open(); }

    void update_boxes();
    // Closes the menu. The others keep their frames, so that nothing blinks before they are filled again.
    void blank_boxes();
    void close_sheet();
    void close_boxes();

    RowList list;
    Menu menu;
    TextBox caption;
    RowList sheet_rows;
    SpriteBatch sprites;

private:
    static constexpr size_t most_sheet_rows = 6;

    void open_sheet(int row);

    Screens* screens_ = nullptr;
    Party* party_ = nullptr;
    TextBox purse_;
    int tiles_for_the_purse_ = 0;  // that it does not use now, and may next time
    Menu sheet_;
    int sheet_ticks_ = 0;
    std::array<char, format::longest_rpg_sentence + 6 * format::longest_rpg_name> caption_bytes_{};
    std::array<char, 2 * format::longest_rpg_name> purse_bytes_{};
    Cells<MenuOption, most_sheet_rows> sheet_options_;
    std::array<RowList::Tag, most_sheet_rows> sheet_tags_{};
};

}  // namespace cw::story
