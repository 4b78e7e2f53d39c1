// A small shooter that keeps all 128 of the hardware's sprites in use. The pad flies, and A fires.
#include <algorithm>

#include "assets.hpp"
#include "engine/cartwright.hpp"

namespace {

using namespace cw::literals;

struct Ship {
    int reload = 0;  // frames until it can fire
    int shield = 0;  // frames in which it cannot be hit
};

struct Saucer {
    cw::Angle orbit;
    cw::Angle aim;
    int colour = 0;
    int armour = 0;  // at 0 it is exploding
};

struct Bullet {};  // of a saucer
struct Shot {};    // of the ship

struct Match {
    int frame = 0;
    int score = 0;
    int best = 0;
    cw::Entity score_text;
    cw::Entity best_text;
};

constexpr int saucers = 3;
constexpr int full_armour = 6;
constexpr int sprites = 128;
constexpr int texts = 2;

using World = cw::World<cw::Capacity<sprites + texts>, cw::InputComponents, cw::SpriteComponents, cw::MapComponents,
                        cw::TextComponents, cw::Velocity, cw::Box, Bullet, Shot, cw::Pool<Ship, 1>,
                        cw::Pool<Saucer, saucers>, cw::Pool<cw::Animator, 1 + saucers>, cw::Singleton<Match>>;
World game;

int spare_sprites(const World& world) { return sprites - world.count<cw::Sprite>(); }

void set_score(World& world, int score) {
    auto& match = world.singleton<Match>();
    match.score = score;
    match.best = std::max(match.best, score);
    world.get<cw::Text>(match.score_text).set("Score {}", match.score);
    world.get<cw::Text>(match.best_text).set("Best {}", match.best);
}

void fly_ship(World& world) {
    const auto& buttons = world.singleton<cw::Buttons>();
    world.each<Ship, cw::Position, cw::Sprite>([&](Ship& ship, cw::Position& position, cw::Sprite& sprite) {
        position.x = std::clamp(position.x + 1.5_fx * buttons.horizontal(), 8_fx, 232_fx);
        position.y = std::clamp(position.y + 1.5_fx * buttons.vertical(), 8_fx, 152_fx);
        if (ship.shield > 0) sprite.set_visible(--ship.shield % 8 < 6);
    });
}

void fire_shots(World& world) {
    const auto& buttons = world.singleton<cw::Buttons>();
    world.each<Ship, const cw::Position>([&](Ship& ship, const cw::Position& position) {
        if (--ship.reload > 0 || !buttons.held(cw::Button::a) || spare_sprites(world) == 0) return;
        world.create(position, cw::Velocity{0, -4}, cw::Sprite(assets::sprites::shot), cw::Box{8, 8}, Shot{});
        ship.reload = 8;
    });
}

void fly_saucers(World& world) {
    world.each<Saucer, cw::Position, cw::Animator>([&](Saucer& saucer, cw::Position& position, cw::Animator& animator) {
        saucer.orbit += 0.5_deg;
        if (animator.finished()) {
            saucer.armour = full_armour;
            animator.play(assets::animations::saucer_spin);
        }
        if (saucer.armour > 0) position = {120 + 80 * cw::cos(saucer.orbit), 48 + 20 * cw::sin(saucer.orbit)};
    });
}

// The saucers take turns, and fire for as long as there are sprites to spare.
void fire_bullets(World& world) {
    const int turn = ++world.singleton<Match>().frame % saucers;
    world.each<Saucer, const cw::Position>([&](Saucer& saucer, const cw::Position& position) {
        if (saucer.colour != turn || saucer.armour == 0) return;
        cw::Sprite sprite(assets::sprites::bullet);
        sprite.set_frame(saucer.colour);
        for (int left = std::min(3, spare_sprites(world)); left > 0; --left) {
            const cw::Velocity velocity{cw::cos(saucer.aim) * 0.75, cw::sin(saucer.aim) * 0.75};
            world.create(position, velocity, sprite, cw::Box{4, 4}, Bullet{});
            saucer.aim += 123_deg;
        }
    });
}

void remove_strays(World& world) {
    world.each<const cw::Position, cw::With<cw::Velocity>>(cw::fast, [&](cw::Entity entity, const cw::Position& at) {
        if (at.x < -3 || at.x > 243 || at.y < -3 || at.y > 163) world.destroy(entity);
    });
}

void hit_ship(World& world, cw::Entity bullet, cw::Entity target) {
    auto& ship = world.get<Ship>(target);
    if (ship.shield > 0) return;
    ship.shield = 90;
    world.destroy(bullet);
    cw::log("frame {}: hit, with a score of {}", world.singleton<Match>().frame, world.singleton<Match>().score);
    set_score(world, 0);
}

void hit_saucer(World& world, cw::Entity shot, cw::Entity target) {
    auto& saucer = world.get<Saucer>(target);
    if (saucer.armour == 0) return;
    world.destroy(shot);
    if (--saucer.armour > 0) return;
    world.get<cw::Animator>(target).play(assets::animations::blast_burst, cw::Animator::Repeat::once);
    cw::log("frame {}: saucer {} is down", world.singleton<Match>().frame, saucer.colour);
    set_score(world, world.singleton<Match>().score + 100);
}

void hit_bullet(World& world, cw::Entity bullet, cw::Entity /*shot*/) {
    world.destroy(bullet);
    set_score(world, world.singleton<Match>().score + 1);
}

// The sky scrolls by itself, under a camera that stands still. Both of its layers repeat after 512 pixels.
void scroll_sky(World& world) {
    world.singleton<cw::TileMapView>().scroll_to({0, 511 - world.singleton<Match>().frame % 512});
}

using Frame = cw::Schedule<
    cw::InputSystems<World>, cw::In<cw::Phase::update, fly_ship, fly_saucers>,
    cw::In<cw::Phase::movement, cw::apply_velocities<World>, remove_strays, cw::on_touch<World, Bullet, Ship, hit_ship>,
           cw::on_touch<World, Shot, Saucer, hit_saucer>, cw::on_touch<World, Bullet, Shot, hit_bullet>, fire_shots,
           fire_bullets, cw::animate_sprites<World>>,
    cw::SpriteSystems<World>, cw::TextSystems<World>, cw::In<cw::Phase::draw, scroll_sky>,
    cw::In<cw::Phase::commit, cw::commit<World, cw::TileMapView>>>;

}  // namespace

int main() {
    game.singleton<cw::TileMapView>().show(cw::asset(assets::maps::space));
    game.create(cw::Position{120, 140}, cw::Sprite(assets::sprites::ship), cw::Animator(assets::animations::ship_fly),
                cw::Box{2, 2}, Ship{});
    for (int colour = 0; colour < saucers; ++colour) {
        game.create(cw::Position{}, cw::Sprite(assets::sprites::saucer), cw::Animator(assets::animations::saucer_spin),
                    cw::Box{26, 14}, Saucer{.orbit = 120_deg * colour, .colour = colour, .armour = full_armour});
    }
    auto& match = game.singleton<Match>();
    match.score_text = game.create(cw::Text({4, 2}, ""));
    match.best_text = game.create(cw::Text({236, 2}, "", cw::TextColour::yellow, cw::Align::right));
    set_score(game, 0);
    cw::run<Frame>(game);
}
