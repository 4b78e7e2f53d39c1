#pragma once

#include "engine/story/rpg/screens/action_picker.hpp"
#include "engine/story/rpg/screens/battle_news.hpp"

namespace cw::story {

// Plays one battle from the flash that starts it to the return of the map.
class BattleScreen final : public Screen {
public:
    void attach(Desk& desk);
    // Comes before the screen is opened.
    void set_battle(BattleId id);

    void show(Screens& /*screens*/) override {}
    void update(Screens& screens) override;
    void animate(Screens& screens) override;
    const Menu* focus() const override;
    void add_sprites(SpriteRenderer& renderer, Point camera) override;

    bool is_on() const { return act_ != Act::over; }
    int turn() const { return is_on() ? battle_.state().turn : 0; }
    // From a node that is hooked into it. It takes effect when that node ends.
    void call_off() { battle_.call_off(); }

private:
    // Each waits for the last one's pause and caption, and then does its work once.
    enum class Act : uint8_t {
        over,
        flash,
        flash_again,
        leave_the_map,
        load_the_field,
        open_the_field,
        meet,
        go_on,
        speak,
        decide,
        choose,
        strike,
        fell,
        report,
        read,
        leave_the_field,
        load_the_map,
        open_the_map,
        close,
    };

    void then(Act act, int pause = 0);
    bool has_paused();
    void perform();
    void change_scene();
    void meet();
    void go_on();
    void announce(const Action& action);
    void strike();
    void fell();
    void conclude();
    void report();
    void close();
    void hook(format::HookId id);
    std::string_view name_of(Seat seat) const;
    void say(RpgWord pattern, MessageValue first = "", MessageValue second = "");

    Desk* desk_ = nullptr;
    Battle battle_;
    BattleView view_;
    ActionPicker picker_;
    BattleNews news_;
    Act act_ = Act::over;
    int pause_ = 0;
    bool shows_field_ = false;
    bool has_actor_ = false;  // who has yet to decide
    Action action_;
    Impacts impacts_;
    uint8_t low_health_seen_ = 0;                                 // a bit for each enemy
    StaticVector<format::HookId, format::most_on_a_side> hooks_;  // waiting to run
    MusicId music_before_{};
    PictureId picture_before_{};
};

}  // namespace cw::story
