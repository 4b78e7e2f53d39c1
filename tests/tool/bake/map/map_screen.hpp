#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "engine/core/geometry.hpp"
#include "tool/bake/map/bake_tile_map.hpp"
#include "tool/emulator/emulator.hpp"

namespace cw::test {

// Maps on the screen of an emulated GBA, shown by the engine's own TileMapView. It starts with the first.
class MapScreen {
public:
    explicit MapScreen(std::span<const tool::BakedTileMap> maps);
    explicit MapScreen(const tool::BakedTileMap& map) : MapScreen(std::span(&map, 1)) {}

    // These take effect in the next frame.
    void show(size_t map);
    void hide();
    void set_condition(size_t index, bool holds);
    void scroll_to(Point camera);

    // Gives the frame's busy cycles.
    int run_frame();
    // Gives the number of frames that it took.
    int run_until_ready();
    bool ready() const;
    // How long the map's animations have run.
    int milliseconds() const;

    const tool::Emulator& emulator() const { return *emulator_; }

private:
    void write(size_t offset, uint32_t value);

    std::optional<tool::Emulator> emulator_;
    std::vector<uint32_t> offsets_;
    uint32_t changes_ = 0;
    bool was_ready_ = false;
    int animated_frames_ = 0;
};

}  // namespace cw::test
