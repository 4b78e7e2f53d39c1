#pragma once

#include "engine/story/rpg/screens/list_screen.hpp"

namespace cw::story {

// What the player carries, to read about and to use.
class ItemScreen final : public ListScreen {
public:
    void show(Screens& screens) override;

private:
    void offer(size_t candidate) override;
    void lay_out() override { open_usual_list(); }
    void show_beside(uint16_t /*id*/) override { desk().show_purse(); }
    void look_at(uint16_t id) override;
    void pick(uint16_t id) override;
    void refuse(uint16_t id) override;
    void back() override;

    void run_node();

    ItemId item_{};
};

}  // namespace cw::story
