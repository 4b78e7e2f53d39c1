// The engine's movement system, after every 16th of 136 entities was destroyed.
#include "bench/ecs_shared/movers.hpp"
#include "engine/motion/movement.hpp"

namespace {

using World = bench::MoverWorld<136>;

World world;
CW_EWRAM bench::Movers<136> movers;

}  // namespace

int main() {
    movers.create(world, 1);
    for (int number = 15; number < 136; number += 16) movers.destroy(world, number);
    bench::expect(world.count() == 128);
    bench::run_checked<cw::apply_velocities<World>>(world, [](int frames) { movers.check(world, frames); });
}
