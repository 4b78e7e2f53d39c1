// Entities that move in straight lines, so that where each should be follows from its number and the frame.
#pragma once

#include <array>

#include "bench/ecs_shared/harness.hpp"

namespace bench {

template <int Entities>
using MoverWorld = cw::World<cw::Capacity<Entities>, cw::Position, cw::Velocity>;

constexpr cw::Velocity velocity_of(int number) {
    return {cw::Fixed::from_raw(number % 61 + 1), cw::Fixed::from_raw(-(number % 37) - 1)};
}

constexpr cw::Position position_of(int number, int frames) {
    return {number + velocity_of(number).x * frames, -number + velocity_of(number).y * frames};
}

template <class World>
void move_with_lambda(World& world) {
    world.template each<cw::Position, const cw::Velocity>(
        cw::unrolled, [](cw::Position& position, const cw::Velocity& velocity) { position += velocity; });
}

// Fills the world, and gives every `one_in`th entity a velocity.
template <int Entities>
class Movers {
public:
    void create(MoverWorld<Entities>& world, int one_in) {
        one_in_ = one_in;
        for (int number = 0; number < Entities; ++number) {
            entities_[number] = world.create(position_of(number, 0));
            if (number % one_in == 0) world.add(entities_[number], velocity_of(number));
        }
    }

    void destroy(MoverWorld<Entities>& world, int number) {
        world.destroy(entities_[number]);
        entities_[number] = {};
    }

    void check(const MoverWorld<Entities>& world, int frames) const {
        for (int number = 0; number < Entities; ++number) {
            if (!entities_[number]) continue;
            const int moves = number % one_in_ == 0 ? frames : 0;
            expect(world.template get<cw::Position>(entities_[number]) == position_of(number, moves));
        }
    }

private:
    std::array<cw::Entity, Entities> entities_{};
    int one_in_ = 0;
};

}  // namespace bench
