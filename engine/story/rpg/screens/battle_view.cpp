#include "engine/story/rpg/screens/battle_view.hpp"

#include <memory>

#include "engine/format/assets.hpp"

namespace cw::story {
namespace {

// The frames of the built-in sheets.
constexpr int digits_in_a_row = 12;  // the small ones are followed by a heart and a star
enum DigitRow : uint8_t { small_digits, white_digits, yellow_digits, green_digits, blue_digits };
constexpr int bar_length = 28;  // there is a frame for each length from 0
enum BarColour : uint8_t { green_bar, red_bar, blue_bar };
enum Mark : uint8_t { arrow_mark = 0, burst_mark = 1, sparkle_mark = 5, puff_mark = 9 };
constexpr int frames_of_a_mark = 4;
constexpr int ticks_a_mark_frame = 4;
constexpr int number_delay = 8;  // ticks after the blow

constexpr int card_columns = 5;
constexpr int enemy_ground = 98;  // the row of their feet
constexpr int hero_ground = (screen_cells.height - BattleView::card_rows) * CellRect::side - 1;

// Up and down again, in pixels.
constexpr std::array<int8_t, 16> hop{0, 3, 5, 7, 8, 9, 9, 8, 7, 5, 3, 0, 2, 3, 2, 0};
constexpr int hop_at(int age) { return age < std::ssize(hop) ? hop[age] : 0; }

}  // namespace

void BattleView::open(const Battle& battle, Desk& desk) {
    battle_ = &battle;
    desk_ = &desk;
    active_ = Seat::none;
    pointed_ = {};
    is_frozen_ = false;
    cards_drawn_at_.reset();
    for (const Seats& side : {battle.heroes(), battle.enemies()}) {
        for (const Seat seat : side) {
            const SheetId sheet = is_hero(seat) ? desk.tables()[battle.hero(seat)].sheet : battle.enemy(seat).sheet;
            std::construct_at(&figure(seat), Figure{.sprite = Sprite(sheet, Anchor::feet), .is_down = !is_hero(seat)});
            tick_figure(seat);
        }
    }
    for (const Seat seat : battle.heroes()) {
        figure(seat).home = {card_of(seat).corner().x + card_columns * CellRect::side / 2, hero_ground};
        tick_gauges(seat, true);
    }
    place_enemies();
}

// Side by side with even gaps. Four of the largest overlap a little.
void BattleView::place_enemies() {
    constexpr int widest_gap = 20;
    const Seats enemies = battle_->enemies();
    const auto count = static_cast<int>(enemies.size());
    const auto width_of = [&](Seat seat) { return int{asset(figure(seat).sprite.sheet()).width}; };
    int spare = screen_size.width;
    for (const Seat seat : enemies) spare -= width_of(seat);
    const int gap = spare < 0 ? (spare - count + 2) / (count - 1) : std::min(spare / (count + 1), widest_gap);
    int left = (spare - gap * (count - 1)) / 2;
    for (const Seat seat : enemies) {
        const bool stands_back = count > 2 && place_on_side(seat) % 2 == 0;
        figure(seat).home = {left + width_of(seat) / 2, enemy_ground - (stands_back ? 2 : 0)};
        left += width_of(seat) + gap;
    }
}

// In the middle, as far as that leaves room for the commands.
int BattleView::free_columns() const {
    constexpr int command_columns = 10;
    return std::max(command_columns,
                    (screen_cells.width - card_columns * static_cast<int>(battle_->heroes().size())) / 2);
}

CellRect BattleView::card_of(Seat seat) const {
    return {free_columns() + card_columns * static_cast<int>(seat), screen_cells.height - card_rows, card_columns,
            card_rows};
}

void BattleView::show_cards() {
    for (const Seat seat : battle_->heroes()) desk_->panel().draw_box(card_of(seat));
    cards_drawn_at_ = desk_->panel().times_cleared();
}

void BattleView::start(Seat seat, Motion motion) {
    figure(seat).motion = motion;
    figure(seat).age = 0;
}

void BattleView::enter() {
    for (const Seat seat : battle_->enemies()) {
        figure(seat).is_down = false;
        start(seat, Motion::enter);
    }
}

void BattleView::show_impact(const Impact& impact) {
    figure(impact.target).impact = impact;
    start(impact.target, impact.health < 0 ? Motion::hurt : Motion::helped);
}

void BattleView::run_away() {
    for (const Seat seat : battle_->heroes()) start(seat, Motion::away);
}

void BattleView::cheer() {
    for (const Seat seat : battle_->heroes()) {
        figure(seat).is_down = false;
        start(seat, Motion::cheer);
    }
}

void BattleView::tick() {
    ++clock_;
    for (const Seat seat : battle_->enemies()) tick_figure(seat);
    for (const Seat seat : battle_->heroes()) {
        tick_figure(seat);
        if (!is_frozen_) tick_gauges(seat, false);
    }
}

void BattleView::tick_figure(Seat seat) {
    constexpr std::array<int, 6> durations{0, entrance_time, lunge_time, impact_time, impact_time, fall_time};
    Figure& one = figure(seat);
    ++one.age;
    if (one.motion == Motion::fall && one.age >= fall_time / 2) one.is_down = true;
    if (one.motion == Motion::helped ||
        (is_hero(seat) && battle_->outcome() == Outcome::none && battle_->health(seat) > 0))
        one.is_down = false;
    if (one.motion < Motion::away && one.age >= durations[index_of(one.motion)]) start(seat, Motion::none);

    const format::Sheet& sheet = asset(one.sprite.sheet());
    const bool faces_us = !is_hero(seat) || one.motion >= Motion::away;
    const bool walks = one.motion == Motion::away || (is_hero(seat) && seat == active_);
    one.animator.play((walks ? sheet.walk : sheet.stand)[index_of(faces_us ? Direction::down : Direction::up)]);
    one.animator.tick(one.sprite);
}

void BattleView::tick_gauges(Seat seat, bool at_once) {
    const format::HeroState& state = battle_->party()[battle_->hero(seat)];
    for (const format::Stat stat : {format::Stat::health, format::Stat::energy}) {
        Gauge& gauge = gauges_[index_of(seat)][index_of(stat)];
        const int gap = (stat == format::Stat::health ? state.health : state.energy) - gauge.shown;
        if (gap == 0 && !at_once) continue;
        gauge.shown += at_once ? gap : gap / 8 + (gap > 0 ? 1 : -1);
        gauge.limit = battle_->stats(seat)[stat];
        gauge.length =
            gauge.limit == 0 ? 0 : std::min((gauge.shown * bar_length + gauge.limit - 1) / gauge.limit, bar_length);
    }
}

Point BattleView::offset_of(Seat seat) const {
    const Figure& one = figures_.at[index_of(seat)];
    const int left = entrance_time - one.age;
    const int forward = is_hero(seat) ? -1 : 1;
    switch (one.motion) {
        case Motion::enter: return {-left * left / 3, 0};
        case Motion::lunge: return {0, forward * (4 + hop_at(std::max(one.age - (lunge_time - 12), 0)))};
        case Motion::hurt: return {one.age < 16 ? ((one.age & 2) != 0 ? 3 : -3) : 0, 0};
        case Motion::away: return {0, 2 * std::min(one.age, screen_size.height)};
        case Motion::cheer: return {0, -hop_at(one.age % 48)};
        default: return {0, seat == active_ ? -4 : 0};
    }
}

void BattleView::add_figure(Seat seat, int shake) {
    Figure& one = figure(seat);
    const bool blinks = (one.motion == Motion::hurt && one.age < 20) || one.motion == Motion::fall;
    if (!one.is_down && (!blinks || (one.age & 2) == 0))
        desk_->sprites.add(one.sprite, one.home + offset_of(seat) + Point{shake, 0});
    // What is added first is in front.
    const bool is_touched = one.motion == Motion::hurt || one.motion == Motion::helped;
    const Point middle = one.home - Point{0, one.sprite.height() / 2};
    if (is_touched && one.age >= number_delay)
        add_impact(one.impact, middle - Point{0, 4 + hop_at(one.age - number_delay)});
    if (is_touched) add_mark(one.motion == Motion::hurt ? burst_mark : sparkle_mark, one.age, middle);
    if (one.motion == Motion::fall) add_mark(puff_mark, one.age - fall_time / 2 + ticks_a_mark_frame, middle);
}

void BattleView::add_mark(int first_frame, int age, Point centre) {
    if (age >= 0 && age < ticks_a_mark_frame * frames_of_a_mark)
        desk_->sprites.add(desk_->tables().settings.art.marks, first_frame + age / ticks_a_mark_frame, centre);
}

void BattleView::add_impact(const Impact& impact, Point centre) {
    constexpr int advance = 7;
    const int value = impact.health != 0 ? std::max<int>(impact.health, -impact.health) : impact.energy;
    const DigitRow row = impact.is_critical  ? yellow_digits
                         : impact.health < 0 ? white_digits
                         : impact.health > 0 ? green_digits
                                             : blue_digits;
    const int more_digits = int{value >= 10} + int{value >= 100} + int{value >= 1000};
    add_number(value, row, advance, centre + Point{more_digits * advance / 2, 0});
}

void BattleView::add_number(int value, int row, int advance, Point end) {
    do {
        const int tens = value * 6554 >> 16;  // exact below 16,389
        desk_->sprites.add(desk_->tables().settings.art.digits, row * digits_in_a_row + value - 10 * tens, end);
        end.x -= advance;
        value = tens;
    } while (value > 0);
}

void BattleView::add_card(Seat seat) {
    const format::RpgArt& art = desk_->tables().settings.art;
    const auto& gauges = gauges_[index_of(seat)];
    Point at = card_of(seat).corner() + Point{0, gauges[1].limit > 0 ? 8 : 14};
    for (int index = 0; const Gauge& gauge : gauges) {
        if (gauge.limit == 0) continue;
        const BarColour colour = index > 0 ? blue_bar : 4 * gauge.shown <= gauge.limit ? red_bar : green_bar;
        desk_->sprites.add(art.digits, 10 + index++, at + Point{9, 0});
        add_number(gauge.shown, small_digits, 5, at + Point{32, 0});
        desk_->sprites.add(art.bars, colour * (bar_length + 1) + gauge.length, at + Point{20, 6});
        at.y += 11;
    }
}

void BattleView::add_sprites(SpriteRenderer& renderer, Point camera, bool shakes) {
    desk_->sprites.begin(renderer, camera);
    const Seats heroes = battle_->heroes();
    if (cards_drawn_at_ == desk_->panel().times_cleared()) {
        for (const Seat seat : heroes) add_card(seat);
    }
    const int shake = !shakes ? 0 : (clock_ & 2) != 0 ? 2 : -2;
    for (const Seats& side : {heroes, battle_->enemies()}) {
        for (const Seat seat : side) add_figure(seat, shake);
    }
    for (const Seat seat : pointed_) {
        constexpr int lowest_top = 44;  // the tallest enemies reach up to the caption
        const Figure& one = figure(seat);
        const int top = std::max(one.home.y - one.sprite.height() - 6, lowest_top);
        desk_->sprites.add(desk_->tables().settings.art.marks, arrow_mark,
                           {one.home.x, top - hop_at(clock_ / 2 % 12) / 3});
    }
}

}  // namespace cw::story
