// The map that is being played, and the rules by which actors stand and step on it.
#pragma once

#include <optional>

#include "engine/core/geometry.hpp"
#include "engine/core/static_vector.hpp"
#include "engine/format/commands.hpp"
#include "engine/story/actor.hpp"
#include "engine/story/debug.hpp"
#include "engine/story/ground.hpp"
#include "engine/story/occupancy.hpp"

namespace cw::story {

class Stage {
public:
    // Comes first. The cast must have the player.
    void open(const format::Story& story, Cast& cast, Occupancy& occupancy);

    // Replaces the actors by those of another map. `conditions` are that map's.
    void enter(const format::Destination& destination, const ConditionBits& conditions);
    // For Cast::replace_actors: calls create(index, spawn) for each of the map's actors.
    template <class Create>
    void create_actors(Create create) {
        Occupancy& occupancy = *occupancy_;
        occupancy.clear();
        bool any_needs_setting_up = false;
        for (size_t index = 0; const Spawn& spawn : std::span(level().spawns.get(), actor_count_)) {
            create(index, spawn);
            // As one word, where GCC would read and write its halves.
            const auto word = std::bit_cast<uint32_t>(spawn.actor.cell);
            occupancy.claim_first(static_cast<ActorIndex>(index), std::bit_cast<Cell>(word));
            format::DebugActor& shown = debug_block.actors[index++];
            shown.cell = shown.from = std::bit_cast<Cell>(word);
            shown.facing = spawn.actor.facing;
            shown.present = true;
            any_needs_setting_up |= spawn.actor.needs_setting_up;
        }
        if (any_needs_setting_up) set_up_actors();
    }

    // Actors whose condition has changed come or go.
    void set_conditions(const ConditionBits& conditions);

    const format::Story& story() const { return *story_; }
    MapId map() const { return map_; }
    const Ground& ground() const { return ground_; }
    const format::Level& level() const { return ground_.level(); }
    const ConditionBits& conditions() const { return conditions_; }
    Cast& cast() const { return *cast_; }
    // The player's entity lasts from map to map.
    const Body& player() const { return *player_; }
    size_t actor_count() const { return actor_count_; }
    // Not for the player.
    const format::Actor& record(ActorIndex index) const { return records_[index_of(index)]; }

    Size size() const { return {level().width * cell_size_.width, level().height * cell_size_.height}; }
    Size cell_size() const { return cell_size_; }
    Position feet_at(Cell cell) const { return story::feet_at(cell, cell_size_); }

    // Of several of one name, one that is present.
    ActorIndex find_actor(NameId name, ActorIndex self = ActorIndex::none) const;
    // The first solid actor on the cell, the player too, but for `ignored`.
    ActorIndex blocker_at(Cell cell, ActorIndex ignored = ActorIndex::none) const;
    // False means that nobody is on the cell.
    bool may_be_taken(Cell cell) const {
        return occupancy_->may_hold(cell) || player_->actor.cell == cell || player_->actor.from == cell;
    }
    // The first actor on the cell who has something to say.
    ActorIndex talker_at(Cell cell) const;

    // Starts a step if the terrain allows it and nobody but `ignored` is in the way. The actor turns in any case.
    bool try_step(const Body& body, Direction way, format::Speed speed, ActorIndex ignored = ActorIndex::none);
    // The same for the player, where the cell ahead is plainly free. Otherwise it does nothing.
    bool try_plain_step(Direction way, format::Speed speed) {
        const Cell to = player_->actor.cell + way;
        if (ground_.unchanged_at(to).bits != 0 || occupancy_->may_hold(to)) return false;
        begin_step(*player_, to, {.remaining = side_along(way) * Fixed::one, .speed = speed, .way = way});
        return true;
    }

    // The player steps ahead, and the follower who stands there steps back. Otherwise one could be shut in.
    bool try_changing_places(format::Speed speed);
    bool is_follower(ActorIndex index) const {
        return std::find(followers.begin(), followers.end(), index) != followers.end();
    }

    void finish_step(Actor& actor, Step& step) {
        if (actor.index != ActorIndex::player) release(actor, actor.from);
        actor.from = actor.cell;
        step.rest = 1;
        publish_cells(actor);
    }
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
    // A screen is open, which holds them all.
    bool is_paused = false;
    bool has_lookouts = false;
    bool has_emotes = false;  // or had a tick ago
    // In the order in which they walk behind the player.
    StaticVector<ActorIndex, format::most_actors> followers;

private:
    void set_up_actors();
    void follow_condition(const Body& body);
    void show(const Body& body, Actor::Look look) const;
    void claim(const Actor& actor, Cell cell);
    void release(const Actor& actor, Cell cell);
    int side_along(Direction way) const { return way >= Direction::left ? cell_size_.width : cell_size_.height; }

    void begin_step(const Body& body, Cell to, const Step& step) {
        Actor& actor = body.actor;
        body.step = step;
        actor.cell = to;
        publish_cells(actor);
        if (actor.facing != step.way || actor.look != Actor::Look::walking) start_walking(body, step.way);
    }
    void start_walking(const Body& body, Direction way);

    const format::Story* story_ = nullptr;
    Cast* cast_ = nullptr;
    const format::Actor* records_ = nullptr;
    size_t actor_count_ = 0;
    MapId map_{};
    Size cell_size_;
    Ground ground_;
    ConditionBits conditions_{};
    Occupancy* occupancy_ = nullptr;  // without the player
    std::optional<Body> player_;
};

}  // namespace cw::story
