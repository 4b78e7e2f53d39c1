// The components of those who stand and walk on a map.
#pragma once

#include <array>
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

// Up to 128 steps. A longer way is planned in parts.
class Route {
public:
    static constexpr int longest = 128;

    bool is_done() const { return next_ == length_; }
    Direction next() const { return static_cast<Direction>(ways_[next_ / 4] >> next_ % 4 * 2 & 3); }
    void advance() { ++next_; }

    void reset(int length) {
        *this = {};
        length_ = static_cast<uint8_t>(length);
    }
    void set(int index, Direction way) { ways_[index / 4] |= static_cast<uint8_t>(index_of(way) << index % 4 * 2); }

private:
    std::array<uint8_t, longest / 4> ways_{};
    uint8_t length_ = 0;
    uint8_t next_ = 0;
};

struct Errand {
    enum class Sender : uint8_t { nobody, main_script, background_script, own_movement };

    Cell goal;
    Sender sender = Sender::nobody;
    bool stops_beside = false;
    uint16_t setbacks = 0;
    uint16_t nearest = UINT16_MAX;  // that any plan has led to the goal
};

struct Actor {
    // A pose is what an animation has left. It lasts until the actor walks or turns.
    enum class Look : uint8_t { standing, walking, animating, posed };

    bool is_stepping() const { return cell != from; }
    bool has_errand() const { return errand.sender != Errand::Sender::nobody; }

    Cell cell;  // where it stands, or is stepping to
    Cell from;  // the same, or the cell that it is leaving
    ActorIndex index = ActorIndex::none;
    Direction facing = Direction::down;
    Look look = Look::standing;
    bool is_present = false;
    bool waits_to_appear = false;  // until its cell is free
    bool sees_player = false;
    uint32_t path_step = 0;
    Errand errand;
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

// One actor's components together.
struct Body {
    Actor& actor;
    Position& position;
    Sprite& sprite;
    Step& step;
    Animator& animator;
};

// The actors' entities, as the rules see them. This keeps the rules free of the game's World type.
class Cast {
public:
    virtual void create(const Actor& actor, Position position, const Sprite& sprite, bool is_lookout) = 0;
    virtual void destroy(ActorIndex index) = 0;
    virtual Actor& actor(ActorIndex index) = 0;
    // Gives the entity a Step and an Animator if it has none yet.
    virtual Body body(ActorIndex index) = 0;
    virtual void set_emote(ActorIndex index, const Emote& emote) = 0;
    virtual bool has_emote(ActorIndex index) = 0;

protected:
    ~Cast() = default;
};

}  // namespace cw::story
