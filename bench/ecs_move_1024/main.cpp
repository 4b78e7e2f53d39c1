// 1,024 entities, position += velocity, as a lambda.
#include "bench/ecs_shared/movers.hpp"

namespace {

using World = bench::MoverWorld<1024>;

World world;
CW_EWRAM bench::Movers<1024> movers;

}  // namespace

int main() {
    movers.create(world, 1);
    bench::run_checked<bench::move_with_lambda<World>>(world, [](int frames) { movers.check(world, frames); });
}
