// Three scrolling layers, and 24 animated actors, sorted by height, who keep pace with the camera.
#pragma once

#include "bench/art/check_town.hpp"
#include "bench/harness.hpp"
#include "bench/shown_sprites.hpp"
#include "engine/format/assets.hpp"
#include "engine/video/systems.hpp"

namespace bench {

inline constexpr int walkers = 24;

struct Clock {
    int ticks;
};

using World = cw::World<cw::Capacity<walkers>, cw::SpriteComponents, cw::MapComponents, Clock>;

constexpr cw::Point start_of_walker(int index) {
    return {-75 + 30 * (index % 6), -36 + 20 * (index / 6) + 2 * (index % 6)};
}

inline void enter_town(World& world, int town) {
    world.clear();
    auto& camera = world.singleton<cw::Camera>();
    camera.top_left = {};
    world.singleton<cw::TileMapView>().show(cw::asset(static_cast<cw::MapId>(town)));
    const cw::Sprite sprite(static_cast<cw::SheetId>(town));
    for (int row = 0, index = 0; row < 4; ++row) {
        for (int column = 0; column < 6; ++column, ++index) {
            const cw::Point at = camera.centre() + cw::Point{-75 + 30 * column, -36 + 20 * row + 2 * column};
            world.create(cw::Position{at.x, at.y}, sprite, Clock{5 * index});
        }
    }
}

inline void walk(World& world) {
    cw::Point& camera = world.singleton<cw::Camera>().top_left;
    camera = camera + cw::Point{1, 1};
    world.each<cw::Position, cw::Sprite, Clock>(cw::fast, [](cw::Position& position, cw::Sprite& sprite, Clock& clock) {
        const int way = clock.ticks >> 5 & 3;  // down, left, up, right
        position.x += 1 + (way == 3) - (way == 1);
        position.y += 1 + (way == 0) - (way == 2);
        sprite.set_frame(clock.ticks >> 3 & 15);
        ++clock.ticks;
    });
}

using Town = cw::Schedule<cw::In<cw::Phase::movement, walk>, cw::SpriteSystems<World, cw::SpriteOrder::by_height>,
                          cw::MapSystems<World>>;

// Where on its square a walker is when its clock shows that time.
constexpr cw::Point on_the_square(int clock) {
    const int along = clock & 31;
    return std::array<cw::Point, 4>{{{0, along}, {-along, 32}, {-32, 32 - along}, {along - 32, 0}}}[clock >> 5 & 3];
}

inline uint16_t sprite_pixel(const ShownSprite& sprite, int x, int y) {
    using cw::platform::VideoHalf;
    const int tile = cw::video::first_sprite_tile + sprite.tile + y / 8 * 2 + x / 8;
    const int index = cw::platform::vram<VideoHalf>()[tile * 16 + y % 8 * 2 + x % 8 / 4].read() >> x % 4 * 4 & 15;
    return index == 0 ? transparent : cw::platform::palette<VideoHalf>()[256 + sprite.palette * 16 + index].read();
}

// Each walker must be in the hardware's list, in order, with the stripe of its image.
inline void check_walkers(int town, int frames) {
    for (int index = 0; index < walkers; ++index) {
        const cw::Point expected = cw::Point{120 - 8, 80 - 8} + start_of_walker(index) +
                                   on_the_square(5 * index + frames) - on_the_square(5 * index);
        const int image = (5 * index + frames - 1) >> 3 & 15;
        bool is_shown = false;
        for (int entry = 0; entry < walkers && !is_shown; ++entry) {
            const ShownSprite shown = shown_sprite(entry);
            is_shown = !shown.is_hidden && shown.top_left == expected &&
                       sprite_pixel(shown, 8, image) == walker_pixel(town, image, 8, image);
        }
        expect(is_shown);
        expect(index == 0 || shown_sprite(index - 1).top_left.y >= shown_sprite(index).top_left.y);
    }
}

}  // namespace bench
