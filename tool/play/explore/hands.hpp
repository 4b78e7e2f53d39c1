// Does deeds on the ROM, by scenario steps. Only those that succeed are kept, so they play the same again.
#pragma once

#include <deque>

#include "tool/bake/build.hpp"
#include "tool/play/explore/rules.hpp"
#include "tool/play/scenario/playthrough.hpp"

namespace cw::tool::explore {

class Hands {
public:
    // Each attempt has other luck, and does some things in another way. All but `attempt` must outlive it.
    Hands(const Game& game, Rules& rules, const BuiltGame& built, int attempt);

    // These throw scenario::Failure. Each goes on until the player is free or the game has ended.
    void begin(std::deque<Deed> deeds);
    void perform(std::deque<Deed> deeds);
    // Walks to and fro through random battles.
    void train(const Deed& encounter);
    // Fills the heroes' empty slots with what there is to wear.
    void dress();

    const scenario::Playthrough& game() const { return playthrough_; }
    // What the ROM has in a variable, if it shows that.
    std::optional<Value> observe(Variable variable) const;
    // The battle that was last lost in an attempt to win it, if any has been since this was last asked.
    std::optional<Deed> take_defeat() { return std::exchange(defeat_, std::nullopt); }
    std::string scenario();

private:
    bool attempt(const std::string& step);
    void require(const std::string& step);
    void press(std::string_view button);

    bool set_off(const Deed& deed);
    bool try_to_go(std::string_view op, const std::string& place);
    bool step_into(Pose pose);
    bool go_to(Cell cell);
    bool is_watched() const;
    bool go_unseen(Cell cell);
    bool take_pose(Pose pose);
    bool talk(const Deed& deed);
    bool step_on(const Deed& deed);
    bool pace(const Deed& encounter, int battles, bool fights_them);

    void see_it_through(std::deque<Deed>& deeds);
    void choose(std::optional<Deed> deed);
    void fight(std::deque<Deed>& deeds);
    void shop(std::deque<Deed>& deeds);
    void type(std::optional<Deed> deed);
    bool type(std::string_view text, int columns);

    const format::DebugBlock& state() const { return playthrough_.state(); }
    std::string item_name(size_t item) const;

    const Game& game_;
    Rules& rules_;
    int attempt_;
    SourceFile debug_json_;
    Emulator emulator_;
    scenario::StoryNames names_;
    scenario::Playthrough playthrough_;
    Emulator::Moment moment_;
    std::vector<std::string> steps_;
    std::string last_failure_;
    std::optional<Deed> defeat_;
    size_t guesses_ = 0;
};

}  // namespace cw::tool::explore
