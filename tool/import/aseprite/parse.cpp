#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <cstring>

#include "tool/import/aseprite/contents.hpp"
#include "tool/import/limits.hpp"
#include "tool/support/text.hpp"

namespace cw::tool::aseprite {
namespace {

static_assert(std::endian::native == std::endian::little);

// Reads the types that the format's specification names, and never past its bytes.
class Cursor {
public:
    explicit Cursor(Bytes bytes) : rest_(bytes) {}

    Bytes take(size_t count) {
        if (count > rest_.size()) damaged("it ends too soon");
        const Bytes taken = rest_.first(count);
        rest_ = rest_.subspan(count);
        return taken;
    }
    Bytes rest() { return take(rest_.size()); }
    void skip(size_t count) { take(count); }
    // A part that starts with its own size.
    Cursor sized() {
        const uint32_t size = dword();
        return Cursor(take(size - sizeof(size)));
    }

    uint8_t byte() { return read<uint8_t>(); }
    uint16_t word() { return read<uint16_t>(); }
    int16_t signed_word() { return read<int16_t>(); }
    uint32_t dword() { return read<uint32_t>(); }
    std::string string() { return std::string(as_text(take(word()))); }

private:
    template <class T>
    T read() {
        T value{};
        std::memcpy(&value, take(sizeof(T)).data(), sizeof(T));
        return value;
    }

    Bytes rest_;
};

enum class Chunk : uint16_t {
    old_palette = 0x0004,
    old_palette_of_6_bits = 0x0011,
    layer = 0x2004,
    cel = 0x2005,
    tags = 0x2018,
    palette = 0x2019,
    tileset = 0x2023,
};
enum class LayerType : uint16_t { image, group, tilemap };
enum class CelType : uint16_t { raw, linked, compressed, tilemap };

constexpr uint16_t frame_magic = 0xF1FA;
constexpr uint32_t file_has_layer_opacity = 1;
constexpr uint32_t file_composes_groups = 2;
constexpr uint16_t layer_is_visible = 1;
constexpr uint16_t layer_is_background = 8;
constexpr uint16_t layer_is_reference = 64;
constexpr uint16_t colour_has_name = 1;
constexpr uint32_t tileset_is_linked = 1;
constexpr uint32_t tileset_is_included = 2;
constexpr uint32_t tileset_has_empty_zero = 4;

class Parser {
public:
    Contents parse(Cursor file) {
        Cursor header(file.take(128));
        header.skip(6);  // the file's size, which other programs get wrong, and the magic number
        const int frame_count = header.word();
        contents_.width = header.word();
        contents_.height = header.word();
        const int depth = header.word();
        flags_ = header.dword();
        contents_.composes_groups = (flags_ & file_composes_groups) != 0;
        const int default_milliseconds = header.word();
        header.skip(8);
        contents_.transparent_index = header.byte();
        if (frame_count == 0 || contents_.width == 0 || contents_.height == 0) damaged("it holds no picture");
        if (depth != 8 && depth != 16 && depth != 32) damaged(fmt::format("it has {} bits a pixel", depth));
        contents_.mode = static_cast<ColourMode>(depth / 8);
        if (int64_t{contents_.width} * contents_.height * frame_count > limits::image_pixels) {
            throw Fault{fmt::format("this sprite is too large: {} frames of {}x{} are more than {} pixels", frame_count,
                                    contents_.width, contents_.height, limits::image_pixels),
                        "trim its canvas, or split it into several files"};
        }
        for (int frame = 0; frame < frame_count; ++frame) read_frame(file.sized(), default_milliseconds);
        return std::move(contents_);
    }

private:
    void read_frame(Cursor frame, int default_milliseconds) {
        if (frame.word() != frame_magic) damaged(fmt::format("frame {} is not a frame", contents_.frames.size() + 1));
        const uint32_t old_chunk_count = frame.word();
        const int milliseconds = frame.word();
        frame.skip(2);
        const uint32_t new_chunk_count = frame.dword();
        const uint32_t chunk_count = new_chunk_count != 0 ? new_chunk_count : old_chunk_count;
        chunks_ += chunk_count;
        if (chunks_ > limits::aseprite_chunks) {
            throw Fault{fmt::format("this file has more than {} cels and other parts", limits::aseprite_chunks),
                        "split it into several files"};
        }

        contents_.frames.push_back({milliseconds != 0 ? milliseconds : default_milliseconds});
        for (uint32_t i = 0; i < chunk_count; ++i) read_chunk(frame.sized());
        if (!last_palette_ || *last_palette_ != palette_) last_palette_ = std::make_shared<const Palette>(palette_);
        contents_.frames.back().palette = last_palette_;
    }

    void read_chunk(Cursor chunk) {
        switch (static_cast<Chunk>(chunk.word())) {
            case Chunk::old_palette: return read_old_palette(chunk, false);
            case Chunk::old_palette_of_6_bits: return read_old_palette(chunk, true);
            case Chunk::layer: return read_layer(chunk);
            case Chunk::cel: return read_cel(chunk);
            case Chunk::tags: return read_tags(chunk);
            case Chunk::palette: return read_palette(chunk);
            case Chunk::tileset: return read_tileset(chunk);
            default: return;  // slices, user data and colour profiles do not change the stored pixels
        }
    }

    void read_old_palette(Cursor chunk, bool has_6_bits) {
        if (has_new_palette_) return;
        const auto channel = [&] {
            const uint8_t value = chunk.byte();
            return has_6_bits ? static_cast<uint8_t>(value << 2 | value >> 4) : value;
        };
        size_t index = 0;
        for (int packets = chunk.word(); packets > 0; --packets) {
            index += chunk.byte();
            const int written = chunk.byte();
            for (int count = written != 0 ? written : 256; count > 0; --count) {
                set_colour(index++, {channel(), channel(), channel(), 255});
            }
        }
    }

    void read_palette(Cursor chunk) {
        has_new_palette_ = true;
        chunk.skip(4);
        const uint64_t first = chunk.dword();
        const uint64_t last = chunk.dword();
        chunk.skip(8);
        for (uint64_t index = first; index <= last && index < palette_.size(); ++index) {
            const uint16_t flags = chunk.word();
            set_colour(index, {chunk.byte(), chunk.byte(), chunk.byte(), chunk.byte()});
            if ((flags & colour_has_name) != 0) chunk.string();
        }
    }

    // A palette may be longer than a pixel's byte can reach.
    void set_colour(size_t index, Rgba colour) {
        if (index < palette_.size()) palette_[index] = colour;
    }

    void read_layer(Cursor chunk) {
        const uint16_t flags = chunk.word();
        const auto type = static_cast<LayerType>(chunk.word());
        const size_t level = chunk.word();
        chunk.skip(4);
        Layer layer{.is_background = (flags & layer_is_background) != 0};
        const int blend_mode = chunk.word();
        const uint8_t opacity = chunk.byte();
        chunk.skip(3);
        layer.name = chunk.string();
        if (type == LayerType::tilemap) layer.tileset = chunk.dword();
        if (!layer.is_background && (type != LayerType::group || contents_.composes_groups)) {
            layer.blend_mode = blend_mode;
            if ((flags_ & file_has_layer_opacity) != 0) layer.opacity = opacity;
        }

        if (level > ancestors_.size()) damaged(fmt::format("the layer \"{}\" lies in no group", layer.name));
        if (level > limits::nesting)
            throw Fault{fmt::format("its groups are nested more than {} deep", limits::nesting),
                        "move the inner layers up"};
        if (level < ancestors_.size()) layer.rank = contents_.layers[ancestors_[level]].rank + 1;
        ancestors_.resize(level);
        if (level > 0) layer.parent = ancestors_.back();
        layer.shown = (flags & (layer_is_visible | layer_is_reference)) == layer_is_visible &&
                      (level == 0 || contents_.layers[layer.parent].shown);
        ancestors_.push_back(static_cast<int>(contents_.layers.size()));
        contents_.layers.push_back(std::move(layer));
    }

    void read_cel(Cursor chunk) {
        Cel cel{chunk.word(), chunk.signed_word(), chunk.signed_word(), chunk.byte()};
        const auto type = static_cast<CelType>(chunk.word());
        cel.z_index = chunk.signed_word();
        chunk.skip(5);
        if (cel.layer >= std::ssize(contents_.layers)) damaged("a cel lies on no layer");
        cel.grid = type == CelType::linked ? linked_grid(chunk.word(), cel.layer) : read_grid(chunk, type);
        contents_.frames.back().cels[cel.layer] = cel;
    }

    Grid linked_grid(size_t frame, int layer) const {
        if (frame >= contents_.frames.size() || !contents_.frames[frame].cels.contains(layer)) {
            damaged("a cel is linked to one that is not there");
        }
        return contents_.frames[frame].cels.at(layer).grid;
    }

    static Grid read_grid(Cursor chunk, CelType type) {
        if (type > CelType::tilemap) damaged("a cel is of an unknown kind");
        Grid grid{.width = chunk.word(), .height = chunk.word(), .compressed = type != CelType::raw};
        if (type == CelType::tilemap) {
            if (chunk.word() != 32) damaged("a tilemap does not have 32 bits a tile");
            grid.tiles = {chunk.dword(), chunk.dword(), chunk.dword(), chunk.dword()};
            chunk.skip(10);
        }
        grid.data = chunk.rest();
        return grid;
    }

    void read_tags(Cursor chunk) {
        contents_.tags.resize(chunk.word());
        chunk.skip(8);
        for (Tag& tag : contents_.tags) {
            tag.first = chunk.word();
            tag.last = chunk.word();
            const int direction = chunk.byte();
            tag.direction = direction <= 3 ? static_cast<Direction>(direction) : Direction::forward;
            tag.repeats = chunk.word();
            chunk.skip(10);
            tag.name = chunk.string();
        }
    }

    void read_tileset(Cursor chunk) {
        Tileset& tileset = contents_.tilesets[chunk.dword()];
        const uint32_t flags = chunk.dword();
        tileset.zero_is_empty = (flags & tileset_has_empty_zero) != 0;
        tileset.tile_count = chunk.dword();
        tileset.tile_width = chunk.word();
        tileset.tile_height = chunk.word();
        chunk.skip(16);
        tileset.name = chunk.string();
        if (tileset.tile_width == 0 || tileset.tile_height == 0) damaged("the tiles of a tileset have no size");
        if ((flags & tileset_is_linked) != 0) chunk.skip(8);
        if ((flags & tileset_is_included) != 0) tileset.data = chunk.take(chunk.dword());
    }

    Contents contents_;
    uint32_t flags_ = 0;
    uint64_t chunks_ = 0;
    std::vector<int> ancestors_;  // the last layer read at each level
    Palette palette_{};
    std::shared_ptr<const Palette> last_palette_;
    bool has_new_palette_ = false;
};

}  // namespace

Contents parse(Bytes file) { return Parser().parse(Cursor(file)); }

}  // namespace cw::tool::aseprite
