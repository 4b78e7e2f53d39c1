// A sunbeam for a story game. It spreads from cell to cell, turns at mirrors, and tells the scripts whom it lights.
#include "assets.hpp"
#include "engine/cartwright.hpp"

namespace {

using cw::Direction;
using cw::story::OnThisMap;

struct Light {
    cw::Cell cell;
    Direction way;
};

struct Beam {
    Light source;
    Light tip = source;
    bool is_spreading = true;
    cw::Entity lit{};  // the actor at which it has stopped
};

constexpr int longest_beam = 64;

using World = cw::World<cw::story::Components, cw::Capacity<cw::story::cast_size + 1 + longest_beam>, OnThisMap,
                        cw::Pool<Beam, 1>>;
World game;

// What becomes of light that goes down, up, left and right at a mirror that rises to the right, and one that falls.
constexpr std::array rising_mirror{Direction::left, Direction::right, Direction::down, Direction::up};
constexpr std::array falling_mirror{Direction::right, Direction::left, Direction::up, Direction::down};

void shine(World& world, cw::Cell from, Direction way) {
    world.each<OnThisMap>([&](cw::Entity old) { world.destroy(old); });
    world.create(Beam{{from, way}}, OnThisMap{});
}

void turn_mirror(World& world, cw::Entity mirror) {
    using namespace assets::sprites;
    const bool rises = world.get<cw::Sprite>(mirror).sheet() == espejo_sube;
    cw::story::set_sprite(world, mirror, rises ? espejo_baja : espejo_sube);
    world.each<const Beam>([&](const Beam& beam) { shine(world, beam.source.cell, beam.source.way); });
}

bool has_stopped(World& world) {
    bool is_spreading = false;
    world.each<const Beam>([&](const Beam& beam) { is_spreading = beam.is_spreading; });
    return !is_spreading;
}

// An actor of another map comes as a null entity.
bool lights(World& world, cw::Entity actor) {
    bool is_lit = false;
    world.each<const Beam>([&](const Beam& beam) { is_lit = beam.lit == actor; });
    return is_lit && world.alive(actor);
}

void draw_ray(World& world, Light light) {
    using namespace assets::animations;
    const cw::Velocity up_to_the_glass{0, -8};
    world.create(cw::story::position_of(world, light.cell) + up_to_the_glass, cw::Sprite(assets::sprites::rayo),
                 cw::Animator(cw::dx_of(light.way) != 0 ? rayo_tendido : rayo_erguido), OnThisMap{});
}

void spread_light(World& world) {
    world.each<Beam>([&](Beam& beam) {
        if (!beam.is_spreading) return;
        auto& [cell, way] = beam.tip;
        cell = cell + way;
        const cw::Entity actor = cw::story::actor_at(world, cell);
        const cw::SheetId sheet = world.alive(actor) ? world.get<cw::Sprite>(actor).sheet() : cw::SheetId::none;
        if (sheet == assets::sprites::espejo_sube) {
            way = rising_mirror[cw::index_of(way)];
        } else if (sheet == assets::sprites::espejo_baja) {
            way = falling_mirror[cw::index_of(way)];
        } else if (world.alive(actor) || cw::story::is_wall(world, cell)) {
            beam.is_spreading = false;
            beam.lit = actor;
        } else {
            draw_ray(world, beam.tip);
        }
    });
}

using Frame = cw::Schedule<cw::story::Systems<World>, cw::In<cw::Phase::update, spread_light>>;

}  // namespace

int main() {
    using cw::story::Bind;
    cw::story::start<Bind<assets::commands::alumbrar, shine>, Bind<assets::commands::girar, turn_mirror, has_stopped>,
                     Bind<assets::functions::ilumina, lights>>(game);
    cw::run<Frame>(game);
}
