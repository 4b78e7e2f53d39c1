// The game that docs/cpp.md builds: catch all the fireflies in the garden, as fast as you can.
#include "assets.hpp"
#include "engine/cartwright.hpp"

namespace {

using namespace cw::literals;

struct Hero {};

struct Firefly {
    cw::Angle heading;
};

struct Round {
    int frames = 0;
    cw::Entity status;
};

using World =
    cw::World<cw::Capacity<32>, cw::InputComponents, cw::SpriteComponents, cw::MapComponents, cw::TextComponents,
              cw::Animator, cw::Velocity, cw::Box, cw::CameraTarget, Hero, Firefly, cw::Singleton<cw::Walls>,
              cw::Singleton<cw::Fade>, cw::Singleton<cw::Random>, cw::Singleton<Round>>;
World game;

void walk(World& world) {
    const auto& buttons = world.singleton<cw::Buttons>();
    const int x = buttons.horizontal();
    const int y = buttons.vertical();
    world.each<Hero, cw::Velocity, cw::Animator>([&](cw::Velocity& velocity, cw::Animator& animator) {
        using namespace assets::animations;
        velocity = {x * 1.25_fx, y * 1.25_fx};
        if (y != 0) animator.play(y < 0 ? hero_walk_up : hero_walk_down);
        if (y == 0 && x != 0) animator.play(x < 0 ? hero_walk_left : hero_walk_right);
        animator.set_paused(x == 0 && y == 0);
    });
}

void enter_garden(World& world) {
    world.singleton<cw::TileMapView>().show(cw::asset(assets::maps::garden));
    world.singleton<cw::Walls>() = cw::Walls(assets::maps::garden);
    world.create(cw::Position{136, 144}, cw::Velocity{}, cw::Sprite(assets::sprites::hero),
                 cw::Animator(assets::animations::hero_walk_down), cw::Box{.width = 10, .height = 10, .y = 3},
                 cw::CameraTarget{}, Hero{});
}

void release_fireflies(World& world, int count) {
    auto& random = world.singleton<cw::Random>();
    while (world.count<Firefly>() < count) {
        const cw::Position position{random.between(40, 310), random.between(110, 220)};
        const cw::Box box{8, 8};
        if (world.singleton<cw::Walls>().touch(box.at(position))) continue;
        world.create(position, cw::Velocity{}, cw::Sprite(assets::sprites::firefly),
                     cw::Animator(assets::animations::firefly_flutter), box, Firefly{random.angle()});
    }
}

void flutter(World& world) {
    auto& random = world.singleton<cw::Random>();
    world.each<Firefly, cw::Velocity>([&](Firefly& firefly, cw::Velocity& velocity) {
        firefly.heading += 1_deg * random.between(-15, 15);
        velocity = {cw::cos(firefly.heading) / 2, cw::sin(firefly.heading) / 2};
    });
}

void catch_firefly(World& world, cw::Entity firefly, cw::Entity /*hero*/) {
    world.destroy(firefly);
    cw::log("caught one, {} to go", world.count<Firefly>());
}

void start_round(World& world) {
    world.clear();
    enter_garden(world);
    release_fireflies(world, 8);
    world.singleton<Round>() = {.status = world.create(cw::Text({4, 2}, ""))};
    world.singleton<cw::Fade>().in(20);
}

void keep_score(World& world) {
    auto& round = world.singleton<Round>();
    auto& status = world.get<cw::Text>(round.status);
    auto& fade = world.singleton<cw::Fade>();
    if (const int left = world.count<Firefly>(); left > 0) {
        status.set("Fireflies: {}   Time: {}", left, ++round.frames / 60);
    } else if (!fade.is_out()) {
        status.set("All caught in {} seconds! Press Start.", round.frames / 60);
        if (world.singleton<cw::Buttons>().pressed(cw::Button::start)) fade.out(20);
    } else if (!fade.is_changing()) {
        start_round(world);
    }
}

using Frame = cw::Schedule<cw::InputSystems<World>, cw::In<cw::Phase::update, keep_score, walk, flutter>,
                           cw::In<cw::Phase::movement, cw::stop_at_walls<World>, cw::apply_velocities<World>,
                                  cw::on_touch<World, Firefly, Hero, catch_firefly>, cw::animate_sprites<World>>,
                           cw::In<cw::Phase::camera, cw::follow_camera_target<World>>,
                           cw::SpriteSystems<World, cw::SpriteOrder::by_height>, cw::TextSystems<World>,
                           cw::In<cw::Phase::commit, cw::commit<World, cw::Fade>>, cw::MapSystems<World>>;

}  // namespace

int main() {
    start_round(game);
    cw::run<Frame>(game);
}
