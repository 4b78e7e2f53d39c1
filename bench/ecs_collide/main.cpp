// A shooter's collisions: 104 bullets against 24 enemies, all moving about one screen.
#include "bench/ecs_shared/harness.hpp"
#include "engine/core/random.hpp"
#include "engine/motion/collision.hpp"
#include "engine/motion/movement.hpp"

namespace {

struct Bullet {};
struct Enemy {};

using World = cw::World<cw::Capacity<128>, cw::Position, cw::Velocity, cw::Box, Bullet, Enemy>;

World world;
int hits = 0;

void play(World& in) {
    cw::apply_velocities(in);
    in.each<cw::Position>(cw::fast, [](cw::Position& position) {
        constexpr int32_t within_256 = 256 * cw::Fixed::one - 1;
        position.x = cw::Fixed::from_raw(position.x.raw() & within_256);
        position.y += position.y < 0 ? 160 : position.y >= 160 ? -160 : 0;
    });
    hits = 0;
    cw::each_touching<Bullet, Enemy>(in, [](cw::Entity /*bullet*/, cw::Entity /*enemy*/) { ++hits; });
}

// Boxes of 4 and 16 pixels touch when their centres are less than 10 apart on both axes.
void check(int /*frames*/) {
    const auto near = [](cw::Fixed a, cw::Fixed b) { return cw::abs(a.floor() - b.floor()) < 10; };
    int expected = 0;
    world.each<const cw::Position, Enemy>([&](const cw::Position& enemy) {
        world.each<const cw::Position, Bullet>(
            [&](const cw::Position& bullet) { expected += near(enemy.x, bullet.x) && near(enemy.y, bullet.y); });
    });
    bench::expect(expected > 0 && hits == expected);
}

}  // namespace

int main() {
    cw::Random random(1);
    for (int number = 0; number < 128; ++number) {
        const cw::Position position{random.below(256), random.below(160)};
        const cw::Velocity velocity{random.fixed_between(-2, 2), random.fixed_between(-2, 2)};
        if (number % 16 < 3) {
            world.create(position, velocity, cw::Box{16, 16}, Enemy{});
        } else {
            world.create(position, velocity, cw::Box{4, 4}, Bullet{});
        }
    }
    bench::run_checked<play>(world, check);
}
