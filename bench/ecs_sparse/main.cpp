// 128 positions, every 8th with a velocity.
#include "bench/ecs_shared/movers.hpp"

namespace {

using World = bench::MoverWorld<128>;

World world;
CW_EWRAM bench::Movers<128> movers;

}  // namespace

int main() {
    movers.create(world, 8);
    bench::run_checked<bench::move_with_lambda<World>>(world, [](int frames) { movers.check(world, frames); });
}
