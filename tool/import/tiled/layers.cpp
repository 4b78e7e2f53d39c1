#include "tool/import/tiled/layers.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "tool/import/tiled/cell_data.hpp"
#include "tool/import/tiled/read_properties.hpp"
#include "tool/import/tiled/tile_table.hpp"
#include "tool/support/channels.hpp"

namespace cw::tool::tiled {
namespace {

// A rectangle of a tile layer: the whole of it, or in an infinite map a chunk.
struct Patch {
    size_t layer = 0;
    TileTable::Corner corner;
    int width = 0;
    int height = 0;
    std::vector<Cell> cells;
};

Rgba multiply(Rgba a, Rgba b) {
    return {scaled(a.red, b.red), scaled(a.green, b.green), scaled(a.blue, b.blue), scaled(a.alpha, b.alpha)};
}

class LayerReader {
public:
    LayerReader(const Element& element, Map& map, Reader& reader)
        : map_(map), reader_(reader), table_(element, map.tiles, reader) {}

    void read(const Element& element) {
        read_children(element, Layer{});
        if (reader_.flag(element, "infinite", false)) crop_to_tiles();
        if (!reader_.failed()) lay_patches();
    }

private:
    // `group` holds what its children inherit.
    void read_children(const Element& parent, const Layer& group) {
        for (const Element& element : parent.children) {
            const std::string_view tag = element.tag;
            if (tag != "layer" && tag != "objectgroup" && tag != "imagelayer" && tag != "group") continue;
            if (++layer_count_ > limits::map_layers) {
                reader_.give_up(element.place, fmt::format("this map has more than {} layers", limits::map_layers),
                                "merge some of them");
            }
            if (reader_.gave_up()) return;

            Layer layer = read_common(element, group);
            if (tag == "group") {
                layer.groups.push_back(std::make_shared<const LayerLabel>(layer));
                read_children(element, layer);
                continue;
            }
            if (tag == "layer") read_patches(element, layer);
            if (tag == "objectgroup") layer.content = read_objects(element);
            if (tag == "imagelayer") layer.content = read_image(element);
            map_.layers.push_back(std::move(layer));
        }
    }

    Layer read_common(const Element& element, const Layer& group) {
        Layer layer{
            {element.place, text_of(element, "name"), text_of(element, "class"), read_properties(element, reader_)}};
        reader_.types().add_defaults(layer.properties, layer.class_name, ClassUse::layer, reader_);
        layer.groups = group.groups;
        const Point old_offset = element.tag == "imagelayer" ? reader_.point(element, "x", "y") : Point{};
        const Point offset = reader_.point(element, "offsetx", "offsety", old_offset);
        layer.offset = {group.offset.x + offset.x, group.offset.y + offset.y};
        const Point parallax = reader_.point(element, "parallaxx", "parallaxy", {1, 1});
        layer.parallax = {group.parallax.x * parallax.x, group.parallax.y * parallax.y};
        check_within(layer.offset, limits::coordinate, "offset", element);
        check_within(layer.parallax, limits::parallax, "parallax factor", element);
        layer.opacity = group.opacity * reader_.opacity(element);
        // Unlike a colour key, a tint without its # is one that Tiled does not show.
        const std::optional<Rgba> tint = reader_.colour(element, "tintcolor");
        if (tint && element.attribute("tintcolor")->value.starts_with('#')) layer.tint = *tint;
        layer.tint = multiply(group.tint, layer.tint);
        layer.visible = reader_.flag(element, "visible", true) && group.visible;
        if (const Attribute* mode = element.attribute("mode"))
            layer.blend_mode = {std::string(mode->value), mode->place};
        return layer;
    }

    void check_within(Point point, int bound, std::string_view what, const Element& element) {
        if (std::abs(point.x) <= bound && std::abs(point.y) <= bound) return;
        reader_.error(element.place, fmt::format("the {} of this layer is beyond ±{}", what, bound),
                      "lower it, or that of its group");
    }

    ObjectLayer read_objects(const Element& element) {
        ObjectLayer layer{.sorted_by_y = reader_.choice(element, "draworder", {"topdown", "index"}) == 0};
        for (const Element& object : element.all("object")) {
            if (!reader_.gave_up()) layer.objects.push_back(table_.finish(read_object(object, reader_)));
        }
        return layer;
    }

    ImageLayer read_image(const Element& element) {
        const std::optional<ImageSource> source = read_image_source(element, reader_);
        return {source ? load_image(*source, reader_) : nullptr, reader_.flag(element, "repeatx", false),
                reader_.flag(element, "repeaty", false)};
    }

    // The first cell of a layer, or of its data or a chunk where the layer starts at `from`.
    TileTable::Corner corner_of(const Element& element, TileTable::Corner from) {
        const auto coordinate = [&](std::string_view name, int start, int tile_side) {
            const int bound = limits::coordinate / tile_side;
            return start + reader_.size(element, name, 0, -bound - start, bound - start);
        };
        return {coordinate("x", from.column, map_.tile_width), coordinate("y", from.row, map_.tile_height)};
    }

    void read_patches(const Element& element, const Layer& layer) {
        const Element* data = element.child("data");
        if (data == nullptr) return;
        const TileTable::Corner own = corner_of(element, {});
        for (const Element& chunk : data->all("chunk")) read_patch(*data, chunk, chunk, corner_of(chunk, own), layer);
        if (data->attribute(contents) != nullptr || data->child("tile") != nullptr) {
            read_patch(*data, *data, element, corner_of(*data, own), layer);
        }
    }

    void read_patch(const Element& data, const Element& holder, const Element& sized, TileTable::Corner corner,
                    const Layer& layer) {
        const int faults_before = reader_.faults();
        const int width = reader_.size(sized, "width", map_.width, 0, limits::map_side);
        const int height = reader_.size(sized, "height", map_.height, 0, limits::map_side);
        check_cells(cells_read_ += int64_t{width} * height, holder.place);
        if (reader_.faults() != faults_before || reader_.gave_up()) return;
        const std::vector<uint32_t> gids = read_gids(data, holder, width, height, reader_);
        if (gids.empty()) return;
        patches_.push_back({map_.layers.size(), corner, width, height, table_.cells(gids, width, corner, layer)});
    }

    bool check_cells(int64_t count, Place place) {
        if (count <= limits::map_cells) return true;
        reader_.give_up(place, fmt::format("the layers of this map have more than {} cells in all", limits::map_cells),
                        "split it into several maps, or merge layers");
        return false;
    }

    void crop_to_tiles() {
        int left = INT32_MAX;
        int top = INT32_MAX;
        int right = INT32_MIN;
        int bottom = INT32_MIN;
        for (const Patch& patch : patches_) {
            for (int y = 0; y < patch.height; ++y) {
                for (int x = 0; x < patch.width; ++x) {
                    if (patch.cells[y * patch.width + x].empty()) continue;
                    left = std::min(left, patch.corner.column + x);
                    right = std::max(right, patch.corner.column + x);
                    top = std::min(top, patch.corner.row + y);
                    bottom = std::max(bottom, patch.corner.row + y);
                }
            }
        }
        if (left > right) return;
        map_.first_column = left;
        map_.first_row = top;
        map_.width = right - left + 1;
        map_.height = bottom - top + 1;
        if (std::max(map_.width, map_.height) > limits::map_side) {
            reader_.error(map_.place,
                          fmt::format("the tiles of this infinite map reach from ({}, {}) to ({}, {}), which is more "
                                      "than {} cells across",
                                      left, top, right, bottom, limits::map_side),
                          "erase stray tiles far from the rest");
        }
        move_all_but_cells({-1.0 * left * map_.tile_width, -1.0 * top * map_.tile_height});
    }

    void move_all_but_cells(Point by) {
        const auto move = [&](Point& point) { point = {point.x + by.x, point.y + by.y}; };
        move(map_.parallax_origin);
        for (Layer& layer : map_.layers) {
            if (layer.image() != nullptr) move(layer.offset);
            if (auto* objects = std::get_if<ObjectLayer>(&layer.content)) {
                for (Object& object : objects->objects) move(object.position);
            }
        }
    }

    void lay_patches() {
        const int64_t area = int64_t{map_.width} * map_.height;
        if (!check_cells(area * std::ranges::count_if(map_.layers, &Layer::tiles), map_.place)) return;
        for (Patch& patch : patches_) lay(patch, std::get<TileLayer>(map_.layers[patch.layer].content).cells);
        for (Layer& layer : map_.layers) {
            if (auto* tiles = std::get_if<TileLayer>(&layer.content)) tiles->cells.resize(area);
        }
    }

    void lay(Patch& patch, std::vector<Cell>& cells) const {
        const int left = patch.corner.column - map_.first_column;
        const int top = patch.corner.row - map_.first_row;
        if (left == 0 && top == 0 && patch.width == map_.width && patch.height == map_.height) {
            cells = std::move(patch.cells);
            return;
        }
        cells.resize(static_cast<size_t>(map_.width) * map_.height);
        for (int y = std::max(0, -top); y < std::min(patch.height, map_.height - top); ++y) {
            for (int x = std::max(0, -left); x < std::min(patch.width, map_.width - left); ++x) {
                cells[(top + y) * map_.width + left + x] = patch.cells[y * patch.width + x];
            }
        }
        patch.cells = std::vector<Cell>();
    }

    Map& map_;
    Reader& reader_;
    TileTable table_;
    std::vector<Patch> patches_;
    int64_t cells_read_ = 0;
    int layer_count_ = 0;
};

}  // namespace

void read_layers(const Element& element, Map& map, Reader& reader) { LayerReader(element, map, reader).read(element); }

}  // namespace cw::tool::tiled
