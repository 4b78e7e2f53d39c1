#include "engine/story/rpg/screens/battle_screen.hpp"

#include <utility>

#include "engine/story/debug.hpp"
#include "engine/story/director.hpp"

namespace cw::story {
namespace {

using format::FadeWay;
using format::HookId;

// In ticks.
constexpr int flash_time = 10;
constexpr int fade_time = 14;
constexpr int reading_time = 50;

}  // namespace

void BattleScreen::attach(Desk& desk) {
    desk_ = &desk;
    picker_.attach(desk);
}

void BattleScreen::set_battle(BattleId id) {
    battle_ = Battle(desk_->party(), id);
    picker_.begin_battle(battle_, view_);
    has_actor_ = false;
    low_health_seen_ = 0;
    hooks_.clear();
    hook(battle_.record().on_start);
    debug_block.rpg.battle = debug_address(&battle_.state());
    ++debug_block.rpg.battles_begun;
    then(Act::flash);
}

const Menu* BattleScreen::focus() const {
    return act_ == Act::choose ? picker_.focus() : act_ == Act::read ? &desk_->menu : nullptr;
}

void BattleScreen::add_sprites(SpriteRenderer& renderer, Point camera) {
    if (shows_field_) view_.add_sprites(renderer, camera, desk_->screens().crew().rig->is_shaking());
}

void BattleScreen::then(Act act, int pause) {
    act_ = act;
    pause_ = pause;
}

// Holding A or B halves every pause.
void BattleScreen::animate(Screens& screens) {
    const Buttons& buttons = *screens.crew().buttons;
    const bool hurries = pause_ > 1 && (buttons.held(Button::a) || buttons.held(Button::b));
    for (int ticks = hurries ? 2 : 1; ticks > 0; --ticks) {
        if (shows_field_) view_.tick();
        if (pause_ > 0) --pause_;
    }
}

void BattleScreen::update(Screens& /*screens*/) {
    if (has_paused()) perform();
}

// A message that is too long for the caption is shown page by page first.
bool BattleScreen::has_paused() {
    TextBox& caption = desk_->caption;
    if (pause_ > 0) return false;
    if (act_ == Act::choose || !caption.is_open() || caption.is_last_page()) return true;
    caption.turn_page();
    pause_ = reading_time;
    return false;
}

void BattleScreen::perform() {
    Screens& screens = desk_->screens();
    switch (act_) {
        case Act::meet: return meet();
        case Act::go_on: return go_on();
        case Act::speak:
            if (screens.director().is_aside()) return;
            screens.crew().scenery->end_script();
            screens.panel().take();
            view_.show_cards();
            return then(Act::go_on);
        case Act::decide:
            has_actor_ = false;
            if (!is_hero(battle_.actor())) return announce(battle_.enemy_action());
            view_.set_active(battle_.actor());
            picker_.show(screens);
            return then(Act::choose);
        case Act::choose:
            if (const std::optional<Action> action = picker_.picked()) return announce(*action);
            return picker_.update(screens);
        case Act::strike: return strike();
        case Act::fell: return fell();
        case Act::report: return report();
        case Act::read: {
            const MenuEvent event = desk_->menu.update(screens.buttons());
            if (event == MenuEvent::picked || event == MenuEvent::cancelled) report();
            return;
        }
        case Act::close: return close();
        default: return change_scene();
    }
}

void BattleScreen::change_scene() {
    const Crew& crew = desk_->screens().crew();
    Scenery& scenery = *crew.scenery;
    if (scenery.is_fading() || !scenery.is_loaded()) return;
    const Act act = act_;
    then(static_cast<Act>(index_of(act) + 1));
    switch (act) {
        case Act::flash:
            music_before_ = crew.audio->music();
            picture_before_ = scenery.picture();
            desk_->play(RpgSound::encounter);
            if (battle_.record().music != MusicId::none) crew.audio->play_music(battle_.record().music);
            [[fallthrough]];
        case Act::flash_again:
            if (scenery.is_faded_out()) return;
            scenery.fade_for_script(FadeWay::white, 0);
            return scenery.fade_for_script(FadeWay::in, flash_time);
        case Act::leave_the_field: desk_->panel().take(); [[fallthrough]];
        case Act::leave_the_map: return scenery.fade_for_script(FadeWay::out, fade_time);
        case Act::load_the_field:
            scenery.show_picture(battle_.record().backdrop);
            view_.open(battle_, *desk_);
            shows_field_ = true;
            return;
        case Act::load_the_map:
            shows_field_ = false;
            crew.audio->play_music(music_before_);
            if (picture_before_ != PictureId::none) return scenery.show_picture(picture_before_);
            return scenery.show_map(*crew.stage);
        case Act::open_the_map:
            if (battle_.is_defeat()) return;
            [[fallthrough]];
        default: return scenery.fade_for_script(FadeWay::in, fade_time);
    }
}

void BattleScreen::meet() {
    const Seats enemies = battle_.enemies();
    const Seat leader = std::ranges::max(enemies, {}, [&](Seat seat) { return battle_.health(seat); });
    view_.show_cards();
    view_.enter();
    say(enemies.size() == 1 ? RpgWord::one_appears : RpgWord::many_appear, name_of(leader));
    then(Act::go_on, reading_time);
}

void BattleScreen::hook(HookId id) {
    if (id != HookId::none) hooks_.push_back(id);
}

void BattleScreen::go_on() {
    view_.set_active(Seat::none);
    if (!hooks_.empty()) {
        desk_->caption.close();
        desk_->screens().director().start_aside(desk_->tables().node(hooks_.front()));
        hooks_.erase(hooks_.begin());
        return then(Act::speak);
    }
    if (battle_.outcome() != Outcome::none) return conclude();
    if (std::exchange(has_actor_, true)) return then(Act::decide);
    if (battle_.next_actor()) hook(battle_.record().on_turn);
}

std::string_view BattleScreen::name_of(Seat seat) const {
    return is_hero(seat) ? desk_->name(battle_.hero(seat)) : desk_->word(battle_.enemy(seat).name);
}

void BattleScreen::say(RpgWord pattern, MessageValue first, MessageValue second) {
    desk_->say(desk_->caption_phrase().fill(desk_->word(pattern), first, second).text(), Align::centre);
}

void BattleScreen::announce(const Action& action) {
    action_ = action;
    if (action.kind == Action::Kind::flee) return strike();
    const std::string_view actor = name_of(battle_.actor());
    if (action.kind == Action::Kind::attack) {
        say(RpgWord::attacks, actor);
    } else {
        say(RpgWord::uses, actor,
            action.kind == Action::Kind::skill ? desk_->name(action.skill) : desk_->name(action.item));
    }
    view_.lunge(battle_.actor());
    then(Act::strike, BattleView::lunge_time - 4);
}

void BattleScreen::strike() {
    impacts_ = battle_.act(action_);
    if (action_.kind == Action::Kind::flee) {
        const bool gets_away = battle_.outcome() == Outcome::fled;
        say(gets_away ? RpgWord::fled : RpgWord::cannot_flee);
        if (gets_away) {
            view_.run_away();
            desk_->play(RpgSound::flee);
        }
        return then(Act::go_on, reading_time);
    }
    for (const Impact& impact : impacts_) view_.show_impact(impact);
    if (impacts_[0].is_critical) say(RpgWord::critical);
    const EffectId own_sound = battle_.deed_of(action_).sound;
    if (own_sound != EffectId::none) {
        desk_->play(own_sound);
    } else {
        desk_->play(is_hero(impacts_[0].target) ? RpgSound::hurt : RpgSound::hit);
    }
    then(Act::fell, BattleView::impact_time);
}

// One target at a time, so that each who falls has a message.
void BattleScreen::fell() {
    const Impacts impacts = std::exchange(impacts_, {});
    if (impacts.empty()) return then(Act::go_on);
    for (size_t index = 1; index < impacts.size(); ++index) impacts_.push_back(impacts[index]);
    const Seat seat = impacts[0].target;
    const int health = battle_.health(seat);
    if (health == 0) {
        view_.fall(seat);
        desk_->play(RpgSound::fall);
        say(is_hero(seat) ? RpgWord::hero_falls : RpgWord::enemy_falls, name_of(seat));
        pause_ = BattleView::fall_time;
    }
    if (is_hero(seat)) return;
    const format::Enemy& enemy = battle_.enemy(seat);
    const auto bit = static_cast<uint8_t>(1 << place_on_side(seat));
    if (health == 0) return hook(enemy.on_fall);
    if (health > enemy.low_health || (low_health_seen_ & bit) != 0) return;
    low_health_seen_ |= bit;
    hook(enemy.on_low_health);
}

void BattleScreen::conclude() {
    desk_->caption.close();
    Audio& audio = *desk_->screens().crew().audio;
    if (battle_.outcome() == Outcome::won) {
        view_.cheer();
        if (battle_.record().victory_music != MusicId::none) audio.play_music(battle_.record().victory_music, 0);
    }
    if (battle_.outcome() == Outcome::lost) {
        audio.stop_music();
        view_.freeze_cards();
    }
    news_ = BattleNews(battle_, battle_.finish());
    then(Act::report);
}

void BattleScreen::report() {
    const std::string_view text = news_.next(*desk_);
    if (text.empty()) return then(Act::leave_the_field);
    desk_->menu.open(desk_->panel(), {.title = text, .place = {desk_->caption_area(), Side::middle, Side::start}});
    then(Act::read);
}

void BattleScreen::close() {
    if (desk_->screens().crew().scenery->is_fading()) return;
    act_ = Act::over;
    debug_block.rpg.battle = 0;
    debug_block.rpg.is_random = false;
    desk_->screens().close();
    if (battle_.is_defeat())
        desk_->screens().director().suffer_defeat(desk_->tables().node(battle_.record().on_defeat));
}

}  // namespace cw::story
