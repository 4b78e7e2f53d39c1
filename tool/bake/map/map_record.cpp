#include "tool/bake/map/map_record.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "engine/video/map/block_grid.hpp"
#include "engine/video/map/tile_slots.hpp"
#include "tool/bake/map/metatiles.hpp"
#include "tool/bake/map/misfit.hpp"

namespace cw::tool::maps {
namespace {

// Short runs let the engine spread a large change over several frames.
constexpr size_t longest_animation_run = 32;
constexpr int longest_frame_milliseconds = 2'000'000;

struct AnimationRun {
    size_t layer = 0;
    size_t first_tile = 0;
    size_t tiles = 0;
    std::vector<uint8_t> clocks;
    std::vector<uint32_t> pictures;
};

// One plane in the engine's form.
class LayerEncoder {
public:
    LayerEncoder(const Fitting& fitting, size_t layer, TileEncoder& encoder)
        : plane_(fitting.planes[layer]),
          home_(fitting.homes[layer]),
          banks_(fitting.colouring.bank_of_tile[layer]),
          layer_(layer),
          encoder_(encoder),
          entries_(plane_.tiles.all().size()) {}

    // Numbers the tiles, still ones first, and gives the pictures of those.
    std::vector<uint32_t> encode_tiles(std::vector<AnimationRun>& runs) {
        const std::vector<PlaneTile>& tiles = plane_.tiles.all();
        std::vector<uint32_t> order(tiles.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, {}, [&](uint32_t tile) -> const auto& { return tiles[tile].clocks; });

        std::vector<uint32_t> still;
        size_t number = 0;
        for (; number < order.size() && tiles[order[number]].clocks.empty(); ++number) {
            encode(order[number], 0, still);
            set_entry(order[number], number, 0);
        }
        // With slots by place, animated tiles stay in slots after those of the window.
        const size_t shift = home_.slots_by_place ? video::window_slots - number : 0;
        while (number < order.size()) {
            const size_t start = number;
            const PlaneTile& first = tiles[order[start]];
            AnimationRun& run = runs.emplace_back(AnimationRun{layer_, start + shift, 0, first.clocks});
            for (; number < order.size() && run.tiles < longest_animation_run; ++number, ++run.tiles) {
                if (tiles[order[number]].clocks != first.clocks) break;
                set_entry(order[number], number + shift, runs.size());
            }
            for (size_t picture = 0; picture < first.pictures.size(); ++picture) {
                for (size_t tile = start; tile < number; ++tile) encode(order[tile], picture, run.pictures);
            }
        }
        return still;
    }

    void write_blocks(format::MapLayer& layer, RecordWriter& writer) const {
        const size_t size = format::words_per_block(home_.streamed);
        std::vector<uint32_t> words;
        std::vector<uint32_t> alternatives;
        for (const Quad& block : plane_.blocks.values()) {
            Quad encoded{};
            if (Choice::is(block)) {
                const Choice choice = Choice::from(block);
                const auto pair = static_cast<uint32_t>(alternatives.size() / (2 * size));
                encoded = {format::choice_mark, pair << format::choice_pair_shift | choice.condition};
                for (const uint32_t branch : {choice.if_false, choice.if_true}) {
                    std::copy_n(&words[branch * size], size, std::back_inserter(alternatives));
                }
            } else {
                std::ranges::transform(block, encoded.begin(), [&](TileUse use) { return entry_of(use); });
                if (!home_.streamed) encoded = {encoded[0] | encoded[1] << 16, encoded[2] | encoded[3] << 16};
            }
            std::copy_n(encoded.begin(), size, std::back_inserter(words));
        }
        layer.alternatives.point_at(writer.add_copy(alternatives));
        write_metatiles(plane_.grid, words, layer, writer);
    }

private:
    std::optional<size_t> bank_of(uint32_t tile) const {
        return home_.deep ? std::nullopt : std::optional(banks_[tile]);
    }

    void encode(uint32_t tile, size_t picture, std::vector<uint32_t>& words) {
        encoder_.encode(plane_.tiles.all()[tile].pictures[picture], bank_of(tile), words);
    }

    void set_entry(uint32_t tile, size_t number, size_t animation) {
        size_t index = number;
        if (!home_.streamed) {
            index += video::first_tile_index(home_.first_slot, home_.deep);
        } else if (animation == 0 || !home_.slots_by_place) {
            index = number << format::streamed_tile_shift | animation;
        }
        entries_[tile] = static_cast<uint32_t>(index | bank_of(tile).value_or(0) << format::entry_bank_shift);
    }

    uint32_t entry_of(TileUse use) const {
        return entries_[use >> flip_bits] | use % (1 << flip_bits) * format::entry_flip_x;
    }

    const Plane& plane_;
    const TileHome& home_;
    const std::vector<size_t>& banks_;
    size_t layer_;
    TileEncoder& encoder_;
    std::vector<uint32_t> entries_;  // for each of the plane's tiles, unflipped
};

void write_animations(const Scene& scene, const std::vector<AnimationRun>& runs, format::TileMap& map,
                      RecordWriter& writer) {
    if (runs.empty()) return;
    if (runs.size() > format::most_map_animations) {
        throw Misfit(fmt::format("its animated tiles fall into more than {} groups", format::most_map_animations),
                     "give more of them the same frame durations");
    }
    const std::vector<Timing>& timings = scene.pieces.clocks();
    const std::span<format::MapClock> clocks = writer.fill(map.clocks, timings.size());
    for (size_t index = 0; index < timings.size(); ++index) {
        std::ranges::transform(timings[index], writer.fill(clocks[index].frames, timings[index].size()).begin(),
                               [](int length) { return std::clamp(length, 0, longest_frame_milliseconds) * 1000; });
    }
    const std::span<format::MapAnimation> animations = writer.fill(map.animations, runs.size());
    for (size_t index = 0; index < runs.size(); ++index) {
        format::MapAnimation& animation = animations[index];
        animation.layer = static_cast<uint16_t>(runs[index].layer);
        animation.first_tile = static_cast<uint16_t>(runs[index].first_tile);
        animation.tiles = static_cast<uint16_t>(runs[index].tiles);
        animation.clocks.point_at(writer.add_copy(runs[index].clocks));
        animation.pictures.point_at(writer.add_copy(runs[index].pictures));
    }
}

// Entries that nothing needs at the end are left out.
void write_palette(std::vector<Colour> palette, format::TileMap& map, RecordWriter& writer) {
    while (!palette.empty() && palette.back() == no_colour) palette.pop_back();
    const std::span<uint32_t> words = writer.fill(map.palette, (palette.size() + 1) / 2);
    for (size_t entry = 0; entry < palette.size(); ++entry) {
        words[entry / 2] |= uint32_t{palette[entry]} % no_colour << entry % 2 * 16;
    }
}

}  // namespace

Baked<format::TileMap> write_map_record(const Scene& scene, const Fitting& fitting, Size size, TileEncoder& encoder) {
    RecordWriter writer;
    auto& map = writer.add<format::TileMap>();
    map.width = size.width;
    map.height = size.height;
    map.conditions = static_cast<uint32_t>(scene.conditions.size());
    std::vector<Colour> palette = fitting.colouring.palette;
    palette[0] = to_gba_colour(scene.backdrop);
    write_palette(std::move(palette), map, writer);

    const std::span<format::MapLayer> layers = writer.fill(map.layers, fitting.planes.size());
    std::vector<AnimationRun> runs;
    std::vector<std::vector<uint32_t>> still_tiles;
    for (size_t index = 0; index < layers.size(); ++index) {
        const Plane& plane = fitting.planes[index];
        const TileHome& home = fitting.homes[index];
        format::MapLayer& layer = layers[index];
        layer.x = scene.sheets[plane.sheet].x;
        layer.y = scene.sheets[plane.sheet].y;
        layer.first_slot = static_cast<uint16_t>(home.first_slot);
        layer.slots = static_cast<uint16_t>(home.slots);
        layer.deep = home.deep;
        layer.streamed = home.streamed;
        layer.slots_by_place = home.slots_by_place;
        layer.above_actors = plane.above_actors;
        LayerEncoder layer_encoder(fitting, index, encoder);
        still_tiles.push_back(layer_encoder.encode_tiles(runs));
        layer_encoder.write_blocks(layer, writer);
    }
    write_animations(scene, runs, map, writer);
    for (size_t index = 0; index < layers.size(); ++index)
        layers[index].tiles.point_at(writer.add_copy(still_tiles[index]));
    return writer.finish<format::TileMap>();
}

}  // namespace cw::tool::maps
