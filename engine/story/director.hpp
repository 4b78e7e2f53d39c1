// Decides what happens: runs the scripts, starts them from the player's deeds, and changes the map.
// Its parts: director.cpp runs scripts, waiting.cpp their waits, commands.cpp what each command does, warps.cpp the
// change of map, player.cpp the player, conditions.cpp reading the `when`s, beginnings.cpp new and saved games,
// skimming.cpp those that the tool starts. Flow says what follows on what.
#pragma once

#include <array>
#include <optional>

#include "engine/audio/audio.hpp"
#include "engine/input/buttons.hpp"
#include "engine/script/machine.hpp"
#include "engine/story/camera_rig.hpp"
#include "engine/story/conditions.hpp"
#include "engine/story/conversation.hpp"
#include "engine/story/cutscene_rules.hpp"
#include "engine/story/externals.hpp"
#include "engine/story/flow.hpp"
#include "engine/story/inventory.hpp"
#include "engine/story/rpg/adventure.hpp"
#include "engine/story/saving/saving.hpp"
#include "engine/story/scenery.hpp"
#include "engine/story/screens/menus.hpp"
#include "engine/story/steering.hpp"

namespace cw::story {

// One running script, and what it is waiting for.
struct Thread {
    enum class Wait : uint8_t {
        start,
        nothing,
        frames,
        saying,  // a line that was work enough for one tick
        line,
        asking,  // while the options are gathered
        choice,
        name,
        button,
        warp,
        errand,
        animation,
        emote,
        actor,
        pan,
        fade,
        shake,
        external,
        screen,
        all,
        ending  // while the conditions are read
    };

    Wait wait = Wait::start;  // it is not running
    ActorIndex owner{};       // `self`, or none
    ActorIndex subject{};     // of a wait for an actor
    int32_t amount = 0;       // frames, button bits, or the HostId of the game's own command
    ActorSet directed;        // actors that it has started on something
};

// The actors whom a background script has started on something since the main script began to wait for them. That is
// not waited for, or a script that keeps an actor busy would hold the player for ever.
struct Renewals {
    ActorSet walks;
    ActorSet animations;
    ActorSet emotes;
};

// What is too large for IWRAM, and is not needed in a frame in which nothing happens.
struct Backstage {
    script::Machine machine;
    Host* host;
    ConditionReader conditions;
    ConditionBits first_conditions;  // of the first map at power-on, for the title screen
    Conversation conversation;
    Inventory inventory;
    Screens screens;
    Menus menus;
    Saving saving;
    Adventure adventure;
    Renewals renewals;
    std::optional<Thread> interrupted;      // the main script, while an aside has its place
    std::array<Thread, cast_size> threads;  // the main script, then one for each actor with a script
};

// The singletons that the director works with.
struct Crew {
    Stage* stage;
    Steering* steering;
    Backstage* backstage;
    CameraRig* rig;
    Scenery* scenery;
    Camera* camera;
    const Buttons* buttons;
    Audio* audio;
};

class Director {
public:
    void start_game(const Crew& crew, Host& host, Panel& panel);

    // The steps of a tick, in their order.
    void run_scripts() {
        if (is_holding_player_ || background_threads_ > 0) advance();
    }
    // For a player who is free and standing.
    void control_player(const Buttons& buttons, Stage& stage) {
        if (buttons.pressed_bits() != 0 && press(stage.player().actor)) return;
        // Down wins over up, up over left, and left over right.
        const uint32_t pad = buttons.held_bits() >> index_of(Button::right) & 15;
        if (pad == 0) return;
        const Direction way = pad >= 8   ? Direction::down
                              : pad >= 4 ? Direction::up
                              : pad >= 2 ? Direction::left
                                         : Direction::right;
        const format::Speed speed = buttons.held(Button::b) ? stage.story().run_speed : stage.story().walk_speed;
        is_own_step_ = false;
        if (!stage.try_plain_step(way, speed)) walk(stage.player(), way, speed);
    }
    void update_dialogue() {
        if (is_holding_player_) update_screens_and_dialogue();
    }
    void arrive(const Actor& player) {
        if (is_own_step_) act_on_cell(player);
    }
    void watch(Actor& lookout, const Actor& player);

    // Gives the number of ticks before this one.
    uint32_t end_tick() { return ticks_++; }

    uint32_t ticks() const { return ticks_; }
    // A script runs, a screen is open, the map is changing, or the player is locked.
    bool is_holding_player() const { return is_holding_player_; }

    // A locked player can neither walk nor talk, even between scripts.
    void set_player_locked(bool is_locked);

    // Runs a node from the next tick on, as if `owner` had been talked to. The player must not be held.
    void start_script(NodeId node, ActorIndex owner = ActorIndex::none, Caller caller = {});

    bool can_start_script() const { return !is_holding_player_ && !crew_.backstage->host->is_serving(); }
    // C++ has changed a variable or an item.
    void notice_changes();

    script::Result call(format::Function function, const script::Arguments& arguments) const;
    // What a name in the running script stands for. An actor who is not of this map is none, and such a place panics.
    ActorIndex find_actor(NameId name) const;
    Cell find_place(format::Spot spot) const { return locate(*running_thread_, spot).cell; }

    // For the engine's screens and saves.
    void ask_for_pause();
    void note_screens();
    void seed_chance();
    // Stops all scripts, and gives their variables their first values. Go on with one of the next three, in the dark.
    void clear_game();
    void start_new_game();
    void resume(const format::Destination& destination, Cell arrival, const ConditionBits& conditions);
    ConditionBits conditions_of(MapId map) const;  // all at once
    void show_first_map();                         // without the player or any script
    // The cell at which the player came to this map.
    Cell arrival() const { return arrival_; }

    // For a game that the tool starts in the middle. The main script runs without lines, waits or screens, and with
    // only those commands that serve the purpose. Gives whether it has ended.
    enum class Skimming : bool { for_stage, for_state };
    bool skim(Skimming purpose, int32_t budget);
    // Once the values are again as they were.
    void end_skimming();

    // For battles. An aside is a node that runs while a screen stays open, in the main script's place.
    void start_aside(NodeId node);
    bool is_aside() const { return crew_.backstage->interrupted.has_value(); }
    // Gives up the main script, in the dark, for this node. With none the player is back where they entered the map.
    void suffer_defeat(NodeId node);

private:
    static constexpr int32_t script_budget = 20'000;  // cycles a tick
    static constexpr int32_t no_limit = INT32_MAX / 2;

    Thread& main_thread() const { return crew_.backstage->threads[0]; }
    bool script_is_running() const { return main_thread().wait != Thread::Wait::start; }
    script::ThreadId id_of(const Thread& thread) const {
        return shows_screen_ && is_aside() ? aside_thread()
                                           : static_cast<script::ThreadId>(&thread - crew_.backstage->threads.data());
    }
    static script::ThreadId aside_thread();
    void end_aside();

    void switch_on();
    [[gnu::noinline]] void hand_over();
    void skim_command(Skimming purpose, const script::Command& command, int32_t& budget);
    void overlook_the_player() const;
    void pause_after_step();
    void save_if_asked();
    void update_screens_and_dialogue() const;

    void advance();
    void run_background(int32_t budget);
    void run(Thread& thread, int32_t& budget);
    Thread::Wait say() const;
    Thread::Wait ask(const Thread& thread);
    bool is_ready(Thread& thread);
    bool has_settled(Thread& thread);
    void begin_script(NodeId node, ActorIndex owner);
    void carry_out(Flow::Next next);
    void end_script(int32_t& budget);
    void act_after_script();
    void restore_the_player() const;
    void update_hold();

    void warp(const format::Destination& destination);
    void enter(format::Destination destination, const ConditionBits& conditions);
    void set_stage(const format::Destination& destination) const;
    void set_stage(const format::Destination& destination, const ConditionBits& conditions) const;

    // Conditions that the budget does not reach are read in the following ticks, in which no script runs.
    enum class Reading : uint8_t { nothing, this_map, next_map };
    void refresh_conditions(int32_t& budget);
    void refresh_conditions();  // at once
    void take_warp(int32_t& budget);
    void go_on_reading(int32_t& budget);
    void apply_conditions(const ConditionBits& conditions);
    void match_background_scripts(const Ground* before);

    void execute(Thread& thread, const script::Command& command, int32_t& budget);
    Thread::Wait perform_external(Thread& thread, const script::Command& command);
    Thread::Wait execute(Thread& thread, format::Command command, const script::Arguments& arguments);
    Thread::Wait direct_actor(Thread& thread, format::Command command, const script::Arguments& arguments);
    bool is_here(NameId name) const;
    [[noreturn]] void miss(const Thread& thread, NameId name) const;
    ActorIndex actor_named(const Thread& thread, NameId name) const;
    Target locate(const Thread& thread, format::Spot spot) const;

    bool press(const Actor& player);
    void walk(const Body& player, Direction way, format::Speed speed);
    void walk_off_the_edge(const Actor& player);
    void act_on_cell(const Actor& player);

    bool is_holding_player_ = false;
    bool is_locked_ = false;
    bool is_own_step_ = false;  // the player's step is by the buttons, and its cell may have a zone
    bool shows_screen_ = false;
    bool pause_is_pending_ = false;
    bool save_is_pending_ = false;
    bool is_seeded_ = false;
    bool question_is_pending_ = false;  // it is shown together with its options
    Reading reading_ = Reading::nothing;
    uint8_t background_threads_ = 0;
    uint8_t next_background_ = 0;
    uint32_t ticks_ = 0;
    uint32_t first_push_ = 0;  // the ticks between which the player has walked against something
    uint32_t last_push_ = 0;
    Cell arrival_;
    Crew crew_{};
    const Thread* running_thread_ = nullptr;  // or the last that ran
    std::optional<format::Destination> warp_;
    Flow flow_;
};

}  // namespace cw::story
