#pragma once

#include <gtest/gtest.h>

#include <filesystem>
#include <set>
#include <string>

#include "tests/tool/bake/map/map_screen.hpp"
#include "tests/tool/bake/map/tiled_view.hpp"
#include "tool/support/inputs.hpp"

namespace cw::test {

// A map file, read and baked.
struct MapUnderTest {
    explicit MapUnderTest(const std::filesystem::path& file);

    std::string report() { return inputs.diagnostics().report(); }

    tool::Inputs inputs;
    tool::tiled::Map map;
    tool::BakedTileMap baked;
};

// Shows a map in the emulator, and compares every frame with Tiled's picture.
class MapTour : public MapUnderTest {
public:
    explicit MapTour(const std::filesystem::path& file) : MapUnderTest(file), screen_(baked), tiled_(file, map) {}

    void set(const std::string& condition, bool holds);

    void allow_animation_to_lag(int frames) { lag_milliseconds_ = frames * 17; }

    // Only the backdrop may show until the picture is whole.
    testing::AssertionResult jump_to(Point camera);
    // One frame, which must be whole.
    testing::AssertionResult step(Point by = {});
    // In all eight directions at several speeds, from the middle and over each corner, then to places all over it.
    testing::AssertionResult tour();

    MapScreen& screen() { return screen_; }
    // Of steps along one axis.
    int most_cycles_walking() const { return most_cycles_walking_; }

private:
    testing::AssertionResult compare(const tool::Screen& expected) const;

    testing::AssertionResult compare_with_tiled();

    MapScreen screen_;
    TiledView tiled_;
    std::set<std::string> holding_;
    Point camera_;
    int lag_milliseconds_ = 0;
    int most_cycles_walking_ = 0;
};

}  // namespace cw::test
