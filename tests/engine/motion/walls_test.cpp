#include "engine/motion/walls.hpp"

#include <gtest/gtest.h>

#include "engine/core/random.hpp"

namespace cw {
namespace {

constexpr Fixed least_step = Fixed::from_raw(1);

struct WalledRoom {
    static constexpr int side = 8;

    WalledRoom(uint16_t cell_width, uint16_t cell_height) : record{side, side, cell_width, cell_height} {
        record.terrain.point_at(cells.data());
    }

    // The model: a pixel at a time.
    bool touches(const Bounds& bounds) const {
        for (int y = bounds.top; y < bounds.bottom; ++y) {
            for (int x = bounds.left; x < bounds.right; ++x) {
                if (x < 0 || y < 0 || x >= side * record.cell_width || y >= side * record.cell_height) return true;
                if (cells[y / record.cell_height * side + x / record.cell_width].is_solid()) return true;
            }
        }
        return false;
    }

    format::Walls record;
    std::array<format::Terrain, side * side> cells{};
};

TEST(Walls, ABoxStopsFlushAndSlidesHoweverFastItIs) {
    WalledRoom room(16, 16);
    for (int row = 0; row < WalledRoom::side; ++row) room.cells[row * WalledRoom::side + 2] = {format::Terrain::solid};
    const Walls walls(room.record);
    EXPECT_EQ(walls.allow({20, 20}, {8, 8}, {60, 2.5}), (Velocity{9 - least_step, 2.5}));
    EXPECT_EQ(walls.allow({20, 20}, {8, 8}, {-60, -60}), (Velocity{-16, -16}));
    EXPECT_EQ(walls.allow({40, 20}, {8, 8}, {3, 0}), (Velocity{3, 0}));
    EXPECT_FALSE(Walls().is_solid({-1, -1}));
}

TEST(Walls, ABoxThatHasLandedFallsNoFurther) {
    const WalledRoom room(16, 16);
    const Walls walls(room.record);
    Position position{20, 121.25};
    position += walls.allow(position, {8, 8}, {0, 5});
    EXPECT_EQ(position.y.floor(), 124);
    EXPECT_EQ(walls.allow(position, {8, 8}, {1.5, 0.25}), (Velocity{1.5, 0}));
}

TEST(Walls, AgreeWithEachPixelAndAreNeverEntered) {
    Random random(1);
    for (const auto& [width, height] : {std::pair<uint16_t, uint16_t>{16, 8}, {12, 24}}) {
        WalledRoom room(width, height);
        for (format::Terrain& cell : room.cells) cell = {random.below(8) == 0 ? format::Terrain::solid : uint8_t{0}};
        const Walls walls(room.record);
        for (int round = 0; round < 2000; ++round) {
            const Position from{random.fixed_between(-10, 140), random.fixed_between(-10, 140)};
            const Box box{static_cast<int16_t>(random.below(20)), static_cast<int16_t>(random.below(20))};
            ASSERT_EQ(walls.touch(box.at(from)), room.touches(box.at(from)));
            const int most = round % 2 == 0 ? 30 : 2;
            const Velocity step{random.fixed_between(-most, most), random.fixed_between(-most, most)};
            if (room.touches(box.at(from))) continue;
            const Velocity allowed = walls.allow(from, box, step);
            ASSERT_FALSE(room.touches(box.at(from + allowed)));
            const auto further = [](Fixed gone, Fixed wanted) {
                return gone + (wanted < 0 ? -least_step : least_step);
            };
            ASSERT_TRUE(allowed.x == step.x || room.touches(box.at(from + Velocity{further(allowed.x, step.x), 0})));
            ASSERT_TRUE(allowed.y == step.y ||
                        room.touches(box.at(from + Velocity{allowed.x, further(allowed.y, step.y)})));
        }
    }
}

}  // namespace
}  // namespace cw
