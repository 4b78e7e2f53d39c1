// The pause menu's screens about one hero at a time: a list at the left, and that hero's figures at the right.
#pragma once

#include "engine/story/rpg/screens/list_screen.hpp"

namespace cw::story {

class HeroScreen : public ListScreen {
public:
    void add_sprites(SpriteRenderer& renderer, Point camera) override;

protected:
    ~HeroScreen() = default;

    void ask_for_member(Prompt prompt) { ask(prompt, party().members().size(), hero_); }
    void offer_member(size_t place) const;
    void open_left_list(std::string_view title = {});
    // Where `changed` differs from the hero's stats, both are shown.
    void show_figures(const format::Stats& changed);

    HeroId hero_{};
};

class PartyScreen final : public HeroScreen {
public:
    void show(Screens& screens) override;

private:
    void offer(size_t candidate) override;
    void lay_out() override;
    void show_beside(uint16_t id) override;
    void look_at(uint16_t id) override;
    void pick(uint16_t id) override;
    void refuse(uint16_t id) override;
    void back() override;

    size_t place() const;
    bool has_skills() const { return !tables()[hero_].lessons.empty(); }
    void ask_for_skill() { ask(Prompt::skill, tables()[hero_].lessons.size(), skill_); }

    SkillId skill_{};
};

class EquipmentScreen final : public HeroScreen {
public:
    void show(Screens& screens) override;

private:
    void offer(size_t candidate) override;
    void lay_out() override;
    void show_beside(uint16_t id) override;
    void pick(uint16_t id) override;
    void back() override;

    ItemId worn(format::Slot slot) const { return party()[hero_].equipment[index_of(slot)]; }

    format::Slot slot_{};
};

}  // namespace cw::story
