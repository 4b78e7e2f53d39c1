// The picture of a battle, below its captions and menus: the fighters, the heroes' cards, and what happens to them.
#pragma once

#include "engine/story/rpg/battle.hpp"
#include "engine/story/rpg/screens/desk.hpp"
#include "engine/video/sprites/animator.hpp"

namespace cw::story {

class BattleView {
public:
    // In ticks.
    static constexpr int entrance_time = 24;
    static constexpr int lunge_time = 28;
    static constexpr int impact_time = 40;
    static constexpr int fall_time = 36;

    static constexpr int card_rows = 4;

    void open(const Battle& battle, Desk& desk);
    // Once a tick, or twice to hurry.
    void tick();
    void add_sprites(SpriteRenderer& renderer, Point camera, bool shakes);

    // The cards stay until the panel is next cleared.
    void show_cards();
    // After a defeat the party is healed, which the battle does not show.
    void freeze_cards() { is_frozen_ = true; }
    // The cells at their left.
    int free_columns() const;

    void enter();
    // That hero stands forward.
    void set_active(Seat seat) { active_ = seat; }
    void point_at(const Seats& seats) { pointed_ = seats; }
    void lunge(Seat seat) { start(seat, Motion::lunge); }
    void show_impact(const Impact& impact);
    void fall(Seat seat) { start(seat, Motion::fall); }
    void run_away();
    void cheer();

private:
    enum class Motion : uint8_t { none, enter, lunge, hurt, helped, fall, away, cheer };

    struct Figure {
        Sprite sprite;
        Animator animator;
        Point home;  // of its feet
        Motion motion = Motion::none;
        int age = 0;  // of the motion
        bool is_down = false;
        Impact impact;
    };

    // A number and a bar that run towards the truth.
    struct Gauge {
        int shown = 0;
        int limit = 0;
        int length = 0;
    };

    Figure& figure(Seat seat) { return figures_.at[index_of(seat)]; }
    void start(Seat seat, Motion motion);
    void place_enemies();
    void tick_figure(Seat seat);
    void tick_gauges(Seat seat, bool at_once);
    CellRect card_of(Seat seat) const;
    Point offset_of(Seat seat) const;
    void add_figure(Seat seat, int shake);
    void add_mark(int first_frame, int age, Point centre);
    void add_impact(const Impact& impact, Point centre);
    void add_card(Seat seat);
    // Its last digit is centred on `end`.
    void add_number(int value, int row, int advance, Point end);

    const Battle* battle_ = nullptr;
    Desk* desk_ = nullptr;
    Cells<Figure, format::seat_count> figures_;
    std::array<std::array<Gauge, 2>, format::most_on_a_side> gauges_{};
    Seat active_{};
    Seats pointed_;
    bool is_frozen_ = false;
    uint32_t clock_ = 0;
    std::optional<uint32_t> cards_drawn_at_;  // by Panel::times_cleared
};

}  // namespace cw::story
