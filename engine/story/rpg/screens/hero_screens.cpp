#include "engine/story/rpg/screens/hero_screens.hpp"

#include "engine/format/assets.hpp"

namespace cw::story {
namespace {

constexpr CellRect figure_box = Desk::figure_box;
constexpr CellRect left_of_the_sheet{0, 0, screen_cells.width - Desk::sheet_width, screen_cells.height};
constexpr std::array member_actions{RpgWord::skills, RpgWord::move_up};

}  // namespace

void HeroScreen::offer_member(size_t place) const {
    const HeroId hero = party().members()[place];
    RowList& list = desk().list;
    list.add(hero, desk().name(hero), list.value().fill(desk().word(RpgWord::level), party().level(hero)).text());
}

void HeroScreen::open_left_list(std::string_view title) {
    desk().caption.close();
    open_list({left_of_the_sheet, Side::fill, Side::start}, Panel::ink_tiles - Desk::sheet_tiles, title);
}

void HeroScreen::show_figures(const format::Stats& changed) {
    using format::Stat;
    const format::Stats stats = party().stats(hero_);
    RowList& rows = desk().sheet_rows;
    rows.clear();
    for (const Stat stat : format::all_stats) {
        Phrase value = rows.value();
        if (changed[stat] != stats[stat]) {
            value << stats[stat] << (changed[stat] > stats[stat] ? TextColour::green : TextColour::red) << " > ";
        } else if (stat == Stat::health || stat == Stat::energy) {
            if (stats[stat] == 0) continue;
            value << (stat == Stat::health ? party()[hero_].health : party()[hero_].energy) << "/";
        }
        rows.add(stat, desk().word(RpgWord::health, stat), (value << changed[stat]).text());
    }
    if (const auto needed = party().experience_to_next_level(hero_); needed && !tables().enemies.empty())
        rows.add(0, desk().word(RpgWord::next_level), (rows.value() << *needed).text());
    desk().show_sheet();
}

void HeroScreen::add_sprites(SpriteRenderer& renderer, Point camera) {
    if (!desk().shows_sheet()) return;
    const SheetId sheet = tables()[hero_].sheet;
    const int frame = asset(asset(sheet).stand[index_of(Direction::down)]).steps[0].frame;
    desk().sprites.begin(renderer, camera);
    desk().sprites.add(sheet, frame, figure_box.corner() + Point{figure_box.width * 4, figure_box.height * 4});
}

void PartyScreen::show(Screens& /*screens*/) {
    hero_ = HeroId::none;
    ask_for_member(Prompt::member);
}

size_t PartyScreen::place() const { return std::ranges::find(party().members(), hero_) - party().members().begin(); }

void PartyScreen::offer(size_t candidate) {
    if (prompt() == Prompt::member) return offer_member(candidate);
    if (prompt() == Prompt::patient) return offer_patient(party().members()[candidate], tables()[skill_].deed);
    if (prompt() == Prompt::member_action) {
        const bool moves_up = member_actions[candidate] == RpgWord::move_up;
        if (moves_up || has_skills()) offer_word(member_actions[candidate], !moves_up || place() > 0);
        return;
    }
    const SkillId skill = tables()[hero_].lessons[candidate].skill;
    if (party().knows(hero_, skill))
        offer_skill(skill, tables()[skill].deed.helps() && party()[hero_].energy >= tables()[skill].cost);
}

void PartyScreen::lay_out() {
    if (prompt() == Prompt::skill || prompt() == Prompt::patient) return open_usual_list();
    open_left_list(prompt() == Prompt::member ? "" : desk().name(hero_));
}

void PartyScreen::show_beside(uint16_t id) {
    if (id == no_row || prompt() == Prompt::skill || prompt() == Prompt::patient) return;
    if (prompt() == Prompt::member) hero_ = static_cast<HeroId>(id);
    show_figures(party().stats(hero_));
}

void PartyScreen::look_at(uint16_t id) {
    if (prompt() == Prompt::skill) {
        desk().say(desk().word(tables()[static_cast<SkillId>(id)].description));
    } else if (prompt() == Prompt::patient) {
        desk().say(desk().caption_phrase().fill(desk().word(RpgWord::for_whom), desk().name(skill_)).text());
    }
}

void PartyScreen::pick(uint16_t id) {
    if (prompt() == Prompt::member) {
        hero_ = static_cast<HeroId>(id);
        if (has_skills() || place() > 0) ask(Prompt::member_action, member_actions.size());
        return;
    }
    if (prompt() == Prompt::member_action) {
        if (static_cast<RpgWord>(id) == RpgWord::skills) return ask_for_skill();
        party().swap_places(place() - 1, place());
        return ask_for_member(Prompt::member);
    }
    if (prompt() == Prompt::skill) {
        skill_ = static_cast<SkillId>(id);
        return ask(Prompt::patient, party().members().size());
    }
    if (!party().cast(hero_, skill_, static_cast<HeroId>(id))) return refuse(id);
    desk().play(tables()[skill_].deed.sound);
    return party()[hero_].energy >= tables()[skill_].cost ? ask(Prompt::patient, party().members().size(), id) : back();
}

void PartyScreen::refuse(uint16_t /*id*/) {
    if (prompt() == Prompt::patient) desk().say(desk().word(RpgWord::no_effect));
}

void PartyScreen::back() {
    if (prompt() == Prompt::member) return close();
    prompt() == Prompt::patient ? ask_for_skill() : ask_for_member(Prompt::member);
}

void EquipmentScreen::show(Screens& /*screens*/) {
    hero_ = HeroId::none;
    ask_for_member(Prompt::wearer);
}

void EquipmentScreen::offer(size_t candidate) {
    if (prompt() == Prompt::wearer) return offer_member(candidate);
    if (prompt() == Prompt::slot) {
        const format::Slot slot = format::all_slots[candidate];
        const bool is_bare = worn(slot) == format::no_item;
        return desk().list.add(slot, is_bare ? desk().word(RpgWord::weapon, slot) : desk().name(worn(slot)),
                               is_bare ? "-" : "");
    }
    if (candidate == tables().goods.size()) return desk().list.add(format::no_item, desk().word(RpgWord::bare));
    const auto item = static_cast<ItemId>(candidate);
    if (tables()[item].slot == slot_ && party().suits(hero_, item) && (item == worn(slot_) || party().has_spare(item)))
        desk().list.add(item, desk().name(item));
}

void EquipmentScreen::lay_out() {
    open_left_list(prompt() == Prompt::wearer ? ""
                   : prompt() == Prompt::slot ? desk().name(hero_)
                                              : desk().word(RpgWord::weapon, slot_));
}

void EquipmentScreen::show_beside(uint16_t id) {
    if (desk().list.rows().empty()) return;
    if (prompt() == Prompt::wearer) hero_ = static_cast<HeroId>(id);
    show_figures(
        party().stats_with(hero_, prompt() == Prompt::gear ? slot_ : format::Slot::none, static_cast<ItemId>(id)));
}

void EquipmentScreen::pick(uint16_t id) {
    if (prompt() == Prompt::wearer) hero_ = static_cast<HeroId>(id);
    if (prompt() == Prompt::wearer) return ask(Prompt::slot, format::all_slots.size());
    if (prompt() == Prompt::slot) {
        slot_ = static_cast<format::Slot>(id);
        const size_t candidates = tables().goods.size() + 1;
        return worn(slot_) == format::no_item ? ask(Prompt::gear, candidates)
                                              : ask(Prompt::gear, candidates, worn(slot_));
    }
    party().equip(hero_, slot_, static_cast<ItemId>(id));
    desk().play(RpgSound::equip);
    back();
}

void EquipmentScreen::back() {
    if (prompt() == Prompt::wearer) return close();
    prompt() == Prompt::gear ? ask(Prompt::slot, format::all_slots.size(), slot_) : ask_for_member(Prompt::wearer);
}

}  // namespace cw::story
