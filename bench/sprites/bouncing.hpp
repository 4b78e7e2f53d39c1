// 128 balls that bounce around the screen's centre.
#pragma once

#include <array>

#include "assets.hpp"
#include "bench/harness.hpp"
#include "bench/shown_sprites.hpp"
#include "engine/motion/movement.hpp"
#include "engine/video/systems.hpp"

namespace bench {

inline constexpr int balls = 128;
inline constexpr cw::Point reach{112, 72};

using World = cw::World<cw::Capacity<balls>, cw::SpriteComponents, cw::Velocity>;

inline void bounce(World& world) {
    world.each<const cw::Position, cw::Velocity>(cw::unrolled,
                                                 [](const cw::Position& position, cw::Velocity& velocity) {
                                                     if (position.x < -reach.x || position.x > reach.x)
                                                         velocity.x = -velocity.x;
                                                     if (position.y < -reach.y || position.y > reach.y)
                                                         velocity.y = -velocity.y;
                                                 });
}

using Bouncing = cw::In<cw::Phase::movement, cw::apply_velocities<World>, bounce>;

class Throws {
public:
    std::pair<cw::Position, cw::Velocity> next() {
        const cw::Position position{below(2 * reach.x) - reach.x, below(2 * reach.y) - reach.y};
        return {position, {speed(), speed()}};
    }

private:
    int below(int count) { return static_cast<int>((seed_ = seed_ * 1'664'525 + 1'013'904'223) >> 16) % count; }
    cw::Fixed speed() {
        const cw::Fixed size = cw::Fixed(128 + below(384)) / 256;
        return below(2) == 0 ? -size : size;
    }

    uint32_t seed_ = 1;
};

inline void create_balls(World& world) {
    world.singleton<cw::Camera>().centre_on({0, 0});
    Throws throws;
    for (int ball = 0; ball < balls; ++ball) {
        const auto [position, velocity] = throws.next();
        world.create(position, velocity, cw::Sprite(assets::sprites::ball));
    }
}

// Without stepping through the frames: a ball goes to and fro between the first steps that lie beyond each wall.
inline int pixel_after(int frames, cw::Fixed start, cw::Fixed velocity, cw::Fixed wall) {
    const int along = velocity > 0 ? start.raw() : -start.raw();
    const int ahead = (wall.raw() - along) / abs(velocity).raw() + 1;
    const int behind = (wall.raw() + along) / abs(velocity).raw() + 1;
    const int span = ahead + behind;
    const int phase = (frames + behind) % (2 * span);
    return (start + velocity * ((phase <= span ? phase : 2 * span - phase) - behind)).floor();
}

// Each ball must be among the hardware's sprites.
inline void check_balls(int frames, cw::Point camera_centre) {
    std::array<bool, balls> is_matched{};
    Throws throws;
    for (int ball = 0; ball < balls; ++ball) {
        const auto [position, velocity] = throws.next();
        const cw::Point expected = cw::Point{pixel_after(frames, position.x, velocity.x, reach.x) + 120 - 8,
                                             pixel_after(frames, position.y, velocity.y, reach.y) + 80 - 8} -
                                   camera_centre;
        int index = 0;
        while (index < balls && (is_matched[index] || shown_sprite(index).top_left != expected)) ++index;
        expect(index < balls && !shown_sprite(index).is_hidden);
        is_matched[index] = true;
    }
}

}  // namespace bench
