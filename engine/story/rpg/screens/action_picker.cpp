#include "engine/story/rpg/screens/action_picker.hpp"

#include "engine/story/debug.hpp"

namespace cw::story {
namespace {

constexpr size_t command_count = 4;
constexpr int field_bottom = screen_cells.height - BattleView::card_rows;

}  // namespace

void ActionPicker::begin_battle(const Battle& battle, BattleView& view) {
    battle_ = &battle;
    view_ = &view;
    action_ = {};
}

void ActionPicker::show(Screens& /*screens*/) {
    has_picked_ = false;
    ask_for_command(Action::Kind::attack);
}

void ActionPicker::ask_for_command(Action::Kind selected) { ask(Prompt::command, command_count, selected); }

void ActionPicker::ask_for_means() {
    if (action_.kind == Action::Kind::item) return ask(Prompt::battle_item, tables().goods.size(), action_.item);
    if (action_.kind == Action::Kind::skill)
        return ask(Prompt::battle_skill, tables()[hero()].lessons.size(), action_.skill);
    ask_for_command(action_.kind);
}

void ActionPicker::offer(size_t candidate) {
    using Kind = Action::Kind;
    if (prompt() == Prompt::command) {
        const auto kind = static_cast<Kind>(candidate);
        if (kind == Kind::skill && tables()[hero()].lessons.empty()) return;
        desk().list.add(kind, desk().word(RpgWord::do_attack, kind), {},
                        kind != Kind::flee || battle_->record().may_flee);
    } else if (prompt() == Prompt::battle_skill) {
        const SkillId skill = tables()[hero()].lessons[candidate].skill;
        if (party().knows(hero(), skill)) offer_skill(skill, battle_->allows({.kind = Kind::skill, .skill = skill}));
    } else {
        const auto item = static_cast<ItemId>(candidate);
        const format::Deed& deed = tables()[item].deed;
        if ((deed.harms() || deed.helps()) && party().has_spare(item))
            offer_item(item, party().spare(item), battle_->allows({.kind = Kind::item, .item = item}));
    }
}

// The commands stand beside the cards if their words fit there, and all else stands above them.
void ActionPicker::lay_out() {
    constexpr int list_width = 20;
    CellRect area = desk().below_caption(list_width);
    const format::Font& font = desk().panel().style().font;
    const bool fits_beside =
        prompt() == Prompt::command &&
        OptionList::measure(font, desk().list.rows(), list_width).columns + 2 <= view_->free_columns();
    if (!fits_beside) area.height = field_bottom - area.y;
    open_list({area, Side::start, Side::end}, Panel::ink_tiles - Desk::caption_tiles);
}

void ActionPicker::look_at(uint16_t id) {
    if (prompt() == Prompt::command)
        desk().say(desk().caption_phrase().fill(desk().word(RpgWord::ask_command), desk().name(hero())).text(),
                   Align::centre);
    if (prompt() == Prompt::battle_item) desk().describe(static_cast<ItemId>(id));
    if (prompt() == Prompt::battle_skill) desk().say(desk().word(tables()[static_cast<SkillId>(id)].description));
}

void ActionPicker::pick(uint16_t id) {
    if (prompt() == Prompt::command) action_.kind = static_cast<Action::Kind>(id);
    if (prompt() == Prompt::battle_skill) action_.skill = static_cast<SkillId>(id);
    if (prompt() == Prompt::battle_item) action_.item = static_cast<ItemId>(id);
    const bool needs_means = action_.kind == Action::Kind::skill || action_.kind == Action::Kind::item;
    if (prompt() == Prompt::command && needs_means) return ask_for_means();
    stop_asking();
    has_picked_ = action_.kind == Action::Kind::flee;
    if (!has_picked_) ask_for_target();
}

void ActionPicker::back() {
    if (prompt() != Prompt::command) ask_for_command(action_.kind);
}

// The cursor starts on the last target, so that a row of A presses finishes one enemy before the next.
void ActionPicker::ask_for_target() {
    const format::Deed& deed = battle_->deed_of(action_);
    const Seats targets = battle_->targets_for(deed);
    if (targets.size() == 1 && deed.harms()) {
        action_.target = targets[0];
        has_picked_ = true;
        return;
    }
    targets_ = targets;
    aim(static_cast<size_t>(std::ranges::find(targets, action_.target) - targets.begin()));
}

void ActionPicker::aim(size_t index) {
    aimed_ = index % targets_.size();
    const Seat seat = action_.target = targets_[aimed_];
    const bool reaches_all = battle_->deed_of(action_).reaches_all;
    view_->point_at(reaches_all ? targets_ : Seats{1, {seat}});
    desk().say(reaches_all
                   ? (action_.kind == Action::Kind::skill ? desk().name(action_.skill) : desk().name(action_.item))
               : is_hero(seat) ? desk().name(battle_->hero(seat))
                               : desk().word(battle_->enemy(seat).name),
               Align::centre);
}

void ActionPicker::stop_aiming() {
    targets_ = {};
    view_->point_at({});
    stop_asking();
}

void ActionPicker::update(Screens& screens) {
    targets_.empty() ? ListScreen::update(screens) : update_aim(screens);
    if (targets_.empty()) return;
    debug_block.rpg.prompt = Prompt::target;
    debug_block.rpg.selection = static_cast<uint16_t>(action_.target);
    debug_block.rpg.may_pick = true;
}

void ActionPicker::update_aim(Screens& screens) {
    const Buttons& buttons = screens.buttons();
    const bool goes_back = buttons.pressed(Button::left) || buttons.pressed(Button::up);
    if (buttons.pressed(Button::a) || buttons.pressed(Button::b)) {
        has_picked_ = buttons.pressed(Button::a);
        screens.play_sound_of(has_picked_ ? MenuEvent::picked : MenuEvent::cancelled);
        stop_aiming();
        if (!has_picked_) ask_for_means();
    } else if (goes_back || buttons.pressed(Button::right) || buttons.pressed(Button::down)) {
        screens.play_sound_of(MenuEvent::moved);
        aim(aimed_ + (goes_back ? targets_.size() - 1 : 1));
    } else {
        desk().update_boxes();
    }
}

}  // namespace cw::story
