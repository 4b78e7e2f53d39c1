#pragma once

#include "engine/story/rpg/screens/battle_view.hpp"
#include "engine/story/rpg/screens/list_screen.hpp"

namespace cw::story {

// Asks what a hero will do in a battle, and to whom. The battle screen shows and updates it.
class ActionPicker final : public ListScreen {
public:
    void begin_battle(const Battle& battle, BattleView& view);

    void show(Screens& screens) override;
    void update(Screens& screens) override;

    // Nothing while the player is choosing.
    std::optional<Action> picked() const { return has_picked_ ? std::optional(action_) : std::nullopt; }

private:
    void offer(size_t candidate) override;
    void lay_out() override;
    void look_at(uint16_t id) override;
    void pick(uint16_t id) override;
    void back() override;

    HeroId hero() const { return battle_->hero(battle_->actor()); }
    void ask_for_command(Action::Kind selected);
    void ask_for_means();
    void ask_for_target();
    void aim(size_t index);
    void update_aim(Screens& screens);
    void stop_aiming();

    const Battle* battle_ = nullptr;
    BattleView* view_ = nullptr;
    Action action_;
    bool has_picked_ = false;
    Seats targets_;  // while aiming
    size_t aimed_ = 0;
};

}  // namespace cw::story
