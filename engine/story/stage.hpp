// The map that is being played, and the rules by which actors stand and step on it.
#pragma once

#include <optional>

#include "engine/core/geometry.hpp"
#include "engine/core/static_vector.hpp"
#include "engine/format/commands.hpp"
#include "engine/story/actor.hpp"
#include "engine/story/ground.hpp"
#include "engine/story/occupancy.hpp"

namespace cw::story {

class Stage {
public:
    // Comes first, and makes the player.
    void open(const format::Story& story, Cast& cast);

    // Replaces the actors by those of another map. `conditions` are that map's.
    void enter(const format::Destination& destination, const ConditionBits& conditions);
    // Actors whose condition has changed come or go.
    void set_conditions(const ConditionBits& conditions);

    const format::Story& story() const { return *story_; }
    MapId map() const { return map_; }
    const Ground& ground() const { return ground_; }
    const format::Level& level() const { return ground_.level(); }
    const ConditionBits& conditions() const { return conditions_; }
    Cast& cast() const { return *cast_; }
    // Not for the player.
    const format::Actor& record(ActorIndex index) const { return records_[index_of(index)]; }

    Size size() const { return {level().width * cell_size_.width, level().height * cell_size_.height}; }
    Size cell_size() const { return cell_size_; }
    // The middle of the cell's bottom edge.
    Position feet_at(Cell cell) const {
        return {cell.x * cell_size_.width + cell_size_.width / 2, (cell.y + 1) * cell_size_.height};
    }

    // Of several of one name, one that is present.
    ActorIndex find_actor(NameId name) const;
    // The first solid actor on the cell, the player too, but for `ignored`.
    ActorIndex blocker_at(Cell cell, ActorIndex ignored = ActorIndex::none) const;
    // The first actor on the cell who has something to say.
    ActorIndex talker_at(Cell cell) const;

    // Starts a step if the terrain allows it and nobody but `ignored` is in the way. The actor turns in any case.
    bool try_step(const Body& body, Direction way, format::Speed speed, ActorIndex ignored = ActorIndex::none);
    void finish_step(Actor& actor, Step& step);
    // Sets the height of a jump from how far it has come.
    void follow_arc(Position& position, Step& step) const;

    void stand(const Body& body);
    void turn(const Body& body, Direction way);
    // At once, and ends any step or errand.
    void put(const Body& body, Cell cell, Direction facing);
    void set_present(const Body& body, bool is_present);
    void set_sheet(const Body& body, SheetId sheet);

    // Those whom the running script has spoken to or directed. Their own movement and script wait.
    ActorSet held;
    // In the order in which they walk behind the player.
    StaticVector<ActorIndex, format::most_actors> followers;

private:
    void create_actor(ActorIndex index, const format::Actor& record);
    void show(const Body& body, Actor::Look look) const;
    void release(ActorIndex index);

    const format::Story* story_ = nullptr;
    Cast* cast_ = nullptr;
    const format::Actor* records_ = nullptr;
    size_t actor_count_ = 0;
    MapId map_{};
    Size cell_size_;
    Ground ground_;
    ConditionBits conditions_{};
    Occupancy occupancy_;
};

}  // namespace cw::story
