#pragma once

#include "engine/format/saved_state.hpp"
#include "engine/menu/menu_rows.hpp"
#include "engine/save/save_store.hpp"
#include "engine/story/screens/screen.hpp"

namespace cw::story {

// Saving and loading, as the player sees them.
class SlotScreen final : public Screen {
public:
    enum class Purpose : uint8_t {
        save,
        save_for_script,  // shows nothing if the game has a slot of its own or one is empty, and all goes well
        load,
        load_or_begin,  // in a game with no title screen, whose newest save cannot be read
    };

    void open(Screens& screens, Purpose purpose);

    void show(Screens& screens) override;
    void update(Screens& screens) override;
    const Menu* focus() const override { return step_ == Step::working ? nullptr : &menu_; }

private:
    enum class Step : uint8_t { choosing, asking, working, telling_of_success, telling_of_failure };

    [[nodiscard]] bool saves() const { return purpose_ <= Purpose::save_for_script; }
    void list_slots(Screens& screens);
    void pick(Screens& screens);
    void start_work(Screens& screens);
    void end_work(Screens& screens, bool succeeded);

    Purpose purpose_ = Purpose::save;
    Step step_ = Step::choosing;
    int slot_ = 0;
    bool has_shown_list_ = false;
    Menu menu_;
    MenuRows<SaveStore::slot_count + 1, SaveStore::slot_count * (2 * format::longest_slot_word + 16)> rows_;
};

}  // namespace cw::story
