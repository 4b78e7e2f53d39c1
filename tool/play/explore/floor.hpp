// A map cut into rooms. A room is cells between which the player can always walk to and fro with nothing happening, so
// the search need not know on which of them they are. A cell where anything may happen or change is a room of its own.
#pragma once

#include <set>
#include <unordered_map>
#include <vector>

#include "engine/story/cutscene_rules.hpp"
#include "engine/story/ground.hpp"
#include "tool/play/explore/game.hpp"

namespace cw::tool::explore {

// Where an actor may come to stand. Only a lookout's facing is kept.
struct Stance {
    ActorIndex actor;
    int16_t x;
    int16_t y;
    Direction facing;

    Cell cell() const { return {x, y}; }
    auto operator<=>(const Stance&) const = default;
};

using story::Pose;

class Floor {
public:
    struct Roamer {
        Pose pose;      // from which the player can talk to them
        size_t stance;  // around which they roam
    };
    struct Room {
        Cell first;
        std::vector<Pose> steps{};    // that may lead out of it
        std::vector<Pose> presses{};  // where A may do something
        std::vector<Roamer> roamers{};
        std::vector<Cell> encounters{};  // one for each way in which their areas overlap in it
    };
    // What may be on one cell.
    struct Notes {
        std::vector<format::When> conditions;  // of its terrain
        std::vector<ActorIndex> actors;        // in the map's order
        std::vector<ActorIndex> lookouts;      // who may see it
    };

    // `moved` are the stances to which scripts send its actors.
    Floor(const format::Level& level, const std::set<Stance>& moved);
    Floor(const Floor&) = delete;
    Floor& operator=(const Floor&) = delete;

    const Room& room_at(Cell cell) const { return rooms_[room_of_[index(cell)]]; }
    const Notes& notes_at(Cell cell) const;
    bool is_special(Cell cell) const { return level_.contains(cell) && (flags_[index(cell)] & special) != 0; }
    bool may_answer(Pose pose) const;
    const std::vector<Stance>& stances() const { return stances_; }
    bool roams(ActorIndex actor) const { return roams_[index_of(actor)]; }
    // It has no place to stand aside, so whether the player can get past is a matter of timing, if at all.
    bool may_bar_the_way(ActorIndex actor) const { return bars_[index_of(actor)]; }

private:
    static constexpr uint8_t special = 1, answers = 2, watched = 4;
    static constexpr uint32_t no_room = UINT32_MAX;

    size_t index(Cell cell) const { return size_t{level_.width} * cell.y + cell.x; }
    Cell cell_of(size_t index) const {
        return Cell::at(static_cast<int>(index % level_.width), static_cast<int>(index / level_.width));
    }
    void flag(Cell cell, uint8_t bits);
    bool is_free(Cell cell) const { return !is_special(cell) && !ground_.at(cell).is_solid(); }
    bool depends_on_conditions(Cell cell) const { return !notes_at(cell).conditions.empty(); }

    void note_zones();
    void note_stance(const Stance& stance, const std::vector<Cell>& area);
    void note_sight(ActorIndex lookout, Pose pose);
    std::vector<Cell> area_of(const Stance& stance) const;
    bool is_out_of_the_way(Cell cell) const;
    void fill_rooms();
    void add_ways(Cell cell, std::set<std::pair<uint32_t, uint32_t>>& linked);
    void add_roamer(size_t stance, const std::vector<Cell>& area);
    void add_encounters();

    const format::Level& level_;
    story::ConditionBits no_conditions_{};
    story::Ground ground_;
    std::vector<Stance> stances_;
    story::ActorSet roams_;
    story::ActorSet bars_;
    std::vector<uint8_t> flags_;
    std::unordered_map<size_t, Notes> notes_;
    std::vector<uint32_t> room_of_;
    std::vector<Room> rooms_;
};

}  // namespace cw::tool::explore
