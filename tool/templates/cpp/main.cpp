#include "assets.hpp"
#include "engine/cartwright.hpp"

namespace {

using namespace cw::literals;

struct Hero {};

// All that an entity can have, and how many there can be.
using World = cw::World<cw::Capacity<32>, cw::InputComponents, cw::SpriteComponents, cw::MapComponents,
                        cw::TextComponents, cw::Animator, cw::Velocity, Hero>;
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

// The systems of one frame.
using Frame = cw::Schedule<cw::InputSystems<World>, cw::In<cw::Phase::update, walk>,
                           cw::In<cw::Phase::movement, cw::apply_velocities<World>, cw::animate_sprites<World>>,
                           cw::SpriteSystems<World>, cw::TextSystems<World>, cw::MapSystems<World>>;

}  // namespace

int main() {
    game.singleton<cw::TileMapView>().show(cw::asset(assets::pictures::meadow));
    game.create(cw::Position{120, 80}, cw::Velocity{}, cw::Sprite(assets::sprites::hero),
                cw::Animator(assets::animations::hero_walk_down), Hero{});
    game.create(cw::Text({120, 8}, "Walk with the direction pad", cw::TextColour::normal, cw::Align::centre));
    cw::run<Frame>(game);
}
