#pragma once

#include "engine/story/rpg/screens/desk.hpp"

namespace cw::story {

// A screen that asks one list after another. Text is slow to print, so a list is gathered over several ticks, and each
// of its boxes is drawn in a tick of its own.
class ListScreen : public Screen {
public:
    void attach(Desk& desk) { desk_ = &desk; }

    void update(Screens& screens) override;
    const Menu* focus() const override { return progress_ == Progress::open ? &desk_->menu : nullptr; }

protected:
    ~ListScreen() = default;

    // offer() is called for each of the candidates, then lay_out(); then, as after each move of the cursor, the two for
    // a row.
    void ask(Prompt prompt, size_t candidates) { start_asking(prompt, candidates, std::nullopt); }
    // The cursor starts on that row, if there still is one.
    template <class Id>
    void ask(Prompt prompt, size_t candidates, Id selected) {
        start_asking(prompt, candidates, static_cast<uint16_t>(selected));
    }

    // Adds a row to the desk's list, or none.
    virtual void offer(size_t candidate) = 0;
    // Calls open_list().
    virtual void lay_out() = 0;
    // These fill the box at the right, and the caption. In an empty list only the first is called, with no_row.
    static constexpr uint16_t no_row = 0xFFFF;
    virtual void show_beside(uint16_t /*id*/) {}
    virtual void look_at(uint16_t /*id*/) {}
    virtual void pick(uint16_t id) = 0;
    virtual void refuse(uint16_t /*id*/) {}
    virtual void change(int /*by*/) {}
    virtual void back() = 0;

    void open_list(BoxPlace place, int most_tiles, std::string_view title = {});
    // At the left below the caption, with tiles left for that and the purse.
    void open_usual_list();
    void stop_asking();
    void close();

    void offer_word(RpgWord word, bool enabled = true) const { desk_->list.add(word, desk_->word(word), {}, enabled); }
    void offer_item(ItemId item, int count, bool enabled) const;
    void offer_skill(SkillId skill, bool enabled) const;
    // With the hero's health, or energy if that is what `deed` gives.
    void offer_patient(HeroId hero, const format::Deed& deed) const;

    Desk& desk() const { return *desk_; }
    Party& party() const { return desk_->party(); }
    const format::Rpg& tables() const { return desk_->tables(); }
    Prompt prompt() const { return prompt_; }

private:
    enum class Progress : uint8_t { idle, gathering, drawing, trimming, open };

    void start_asking(Prompt prompt, size_t candidates, std::optional<uint16_t> selected);
    void gather();
    void draw();
    void trim();
    void react(MenuEvent event);
    uint16_t selection() const { return desk_->list.id(desk_->menu.cursor()); }

    Desk* desk_ = nullptr;
    Prompt prompt_ = Prompt::none;
    Progress progress_ = Progress::idle;
    bool side_is_due_ = false;
    bool caption_is_due_ = false;
    size_t next_candidate_ = 0;
    size_t candidates_ = 0;
    std::optional<uint16_t> selected_;
};

}  // namespace cw::story
