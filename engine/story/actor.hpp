// The components of those who stand and walk on a map.
#pragma once

#include <bitset>
#include <cstdint>

#include "engine/format/story.hpp"
#include "engine/motion/position.hpp"
#include "engine/video/sprites/animator.hpp"

namespace cw::story {

// An index into Level::actors, or the player.
enum class ActorIndex : uint8_t { player = format::most_actors, none = 0xFF };

inline constexpr int cast_size = format::most_actors + 1;
using ActorSet = std::bitset<cast_size>;

// Who has sent an actor to a place.
enum class Sender : uint8_t { nobody, main_script, background_script, own_movement };

struct Actor {
    // A pose is what an animation has left. It lasts until the actor walks or turns.
    enum class Look : uint8_t { standing, walking, animating, posed };

    bool is_stepping() const { return cell != from; }
    bool has_errand() const { return sent_by != Sender::nobody; }

    Cell cell;  // where it stands, or is stepping to
    Cell from;  // the same, or the cell that it is leaving
    ActorIndex index = ActorIndex::none;
    Direction facing = Direction::down;
    Look look = Look::standing;
    bool is_present = false;
    bool waits_to_appear = false;  // until its cell is free
    bool sees_player = false;
    Sender sent_by = Sender::nobody;
    bool needs_setting_up = false;  // it has a condition, sight or movement, or is animated as it stands
};

// Only actors that move, or once did, have one, so that the others cost no time.
struct Step {
    int32_t remaining = 0;  // in the units of Speed
    format::Speed speed{};
    uint16_t rest = 0;  // ticks until a standing actor next decides what to do; 0 is never
    Direction way = Direction::down;
    bool is_jump = false;
    uint8_t lift = 0;  // pixels above the ground
};

// A tag for an actor that notices the player.
struct Lookout {};

// A balloon over an actor's head.
struct Emote {
    Sprite sprite;
    int32_t ticks_left = 0;
    Position position;
};

// The middle of the cell's bottom edge.
constexpr Position feet_at(Cell cell, Size cell_size) {
    return {cell.x * cell_size.width + cell_size.width / 2, (cell.y + 1) * cell_size.height};
}

// The components that an actor starts with. The tool makes them, so that entering a map is little more than copying.
struct Spawn {
    Actor actor;
    Fixed x;  // a Position needs more alignment than the cartridge gives
    Fixed y;
    Sprite sprite;
};

// One actor's components together.
struct Body {
    Actor& actor;
    Position& position;
    Sprite& sprite;
    Step& step;
    Animator& animator;
};

class Stage;

// The actors' entities, as the rules see them. This keeps the rules free of the game's World type.
class Cast {
public:
    // Destroys all but the player, and makes those of the stage's map.
    virtual void replace_actors(Stage& stage) = 0;
    virtual void make_lookout(ActorIndex index) = 0;
    virtual Actor& actor(ActorIndex index) = 0;
    // Gives the entity a Step and an Animator if it has none yet.
    virtual Body body(ActorIndex index) = 0;
    virtual void set_emote(ActorIndex index, const Emote& emote) = 0;
    virtual bool has_emote(ActorIndex index) = 0;

protected:
    ~Cast() = default;
};

}  // namespace cw::story
