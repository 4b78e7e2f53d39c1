// A story game with a fishing game in C++: a component, two systems, a Yarn command and a Yarn function.
#include "assets.hpp"
#include "engine/cartwright.hpp"

namespace {

using namespace cw::literals;

struct Bobber {
    cw::Angle swing;
    int speed;
};

// Beside the story's actors there is room for the gauge and the bobber on it.
using World =
    cw::World<cw::story::Components, cw::Capacity<cw::story::cast_size + 2>, cw::Hierarchy<2>, cw::Pool<Bobber, 1>>;
World game;

void cast_line(World& world, int speed) {
    const cw::Position player = world.get<cw::Position>(cw::story::player(world));
    const cw::Sprite gauge(assets::sprites::gauge, cw::Anchor::centre, cw::SpriteLayer::above);
    const cw::Sprite bobber(assets::sprites::bobber, cw::Anchor::centre, cw::SpriteLayer::panel);
    const cw::Entity parent = world.create(player + cw::Velocity{0, -28}, gauge);
    cw::attach(world, world.create(player, bobber, Bobber{180_deg, speed}), parent, {-28, 0});
}

bool line_is_in(World& world) { return world.count<Bobber>() == 0; }

const char* verdict(World& /*world*/, int grams) {
    return grams < 150 ? "a snack" : grams < 400 ? "a supper" : "a tall story";
}

void swing_bobber(World& world) {
    world.each<Bobber, cw::Child>([&](cw::Entity entity, Bobber& bobber, cw::Child& child) {
        if (!world.singleton<cw::Buttons>().pressed(cw::Button::a)) {
            bobber.swing += 2.5_deg * bobber.speed;
            child.offset.x = 28 * cw::cos(bobber.swing);
            return;
        }
        const int miss = cw::abs(child.offset.x).round();
        const int grams = miss > 8 ? 0 : (180 - 10 * miss) * bobber.speed;
        cw::log("struck {} pixels from the middle", miss);
        cw::story::set(world, assets::variables::grams, grams);
        if (grams > 0) cw::story::give(world, assets::items::fish);
        world.destroy(cw::parent_of(world, entity));
    });
}

void tempt_the_cat(World& world) {
    if (cw::story::count(world, assets::items::fish) >= 2 && cw::story::try_start(world, assets::nodes::theft))
        cw::log("{} fish caught so far", cw::story::get(world, assets::variables::fish_caught).rounded());
}

using Frame = cw::Schedule<cw::story::Systems<World>, cw::In<cw::Phase::update, swing_bobber, tempt_the_cat>,
                           cw::In<cw::Phase::movement, cw::follow_parents<World>>>;

}  // namespace

int main() {
    using cw::story::Bind;
    cw::story::start<Bind<assets::commands::fish, cast_line, line_is_in>, Bind<assets::functions::verdict, verdict>>(
        game);
    cw::run<Frame>(game);
}
