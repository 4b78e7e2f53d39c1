#pragma once

#include <cstdint>

#include "engine/core/geometry.hpp"
#include "engine/format/tile_map.hpp"
#include "engine/video/map/block_grid.hpp"
#include "engine/video/map/time_budget.hpp"

namespace cw::video {

struct MapTables;

// One layer of a map on one background. It keeps the window of blocks that the screen touches drawn.
class MapBackground {
public:
    // These only take note.
    void show(const format::TileMap& map, size_t layer, MapTables& tables);
    void forget_tiles() { tiles_ = nullptr; }
    void conditions_changed() { outdated_ = !layer_->alternatives.empty(); }

    // These write to the hardware.
    void set_up() const;
    // Gives false if the budget ran out before the window was whole.
    bool update(Point camera, TimeBudget& budget);
    void replace_tiles(const format::MapAnimation& animation, const uint32_t* picture, TimeBudget& budget) const;

    int background() const { return background_; }

private:
    enum class Drawn : uint8_t { nothing, partly, wholly };

    bool load_tiles(TimeBudget& budget);
    bool update_resident(Point window, TimeBudget& budget);
    bool update_streamed(Point window, TimeBudget& budget);
    size_t layer_index() const;
    platform::VideoWord* screen() const;

    Drawn drawn_ = Drawn::nothing;
    bool outdated_ = false;
    uint8_t background_ = 0;
    uint16_t first_slot_ = 0;
    uint16_t loaded_words_ = 0;    // of `tiles_`, from `first_slot_`
    uint16_t next_animation_ = 0;  // whose first picture is still to be loaded
    Point window_;
    const uint32_t* tiles_ = nullptr;
    const format::TileMap* map_ = nullptr;
    const format::MapLayer* layer_ = nullptr;
    MapTables* tables_ = nullptr;
    BlockGrid grid_;
};

}  // namespace cw::video
