// A screen (the title, the pause menu, a shop, a battle) has the buttons and the panel while it is open. The player is
// held, actors and background scripts stand still, and a script that opened it waits until it has closed.
//
// Laying out a menu, printing its list and committing that each take up to a quarter of a frame. So that no two of them
// meet in one, a screen gets no update() in a tick that has either of the last two, and presses wait for the next.
#pragma once

#include <span>
#include <string_view>

#include "engine/core/static_vector.hpp"
#include "engine/format/commands.hpp"
#include "engine/menu/menu.hpp"
#include "engine/story/screens/press_queue.hpp"
#include "engine/video/sprites/renderer.hpp"

namespace cw::story {

struct Backstage;
class Director;
class Screens;
struct Crew;

// Keep screens in EWRAM, and where they are while they are open.
class Screen {
public:
    // Draws it on a panel that has just been cleared: when it opens, and again whenever one above it has closed.
    virtual void show(Screens& screens) = 0;
    // From the tick after show(), while it is on top: in each tick that is not busy with what it has drawn.
    virtual void update(Screens& screens) = 0;
    // Before that, and in the busy ticks too. For what must move smoothly, and prints nothing.
    virtual void animate(Screens& /*screens*/) {}
    // The menu that has the buttons, for scenarios to see. With none they wait.
    virtual const Menu* focus() const { return nullptr; }

    // Called each frame for every open screen. Add `camera` to a place on the screen to get the sprite's Position.
    virtual void add_sprites(SpriteRenderer& /*renderer*/, Point /*camera*/) {}

protected:
    ~Screen() = default;
};

// A row that a part of the game adds to the pause menu, above the engine's own.
struct PauseRow {
    Screen* screen = nullptr;  // that it opens
    WordId word{};
    std::string_view text{};  // in place of the word, for a game in one language
};

// The screens that are open, one above another, and what they work with.
class Screens {
public:
    void attach(Director& director, const Crew& crew, Panel& panel);

    void open(Screen& screen, Caller caller = {});
    // The top one.
    void close();
    void close_all();
    [[nodiscard]] bool is_open() const { return !stack_.empty(); }

    // Opens a menu, over two ticks if it has much to print.
    void draw(Menu& menu, Menu::Contents contents, Caller caller = {});
    // Gives a menu the buttons, and makes the game's sounds for what happens.
    MenuEvent update(Menu& menu);
    void play_sound_of(MenuEvent event) const;
    // Opens it on a question. Yes is row 0, and the cursor starts on No.
    void ask(Menu& menu, std::string_view question);

    // These are the Director's to call.
    void tick();
    void add_sprites(SpriteRenderer& renderer, Point camera);

    [[nodiscard]] Director& director() const { return *director_; }
    [[nodiscard]] const Crew& crew() const { return *crew_; }
    [[nodiscard]] Backstage& backstage() const;
    [[nodiscard]] Panel& panel() const { return *panel_; }
    // For update(): a press may be of a tick or two ago.
    [[nodiscard]] const Buttons& buttons() const { return presses_.buttons(); }
    // In the player's language.
    [[nodiscard]] std::string_view word(WordId id) const;
    [[nodiscard]] std::string_view word(format::EngineWord id) const { return word(static_cast<WordId>(id)); }

    static constexpr size_t most_pause_rows = 8;
    void add_pause_row(const PauseRow& row, Caller caller = {});
    [[nodiscard]] std::span<const PauseRow> pause_rows() const { return pause_rows_; }

private:
    void update_top();
    void note_menu(Menu& menu);
    void publish();

    Director* director_ = nullptr;
    const Crew* crew_ = nullptr;
    Panel* panel_ = nullptr;
    StaticVector<Screen*, 8> stack_;
    StaticVector<PauseRow, most_pause_rows> pause_rows_;
    std::array<MenuOption, 2> answers_{};
    PressQueue presses_;
    Menu* last_menu_ = nullptr;  // that was drawn or updated, and whose list may be due
    int ticks_since_update_ = 0;
    bool has_large_commit_ = false;  // at the start of this frame
    bool top_is_shown_ = false;
    bool has_published_ = false;
};

}  // namespace cw::story
