#include <fmt/core.h>

#include <algorithm>
#include <climits>
#include <cstring>

#include "tool/import/aseprite/contents.hpp"
#include "tool/import/decompress.hpp"
#include "tool/import/limits.hpp"
#include "tool/support/channels.hpp"

namespace cw::tool::aseprite {
namespace {

// "Source over" with straight alpha, rounded as Aseprite's own exports are.
void blend(Rgba& back, Rgba front, uint8_t opacity) {
    const int alpha = scaled(front.alpha, opacity);
    if (alpha == 0) return;
    if (alpha == 255 || back.alpha == 0) {
        back = {front.red, front.green, front.blue, static_cast<uint8_t>(alpha)};
        return;
    }
    const int total = alpha + back.alpha - scaled(back.alpha, alpha);
    const auto mix = [&](int from, int to) { return static_cast<uint8_t>(from + (to - from) * alpha / total); };
    back = {mix(back.red, front.red), mix(back.green, front.green), mix(back.blue, front.blue),
            static_cast<uint8_t>(total)};
}

std::vector<std::byte> unpack(Bytes data, bool compressed, size_t size) {
    if (!compressed) {
        if (data.size() < size) damaged("a cel ends too soon");
        return {data.begin(), data.begin() + static_cast<ptrdiff_t>(size)};
    }
    std::vector<std::byte> result(size);
    if (size > 0 && inflate_into(data, result) != Unpacked::exactly) damaged("its pixels do not unpack to their size");
    return result;
}

class Painter {
public:
    explicit Painter(const Contents& contents) : contents_(contents) {}

    // Finds what cannot be drawn, or would take too long, before any work is done.
    void check() {
        for (const StoredFrame& frame : contents_.frames) {
            for (const auto& [depth, cel] : shown_cels(frame)) check(*cel);
        }
    }

    Image draw(const StoredFrame& frame) {
        canvases_.clear();
        canvases_.push_back({-1, Image(contents_.width, contents_.height)});
        for (const auto& [depth, cel] : shown_cels(frame)) {
            enter(faded_groups(*cel));
            const Layer& layer = contents_.layers[cel->layer];
            palette_ = *frame.palette;
            if (!layer.is_background) palette_[contents_.transparent_index] = {};
            opacity_ = scaled(cel->opacity, layer.opacity);
            if (cel->grid.tiles) {
                draw_tiles(*cel);
            } else {
                draw_pixels(*cel);
            }
        }
        enter({});
        return std::move(canvases_.front().image);
    }

private:
    struct Canvas {
        int group = 0;
        Image image;
    };

    size_t pixel_size() const { return static_cast<size_t>(contents_.mode); }

    // What cels are sorted by. A z-index takes none behind the background, or out of a group that is composed.
    std::vector<int> depth_of(const Cel& cel) const {
        const Layer& layer = contents_.layers[cel.layer];
        if (layer.is_background) return {INT_MIN, cel.layer};
        if (!contents_.composes_groups) return {cel.layer + cel.z_index, cel.z_index};
        std::vector<int> depth{layer.rank + cel.z_index, cel.z_index};
        for (int at = layer.parent; at >= 0; at = contents_.layers[at].parent)
            depth.insert(depth.begin(), {contents_.layers[at].rank, 0});
        return depth;
    }

    // From the back to the front.
    std::map<std::vector<int>, const Cel*> shown_cels(const StoredFrame& frame) const {
        std::map<std::vector<int>, const Cel*> cels;
        for (const auto& [layer, cel] : frame.cels) {
            if (contents_.layers[layer].shown) cels.emplace(depth_of(cel), &cel);
        }
        return cels;
    }

    // The groups round a cel that are drawn on their own and then faded as one, outermost first.
    std::vector<int> faded_groups(const Cel& cel) const {
        std::vector<int> groups;
        for (int at = contents_.layers[cel.layer].parent; at >= 0; at = contents_.layers[at].parent) {
            if (contents_.layers[at].opacity != 255) groups.insert(groups.begin(), at);
        }
        return groups;
    }

    const Tileset& tileset_of(const Cel& cel) const {
        const std::optional<uint32_t> id = contents_.layers[cel.layer].tileset;
        if (!id || !contents_.tilesets.contains(*id)) damaged("a tilemap has no tileset");
        return contents_.tilesets.at(*id);
    }

    static void check_size(double pixels, int64_t limit, std::string_view subject, const char* fix) {
        if (pixels <= static_cast<double>(limit)) return;
        throw Fault{fmt::format("this sprite is too large: {} more than {} pixels", subject, limit), fix};
    }

    void check(const Cel& cel) {
        for (int at = cel.layer; at >= 0; at = contents_.layers[at].parent) check_blend_mode(contents_.layers[at]);
        double pixels = 1.0 * cel.grid.width * cel.grid.height;
        const double group_pixels =
            1.0 * contents_.width * contents_.height * static_cast<int>(faded_groups(cel).size());
        check_size(pixels + group_pixels, limits::image_pixels, "a cel, with its half-transparent groups, has",
                   "crop it to its canvas");
        if (cel.grid.tiles) {
            const Tileset& tileset = tileset_of(cel);
            if (!tileset.data) {
                throw Fault{fmt::format("the tileset \"{}\" lies in another file", tileset.name),
                            "convert its layer to a plain one in Aseprite"};
            }
            const double tile_pixels = 1.0 * tileset.tile_width * tileset.tile_height;
            if (tile_pixels_.try_emplace(&tileset).second) tileset_pixels_ += tile_pixels * tileset.tile_count;
            check_size(tileset_pixels_, limits::image_pixels, "its tilesets have", "delete tiles that are not used");
            pixels *= tile_pixels;
        }
        check_size(pixels_to_draw_ += pixels + group_pixels, limits::aseprite_drawn_pixels, "its visible cels have",
                   "merge layers, or split it into several files");
    }

    static void check_blend_mode(const Layer& layer) {
        constexpr std::array names{"Normal",     "Multiply",    "Screen",     "Overlay",    "Darken",
                                   "Lighten",    "Color Dodge", "Color Burn", "Hard Light", "Soft Light",
                                   "Difference", "Exclusion",   "Hue",        "Saturation", "Color",
                                   "Luminosity", "Addition",    "Subtract",   "Divide"};
        if (layer.blend_mode == 0) return;
        throw Fault{fmt::format("the layer \"{}\" has the blend mode {}, and only Normal can be drawn", layer.name,
                                layer.blend_mode < std::ssize(names) ? names.at(layer.blend_mode)
                                                                     : std::to_string(layer.blend_mode)),
                    "in Aseprite, merge the layer down, hide it or set its mode to Normal"};
    }

    // Makes the canvases those of these groups, laying each that is left onto the one below it.
    void enter(const std::vector<int>& groups) {
        size_t kept = 0;
        while (kept < groups.size() && kept + 1 < canvases_.size() && canvases_[kept + 1].group == groups[kept]) ++kept;
        for (; canvases_.size() > kept + 1; canvases_.pop_back()) {
            const Canvas& top = canvases_.back();
            std::vector<Rgba>& below = canvases_[canvases_.size() - 2].image.pixels;
            for (size_t i = 0; i < below.size(); ++i) {
                blend(below[i], top.image.pixels[i], contents_.layers[top.group].opacity);
            }
        }
        for (; kept < groups.size(); ++kept)
            canvases_.push_back({groups[kept], Image(contents_.width, contents_.height)});
    }

    Rgba colour_at(const std::vector<std::byte>& pixels, size_t index) const {
        const auto byte = [&](size_t part) { return static_cast<uint8_t>(pixels[index * pixel_size() + part]); };
        if (contents_.mode == ColourMode::indexed) return palette_[byte(0)];
        if (contents_.mode == ColourMode::grey) return {byte(0), byte(0), byte(0), byte(1)};
        return {byte(0), byte(1), byte(2), byte(3)};
    }

    // Blends colour(x, y) onto the part of a rectangle that lies on the canvas.
    template <class Colour>
    void fill(int left, int top, int width, int height, Colour colour) {
        Image& canvas = canvases_.back().image;
        for (int y = std::max(0, -top); y < std::min(height, canvas.height - top); ++y) {
            for (int x = std::max(0, -left); x < std::min(width, canvas.width - left); ++x) {
                blend(canvas.at(left + x, top + y), colour(x, y), opacity_);
            }
        }
    }

    void draw_pixels(const Cel& cel) {
        const Grid& grid = cel.grid;
        const auto pixels = unpack(grid.data, grid.compressed, pixel_size() * grid.width * grid.height);
        fill(cel.x, cel.y, grid.width, grid.height,
             [&](int x, int y) { return colour_at(pixels, y * grid.width + x); });
    }

    void draw_tiles(const Cel& cel) {
        const Tileset& tileset = tileset_of(cel);
        const int width = tileset.tile_width;
        const int height = tileset.tile_height;
        std::vector<std::byte>& pixels = tile_pixels_[&tileset];
        if (pixels.empty()) pixels = unpack(*tileset.data, true, pixel_size() * width * height * tileset.tile_count);

        const TileMasks& masks = *cel.grid.tiles;
        const auto entries = unpack(cel.grid.data, true, sizeof(uint32_t) * cel.grid.width * cel.grid.height);
        for (int i = 0; i < cel.grid.width * cel.grid.height; ++i) {
            uint32_t entry = 0;
            std::memcpy(&entry, &entries[i * sizeof(entry)], sizeof(entry));
            const size_t id = entry & masks.id;
            if (id >= tileset.tile_count || (id == 0 && tileset.zero_is_empty)) continue;
            fill(cel.x + i % cel.grid.width * width, cel.y + i / cel.grid.width * height, width, height,
                 [&](int x, int y) {
                     if ((entry & masks.flip_x) != 0) x = width - 1 - x;
                     if ((entry & masks.flip_y) != 0) y = height - 1 - y;
                     if ((entry & masks.flip_diagonal) != 0) std::swap(x, y);
                     return x < width && y < height ? colour_at(pixels, (id * height + y) * width + x) : Rgba{};
                 });
        }
    }

    const Contents& contents_;
    double pixels_to_draw_ = 0;  // as doubles, since a file may claim sizes whose product no integer holds
    double tileset_pixels_ = 0;
    std::map<const Tileset*, std::vector<std::byte>> tile_pixels_;
    std::vector<Canvas> canvases_;  // the frame, then the faded groups that are being drawn
    Palette palette_{};             // these two are those of the cel that is being drawn
    uint8_t opacity_ = 255;
};

}  // namespace

std::vector<Frame> draw_frames(const Contents& contents) {
    Painter painter(contents);
    painter.check();
    std::vector<Frame> frames;
    frames.reserve(contents.frames.size());
    for (const StoredFrame& frame : contents.frames) frames.push_back({painter.draw(frame), frame.milliseconds});
    return frames;
}

}  // namespace cw::tool::aseprite
