// What comes after a Point. It takes the Director's place, with time left out and only as much known as has been read.
// The game's own rules are the engine's: its machine, Flow, Ground, PathFinder and Party.
// Its parts: rules.cpp the flow of scripts and maps, standing.cpp the map as it stands, walking.cpp the player,
// instructions.cpp, groups.cpp and side_threads.cpp the scripts, cutscenes.cpp the commands for actors, trading.cpp and
// battles.cpp the party.
#pragma once

#include <map>
#include <memory>

#include "engine/story/path_finder.hpp"
#include "tool/play/explore/floor.hpp"
#include "tool/play/explore/point.hpp"
#include "tool/play/explore/stepper.hpp"

namespace cw::tool::explore {

// What scripts have made of an actor since the map was entered.
struct Standing {
    enum class Presence : uint8_t { by_condition, shown, hidden };
    enum class Gait : uint8_t { own, following, left_behind };  // the last two are somewhere near the player

    Cell cell;
    Direction facing{};
    Presence presence{};
    Gait gait{};
};

// Rooms are cut before a search knows where scripts send actors, so it is run again until it finds no more.
struct Stances {
    std::map<MapId, std::set<Stance>> by_map;
    bool are_final = false;  // the search is not to follow an actor to any other
};

// What has been come to in any state.
struct Coverage {
    std::vector<bool> addresses;
    std::vector<bool> maps;
};

class Rules {
public:
    Rules(const Game& game, const Usage& usage, Variables& variables, Stances stances);

    static Point beginning() { return {.agenda = {{Task::Kind::begin}}}; }
    // The point is not final, and has no writes.
    void advance(Turn& turn);

    const Game& game() const { return game_; }
    Variables& variables() const { return variables_; }
    const Floor& floor(MapId map);
    const Coverage& coverage() const { return coverage_; }
    // Those that it was given, and those that it has found.
    const Stances& stances() const { return found_stances_; }

private:
    class Walkway;

    void perform(Turn& turn, const Task& task);
    void begin_game(Turn& turn);
    void begin_script(Point& point, NodeId node, ActorIndex owner) const;
    void begin_talk(Point& point, NodeId node, ActorIndex owner);
    void go_on_after_script(Turn& turn);
    void carry_out(Turn& turn, story::Flow::Next next, bool has_stepped);
    void warp(Point& point, const format::Destination& destination, bool after_defeat = false);
    void find_entrance(Turn& turn, Facing facing) const;
    void arrive(Turn& turn, bool after_defeat);
    void forget(Turn& turn, MapId map, size_t first);
    void evaluate(Turn& turn, const Task& task);
    bool may_have_changed(const Point& point, uint32_t condition) const;
    void note_truth(Turn& turn, Variable variable, const Value& truth);
    void restage(Turn& turn, ActorIndex actor);
    void end_thread(Turn& turn);
    void resume_background(Turn& turn, ActorIndex actor);
    void pause_background(Turn& turn);
    Thread side_thread(NodeId node, Thread::Role role, ActorIndex owner) const;
    // As the running thread sees them.
    static Value read_stored(Turn& turn, uint32_t slot);
    void write_stored(Turn& turn, uint32_t slot, const Value& value);
    bool minds_the_cell(NodeId node) const;
    static void end_with(Point& point, Task task);
    static void leave_the_chart(Turn& turn, Doubt why);

    void offer_deeds(Turn& turn);
    void offer_deeds_from_anywhere(Turn& turn);
    void step(Turn& turn);
    void walk_off_the_edge(Turn& turn);
    void cross_edge(Turn& turn, size_t edge);
    void press(Turn& turn);
    std::vector<ActorIndex> talkers_at(Turn& turn, Cell cell);
    void talk(Turn& turn, ActorIndex actor);
    void talk_to_roamer(Turn& turn, ActorIndex actor, int stance);
    void act_on_cell(Turn& turn);
    void watch(Turn& turn, size_t first, bool has_stepped);
    bool sees(Turn& turn, ActorIndex lookout);
    void stand(Turn& turn);
    void blur(Point& point);
    static void free_the_player(Point& point, bool has_stepped = false);

    bool holds(Turn& turn, MapId map, format::When when) const;
    // It reads each condition when it first needs it.
    auto ground_of(Turn& turn, MapId map) const {
        return story::GroundBy(game_.level(map),
                               [this, &turn, map](format::When when) { return holds(turn, map, when); });
    }
    Standing standing_of(Turn& turn, ActorIndex actor) const;
    void set_standing(Turn& turn, Point& point, ActorIndex actor, Standing standing);
    bool is_present(Turn& turn, ActorIndex actor) const;
    bool may_be_waiting(Turn& turn, ActorIndex actor);
    bool stands_at(Turn& turn, ActorIndex actor, Cell cell) const;
    ActorIndex blocker_at(Turn& turn, Cell cell, ActorIndex ignored = ActorIndex::none);
    const format::Actor& record_of(const Point& point, ActorIndex actor) const {
        return game_.level(point.map).actors[index_of(actor)];
    }

    void run_instruction(Turn& turn);
    void run_on_machine(Thread& thread, const Code& code);
    void calculate(Turn& turn, const Code& code);
    void call_builtin(Turn& turn, const Code& code);
    static void roll(Turn& turn, const Value& range, bool is_whole);
    void call_function(Turn& turn, const Code& code);
    void store(Turn& turn, const Code& code);
    void test_variable(Turn& turn, const Code& code);
    void jump(Turn& turn, const Code& code);
    void run_command(Turn& turn, const Code& code, const std::vector<Value>& arguments);
    bool read_string(Turn& turn, Value& string);
    static bool settle_truth(Turn& turn, size_t depth);
    static Point& fork_for(Turn& turn, const Value& cause, int32_t number);
    void add_option(Turn& turn, const Code& code);
    static void close_menu(Turn& turn, const Code& code);
    void consider_offer(Turn& turn, const Code& code);
    void pick_offer(Turn& turn, const Code& code);
    void even_views(Turn& turn, uint32_t pick);
    void ask_name(Turn& turn, Variable variable, int letters);

    ActorIndex find_actor(Turn& turn, NameId name) const;
    ActorIndex actor_named(Turn& turn, NameId name) const;
    [[noreturn]] void miss(const Point& point, NameId name) const;
    story::Target locate(Turn& turn, format::Spot spot) const;
    void direct_actor(Turn& turn, format::Command command, const std::vector<Value>& arguments);
    void move_actor(Turn& turn, format::Command command, ActorIndex actor, const std::vector<Value>& arguments);
    Pose pose_of(Turn& turn, ActorIndex actor) const;
    Pose walk(Turn& turn, ActorIndex actor, const story::Target& target);

    void add(Turn& turn, Variable variable, const Value& amount) const;
    void trade(Turn& turn, format::Command command, const std::vector<Value>& arguments);
    void offer_wares(Turn& turn, ShopId shop) const;
    void buy(Turn& turn, const Task& task) const;
    void sell(Turn& turn, const Task& task) const;
    Value strength_of(format::Function function, HeroId hero) const;
    void join(Turn& turn, HeroId hero) const;
    void use(Turn& turn, ItemId item);
    static void when_enough(Turn& turn, const Value& has, int needed, const Deed& deed);

    void begin_battle(Turn& turn, Point& point, BattleId battle) const;
    void meet(Turn& turn) const;
    void fight(Turn& turn, bool is_beginning) const;
    bool has_party(Turn& turn) const;
    void begin_turn(Point& point) const;
    void offer_blows(Turn& turn, size_t place) const;
    void end_battle(Turn& turn, Point& point, format::Outcome outcome) const;
    void suffer_defeat(Turn& turn, BattleId battle) const;
    void put_back(Turn& turn);
    void hook(Point& point, format::HookId id) const;

    const Game& game_;
    const Usage& usage_;
    Variables& variables_;
    Stances stances_;
    Stances found_stances_;
    Stepper stepper_;
    std::map<MapId, Floor> floors_;
    std::vector<Thread> paused_threads_;
    std::unique_ptr<story::PathFinder> finder_ = std::make_unique<story::PathFinder>();
    Coverage coverage_;
};

}  // namespace cw::tool::explore
