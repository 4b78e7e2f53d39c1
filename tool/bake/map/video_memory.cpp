#include "tool/bake/map/video_memory.hpp"

#include <algorithm>
#include <numeric>

#include "engine/video/map/block_grid.hpp"
#include "engine/video/map/tile_slots.hpp"

namespace cw::tool::maps {
namespace {

// Counts the distinct tiles in a changing set of blocks. A choice counts as both its blocks.
class TileCounter {
public:
    explicit TileCounter(const Plane& plane)
        : blocks_(plane.blocks), block_uses_(plane.blocks.size()), tile_uses_(plane.tiles.all().size()) {
        tile_uses_[0] = 1;
    }

    // `change` is 1 or -1.
    void count(uint32_t block, int change) {
        if (!comes_or_goes(block_uses_[block], change)) return;
        if (Choice::is(blocks_[block])) {
            count(Choice::from(blocks_[block]).if_false, change);
            count(Choice::from(blocks_[block]).if_true, change);
            return;
        }
        for (const TileUse use : blocks_[block]) {
            if (comes_or_goes(tile_uses_[use >> flip_bits], change)) tiles_ += change;
        }
    }

    int tiles() const { return tiles_; }

private:
    static bool comes_or_goes(int& uses, int change) {
        uses += change;
        return uses == (change > 0 ? 1 : 0);
    }

    const Interner<Quad>& blocks_;
    std::vector<int> block_uses_;
    std::vector<int> tile_uses_;
    int tiles_ = 1;
};

// Lays the homes out in this order, each where its background can reach all of it.
bool lay_out_in_order(std::vector<TileHome>& homes, std::span<const size_t> order) {
    int next = 0;
    for (const size_t index : order) {
        TileHome& home = homes[index];
        if (home.deep) next += next % 2;
        const auto in_reach = [&] {
            return video::first_tile_index(next, home.deep) + home.slots <= video::tiles_in_reach;
        };
        if (!in_reach()) next = (video::tile_base(next) + 1) * video::tiles_per_base;
        if (!in_reach()) return false;
        home.first_slot = next;
        next += home.size();
    }
    return next <= video::map_tiles;
}

bool lay_out(std::vector<TileHome>& homes) {
    std::vector<size_t> order(homes.size());
    std::iota(order.begin(), order.end(), 0);
    do {
        if (lay_out_in_order(homes, order)) return true;
    } while (std::ranges::next_permutation(order).found);
    return false;
}

}  // namespace

WorstScreen worst_screen(const Plane& plane) {
    const Grid& grid = plane.grid;
    const int width = std::min(video::window_size.width, grid.columns);
    const int height = std::min(video::window_size.height, grid.rows);
    TileCounter counter(plane);
    WorstScreen worst;
    for (int top = 0; top + height <= grid.rows && worst.tiles < video::window_slots; ++top) {
        const auto count_column = [&](int x, int change) {
            if (x < 0 || x >= grid.columns) return;
            for (int y = top; y < top + height; ++y) counter.count(grid.at(x, y), change);
        };
        for (int x = 0; x < grid.columns + width; ++x) {
            count_column(x, 1);
            count_column(x - width, -1);
            if (counter.tiles() > worst.tiles) worst = {counter.tiles(), {std::max(0, x + 1 - width), top}};
        }
    }
    worst.tiles = std::min(worst.tiles, video::window_slots);
    return worst;
}

std::optional<std::vector<TileHome>> house_tiles(std::span<const TileNeed> needs) {
    for (const unsigned streamed : {0b000, 0b100, 0b010, 0b001, 0b110, 0b101, 0b011, 0b111}) {
        std::vector<TileHome> homes;
        for (const TileNeed& need : needs) {
            const bool streams = (streamed >> homes.size() & 1) != 0 && need.worst_screen > 0;
            homes.push_back({0, streams ? need.worst_screen : need.all_tiles, need.deep, streams});
        }
        if (!lay_out(homes)) continue;
        // Slots by place are faster, where there is room for them.
        for (size_t index = 0; index < homes.size(); ++index) {
            if (!homes[index].streamed) continue;
            std::vector<TileHome> roomier = homes;
            roomier[index].slots = video::window_slots + needs[index].animated_tiles;
            roomier[index].slots_by_place = true;
            if (lay_out(roomier)) homes = roomier;
        }
        return homes;
    }
    return std::nullopt;
}

}  // namespace cw::tool::maps
