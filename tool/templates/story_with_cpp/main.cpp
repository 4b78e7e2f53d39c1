#include "assets.hpp"
#include "engine/cartwright.hpp"

namespace {

// The story's components, then the game's own. Beside the actors there is room for 16 more entities.
using World = cw::World<cw::story::Components, cw::Capacity<cw::story::cast_size + 16>, cw::story::OnThisMap>;
World game;

// A system runs once a frame.
void tell_where(World& world) {
    if (!world.singleton<cw::Buttons>().pressed(cw::Button::select)) return;
    const cw::Cell cell = cw::story::cell_of(world, cw::story::player(world));
    cw::log("the player is at {},{}", cell.x, cell.y);
}

using Frame = cw::Schedule<cw::story::Systems<World>, cw::In<cw::Phase::update, tell_where>>;

}  // namespace

int main() {
    // Each command or function with `cpp = true` in game.toml is bound here:
    // cw::story::start<cw::story::Bind<assets::commands::rumble, rumble>>(game);
    cw::story::start(game);
    cw::run<Frame>(game);
}
