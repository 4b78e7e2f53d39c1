// Three layers under a camera that moves down and to the right.
#include "assets.hpp"
#include "bench/art/check_town.hpp"
#include "bench/harness.hpp"
#include "engine/format/assets.hpp"
#include "engine/video/systems.hpp"

namespace {

using World = cw::World<cw::Capacity<1>, cw::MapComponents>;

// The camera then starts again, before the screen reaches the map's edge.
constexpr int longest_way = bench::town_side * 8 - 256;

World world;

void move_camera(World& game) {
    cw::Point& camera = game.singleton<cw::Camera>().top_left;
    camera = camera.x + 1 < longest_way ? camera + cw::Point{1, 1} : cw::Point{};
}

}  // namespace

int main() {
    using Game = cw::Schedule<cw::In<cw::Phase::camera, move_camera>, cw::MapSystems<World>>;
    world.singleton<cw::TileMapView>().show(cw::asset(assets::maps::town_00));
    bench::run_game_checked<Game>(
        world, [](int frames) { bench::check_town(0, {frames % longest_way, frames % longest_way}); });
}
