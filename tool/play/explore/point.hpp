// Where a game stands, but for its variables: the player's place, the running scripts, and what comes next.
#pragma once

#include <bitset>
#include <utility>
#include <vector>

#include "engine/story/flow.hpp"
#include "tool/play/explore/variables.hpp"

namespace cw::tool::explore {

// What the player does or meets. Walking is none.
struct Deed {
    enum class Kind : uint8_t {
        none,
        talk,       // subject: an ActorIndex
        notice,     // the same, of a lookout
        wait,       // the same, whose background script goes on
        press,      // subject: the index of a zone, as for the next three
        trigger,    //
        warp,       // or an edge
        encounter,  // detail: the BattleId
        button,     // subject: the Button
        use,        // subject: an ItemId, as for the next three
        spend,      // in a battle
        buy,        //
        sell,       //
        leave_shop,
        option,  // subject: its LineId; detail: its place in the menu
        type,    // subject: the text; detail: whether any other would do as well
        win,     // subject: a BattleId, as for the next three
        lose,    //
        flee,    //
        turn,    //
        weaken,  // subject: an EnemyId, as for the next
        fell,    //
        drop,    // subject: an ItemId; detail: whether it is dropped
        chance,  // subject: the address of the code; detail: the number that comes up, or no_number
    };
    static constexpr int32_t no_number = INT32_MIN;

    Kind kind = Kind::none;
    uint32_t subject = 0;
    int32_t detail = 0;
    MapId map{};
    Cell cell{};  // the player's, or the one beyond the edge
    Facing facing = Facing::any;

    bool is_of_a_map() const { return kind <= Kind::encounter; }
    bool is_by_chance() const { return kind == Kind::drop || kind == Kind::encounter; }
    // A notice, trigger or warp with this detail needs no step: it follows a script or an arrival.
    bool follows_on() const {
        return detail != 0 && (kind == Kind::notice || kind == Kind::trigger || kind == Kind::warp);
    }
};

struct Task {
    // Roughly in the order in which they follow each other.
    enum class Kind : uint8_t {
        begin,
        step,  // in the point's facing
        cross_edge,
        press,
        talk_to_roamer,  // subject: an ActorIndex; detail: the index of its stance, or -1 for a follower
        talk,            // subject: an ActorIndex, as for the next four
        wait,
        slip_past,
        notice,  // detail: whether the player has just stepped
        lose_track,
        use,  // subject: an ItemId
        encounter,
        act_on_cell,
        run,          // the last of the threads
        add,          // subject: a Variable; detail: the amount
        even_views,   // subject: the address of a `pick`
        shop,         // subject: a ShopId
        buy,          // subject: an ItemId; detail: its price
        afford,       // the same
        sell,         // subject: an ItemId
        pocket,       // the same
        single_blow,  // subject: an EnemyId
        announce,     // subject: a Deed's; detail: its kind
        refuse,
        spend,   // subject: an ItemId
        hook,    // subject: a NodeId
        drop,    // subject: an ItemId
        battle,  // detail: whether it is beginning
        defeat,  // subject: the BattleId
        end_script,
        put_back,
        forget,         // subject: a MapId; detail: the first of its variables that is left
        evaluate,       // subject: a MapId; detail: the first When that is left
        refresh,        // the same, only of those that may have changed
        restage,        // subject: an ActorIndex whose condition has changed
        find_entrance,  // among several of one name; subject: the Facing that was asked for
        arrive,         // subject: whether a defeat has led here
        go_on,          // after a script
        watch,          // subject: the first lookout that is left; detail: whether the player has just stepped
        stand,
        // These never end.
        ending,
        crash,      // subject: its text; detail: the address of the code
        uncharted,  // the search cannot follow
    };

    Kind kind{};
    uint32_t subject = 0;
    int32_t detail = 0;
    bool operator==(const Task&) const = default;
};

struct Setting {
    Variable variable;
    Value value;
    bool operator==(const Setting&) const = default;
};

struct Thread {
    enum class Role : uint8_t { main, aside, condition, background };

    uint32_t address = 0;
    Role role{};
    ActorIndex owner = ActorIndex::none;
    Variable result = Variable::none;  // where a condition's truth goes
    std::vector<Value> stack{};
    std::vector<Setting> own{};  // its copies of format::Node::own_variables
    // A menu is gone through option by option, so that its conditions are not multiplied out.
    int16_t options = 0;
    int16_t chosen = -1;
    bool has_passed_over = false;
    bool operator==(const Thread&) const = default;
};

struct Fight {
    BattleId id{};
    uint8_t fallen = 0;  // a bit for each enemy
    uint8_t weakened = 0;
    bool is_on = false;
    bool is_called_off = false;
    bool operator==(const Fight&) const = default;
};

struct Point {
    // The player is free, somewhere in the room of `cell`.
    bool is_at_rest() const { return agenda.empty() && writes.empty(); }
    bool is_final() const { return !agenda.empty() && agenda.back().kind >= Task::Kind::ending; }
    Direction way() const { return direction_or(facing, Direction::down); }
    void then(Task::Kind kind, auto subject, int32_t detail = 0) {
        agenda.push_back({kind, static_cast<uint32_t>(subject), detail});
    }
    void then(Task::Kind kind) { agenda.push_back({kind}); }
    bool operator==(const Point&) const = default;

    MapId map{};
    Cell cell;
    Facing facing = Facing::any;  // any: the cell only stands for its room
    NodeId root = NodeId::none;   // with which the running script began
    story::Flow flow;
    Fight fight;
    std::bitset<format::most_actors> seen_by;
    std::vector<Task> agenda;  // the last comes first
    std::vector<Thread> threads;
    std::vector<Setting> writes;  // that come before the agenda
    std::vector<Setting> known;   // what the next task has read already
};

// One try at a point's next task. A task that reads what is not known yet is tried again for each value, and so must
// change nothing else but for what holds whatever that value is.
class Turn {
public:
    struct Fork {
        Point point;
        Deed deed;
    };

    Turn(const Variables& variables, Point from, const Setting* given)
        : point(std::move(from)), variables_(variables), known_(std::exchange(point.known, {})), given_(given) {}

    // A variable that is not kept may be anything.
    Value read(Variable variable);
    uint32_t word(Variable variable) { return read(variable).word; }
    void write(Point& at, Variable variable, const Value& value) const {
        if (variables_.keeps(variable)) at.writes.push_back({variable, value});
    }
    void write(Variable variable, const Value& value) { write(point, variable, value); }

    // Each gives a copy of the point as one of the ways on, which is good until the next call.
    // The player or chance can bring about each choice.
    Point& choice(Deed::Kind kind = Deed::Kind::none, uint32_t subject = 0, int32_t detail = 0);
    // One of the guesses is right, and the search cannot tell which.
    Point& guess(Doubt why);
    // The choice that has led here could not be made.
    void refuse() { is_refused = true; }

    bool lacks() const { return lacking != Variable::none; }

    Point point;
    std::vector<Fork> forks;
    std::optional<Doubt> doubt;
    Variable lacking = Variable::none;
    bool has_read_given = false;
    bool is_refused = false;

private:
    const Variables& variables_;
    std::vector<Setting> known_;
    const Setting* given_;
};

}  // namespace cw::tool::explore
