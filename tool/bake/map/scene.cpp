#include "tool/bake/map/scene.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "engine/video/layout.hpp"
#include "tool/bake/map/misfit.hpp"
#include "tool/bake/map/sheet_painter.hpp"
#include "tool/import/limits.hpp"
#include "tool/project/layer_roles.hpp"
#include "tool/project/level/objects.hpp"

namespace cw::tool::maps {
namespace {

constexpr int64_t most_sheet_tiles = int64_t{1} << 24;
constexpr int longest_sheet_side = 1 << 16;  // in tiles
static_assert(limits::map_layers <= std::numeric_limits<decltype(Stack::layer)>::max());
// How far past the map's edges layers with parallax are kept, for a shaking screen.
constexpr int camera_slack = 32;
constexpr tiled::Point no_parallax{1, 1};

struct LayerRun {
    // One for each side of the actors.
    int backgrounds() const { return std::ranges::any_of(layers, is_above) + !std::ranges::all_of(layers, is_above); }
    static bool is_above(const tiled::Layer* layer) { return is_above_actors(*layer); }

    tiled::Point parallax;
    std::vector<const tiled::Layer*> layers;
};

double parallax_gap(tiled::Point a, tiled::Point b) { return std::abs(a.x - b.x) + std::abs(a.y - b.y); }

bool has_content(const tiled::Layer& layer) {
    if (layer.tiles() != nullptr) return !std::ranges::all_of(layer.tiles()->cells, &tiled::Cell::empty);
    if (layer.objects() != nullptr) return std::ranges::any_of(layer.objects()->objects, is_scenery);
    return layer.image()->image != nullptr;
}

// Tiled draws text with the fonts of its own computer.
void warn_of_text(const tiled::Layer& layer, Diagnostics& diagnostics) {
    if (layer.objects() == nullptr || !layer.visible) return;
    for (const tiled::Object& object : layer.objects()->objects) {
        if (object.shape != tiled::Shape::text || !object.visible || class_of(object)) continue;
        diagnostics.warning(object.place, "a text object is not drawn in the game",
                            "use tiles or an image layer; if it is a note, hide it or its layer");
    }
}

std::vector<LayerRun> runs_of_drawn_layers(const tiled::Map& map, Diagnostics& diagnostics) {
    std::vector<LayerRun> runs;
    for (const tiled::Layer& layer : map.layers) {
        if (is_collision_layer(layer)) continue;
        warn_of_text(layer, diagnostics);
        if (!has_content(layer)) continue;
        if (!layer.visible && !conditions_of(layer).empty()) {
            diagnostics.warning(layer.place,
                                fmt::format("the layer \"{}\" is hidden, so it is not drawn even when its `when` holds",
                                            layer.name.value),
                                "make it visible in Tiled");
        }
        if (!layer.visible || opacity_of(layer.opacity) == 0) continue;
        if (runs.empty() || runs.back().parallax != layer.parallax) runs.push_back({layer.parallax});
        runs.back().layers.push_back(&layer);
    }
    return runs;
}

// Joins the neighbours that move most alike until there is a background for each. The one nearer to the actors' own
// motion keeps its factor.
void join_runs_to_fit(std::vector<LayerRun>& runs, Diagnostics& diagnostics) {
    const auto too_many = [&] {
        int backgrounds = 0;
        for (size_t run = 0; run < runs.size() && backgrounds <= video::map_backgrounds; ++run) {
            backgrounds += runs[run].backgrounds();
        }
        return backgrounds > video::map_backgrounds;
    };
    const auto gap_after = [&](size_t run) { return parallax_gap(runs[run].parallax, runs[run + 1].parallax); };
    while (too_many()) {
        size_t first = 0;
        for (size_t run = 1; run + 1 < runs.size(); ++run) {
            if (gap_after(run) < gap_after(first)) first = run;
        }
        LayerRun& lower = runs[first];
        const LayerRun& upper = runs[first + 1];
        if (parallax_gap(upper.parallax, no_parallax) < parallax_gap(lower.parallax, no_parallax)) {
            lower.parallax = upper.parallax;
        }
        lower.layers.insert(lower.layers.end(), upper.layers.begin(), upper.layers.end());
        runs.erase(runs.begin() + static_cast<ptrdiff_t>(first) + 1);
    }
    for (const LayerRun& run : runs) {
        for (const tiled::Layer* layer : run.layers) {
            if (layer->parallax == run.parallax) continue;
            diagnostics.warning(
                layer->place,
                fmt::format("the layer \"{}\" moves with the parallax factor {}, {} in place of {}, {}",
                            layer->name.value, run.parallax.x, run.parallax.y, layer->parallax.x, layer->parallax.y),
                fmt::format("the GBA has {} backgrounds for a map: one for each change of factor, and one for "
                            "layers above the actors",
                            video::map_backgrounds));
        }
    }
}

// Tiled shows a layer in its own place when the middle of the view is at the parallax origin.
struct ParallaxAxis {
    double scroll(double camera) const { return factor * camera - (1 - factor) * (screen / 2.0 - origin); }

    // The first tile that a camera within the map can show, and the one after the last.
    std::pair<int, int> tiles_in_view(int map_pixels) const {
        const auto [least, most] = std::minmax({scroll(std::min(0, map_pixels - screen) - camera_slack),
                                                scroll(std::max(0, map_pixels - screen) + camera_slack)});
        return {tile_at(least), tile_at(most + screen) + 1};
    }

    format::LayerMotion motion(int corner) const {
        constexpr double one = 1 << format::parallax_shift;
        const double start = std::clamp(scroll(0) - corner + 0.5, -1e9, 1e9);
        return {static_cast<int32_t>(std::lround(factor * one)),
                static_cast<int32_t>((start - std::floor(start)) * one), static_cast<int32_t>(std::floor(start))};
    }

    double factor;
    double origin;
    int screen;
};

class Composer {
public:
    Composer(const tiled::Map& map, Diagnostics& diagnostics) : scene_{map}, diagnostics_(diagnostics) {
        scene_.backdrop = blend({0, 0, 0, full_alpha}, premultiplied(map.background, no_tint), full_alpha, {});
    }

    void add_sheet(const LayerRun& run) {
        const tiled::Map& map = scene_.map;
        const ParallaxAxis x{run.parallax.x, map.parallax_origin.x, screen_size.width};
        const ParallaxAxis y{run.parallax.y, map.parallax_origin.y, screen_size.height};
        const TileArea area = area_of(run, x, y);

        SheetPainter painter(map, area, scene_.pieces, scene_.stacks);
        for (const tiled::Layer* layer : run.layers) paint_layer(*layer, painter);
        Sheet& sheet = scene_.sheets.emplace_back();
        sheet.place = run.layers.front()->place;
        sheet.corner = {area.left * tile_side, area.top * tile_side};
        sheet.x = x.motion(sheet.corner.x);
        sheet.y = y.motion(sheet.corner.y);
        sheet.blocks = painter.stacks().in_quads(sheet.quads);
    }

    Scene finish() { return std::move(scene_); }

private:
    TileArea area_of(const LayerRun& run, const ParallaxAxis& x, const ParallaxAxis& y) const {
        const tiled::Map& map = scene_.map;
        const int64_t columns = int64_t{map.width} * (map.tile_width / tile_side);
        const int64_t rows = int64_t{map.height} * (map.tile_height / tile_side);
        check_size(columns, rows);
        if (run.parallax == no_parallax) return {0, 0, static_cast<int>(columns), static_cast<int>(rows)};

        const auto [left, right] = x.tiles_in_view(map.width * map.tile_width);
        const auto [top, bottom] = y.tiles_in_view(map.height * map.tile_height);
        TileArea area;
        for (const tiled::Layer* layer : run.layers) area = area.with(reach_of(map, *layer));
        area = area.within({left, top, right, bottom});
        // Starting on a whole block keeps the cells of the map whole.
        area.left &= ~1;
        area.top &= ~1;
        check_size(area.right - area.left, area.bottom - area.top);
        return area;
    }

    static void check_size(int64_t columns, int64_t rows) {
        if (columns <= longest_sheet_side && rows <= longest_sheet_side && columns * rows <= most_sheet_tiles) return;
        throw Misfit(fmt::format("it is {}x{} pixels, and a map may have the area of 32768x32768 and {} on a side",
                                 columns * tile_side, rows * tile_side, longest_sheet_side * tile_side),
                     "split it into several maps");
    }

    void paint_layer(const tiled::Layer& layer, SheetPainter& painter) {
        const std::optional<BlendMode> blend_mode = blend_mode_named(layer.blend_mode.value);
        if (!blend_mode) {
            diagnostics_.error(layer.blend_mode.place,
                               fmt::format("the layer \"{}\" has the unknown blend mode \"{}\"", layer.name.value,
                                           layer.blend_mode.value),
                               "choose another mode in Tiled");
        }
        Guard guard;
        for (const Placed<std::string>& condition : conditions_of(layer)) guard.push_back(number_of(condition));
        const Stack look{.guard = scene_.stacks.add_guard(guard), .layer = static_cast<uint16_t>(scene_.layers.size())};
        scene_.layers.push_back({scene_.sheets.size(), is_above_actors(layer), blend_mode.value_or(BlendMode::normal)});

        painter.paint(layer, look, [&](const tiled::Object& object) {
            const std::optional<Placed<std::string>> own = condition_in(object.properties);
            if (!own) return look.guard;
            Guard both = guard;
            both.push_back(number_of(*own));
            return scene_.stacks.add_guard(std::move(both));
        });
    }

    uint16_t number_of(const Placed<std::string>& condition) {
        const auto [known, is_new] = condition_numbers_.try_emplace(condition.value, scene_.conditions.size());
        if (is_new) scene_.conditions.push_back(condition);
        if (scene_.conditions.size() > format::most_map_conditions) {
            throw Misfit(
                fmt::format("it draws with more than {} different `when` conditions", format::most_map_conditions),
                "split it into several maps");
        }
        return static_cast<uint16_t>(known->second);
    }

    Scene scene_;
    Diagnostics& diagnostics_;
    std::map<std::string, size_t> condition_numbers_;
};

}  // namespace

std::string Scene::describe_block(const Sheet& sheet, Point block) const {
    const auto cell = [](int corner, int blocks, int cell_pixels) {
        return static_cast<int>(
            std::floor((corner + (blocks << format::block_shift)) / static_cast<double>(cell_pixels)));
    };
    return fmt::format("cell {}, {}", cell(sheet.corner.x, block.x, map.tile_width) + map.first_column,
                       cell(sheet.corner.y, block.y, map.tile_height) + map.first_row);
}

Scene compose_scene(const tiled::Map& map, Diagnostics& diagnostics) {
    std::vector<LayerRun> runs = runs_of_drawn_layers(map, diagnostics);
    join_runs_to_fit(runs, diagnostics);
    Composer composer(map, diagnostics);
    for (const LayerRun& run : runs) composer.add_sheet(run);
    return composer.finish();
}

}  // namespace cw::tool::maps
