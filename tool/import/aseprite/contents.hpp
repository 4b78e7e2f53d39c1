#pragma once

// An Aseprite file as it is stored, with its pixels still packed.

#include <array>
#include <map>
#include <memory>
#include <span>

#include "tool/import/aseprite/aseprite.hpp"

namespace cw::tool::aseprite {

// Thrown within this folder: after one fault, the rest of a binary file means nothing.
struct Fault {
    std::string message;
    std::string fix;
};

[[noreturn]] inline void damaged(const std::string& cause) {
    throw Fault{"this Aseprite file is damaged: " + cause, "save it again from Aseprite, or restore a backup"};
}

using Bytes = std::span<const std::byte>;
using Palette = std::array<Rgba, 256>;

// The value is the size of a pixel in bytes.
enum class ColourMode { indexed = 1, grey = 2, rgba = 4 };

struct Layer {
    std::string name;
    int parent = -1;
    int rank = 0;       // how many layers of its group lie below it
    bool shown = true;  // it and all its groups are visible, and it is no reference layer
    bool is_background = false;
    int blend_mode = 0;
    uint8_t opacity = 255;
    std::optional<uint32_t> tileset;
};

struct TileMasks {
    uint32_t id = 0;
    uint32_t flip_x = 0;
    uint32_t flip_y = 0;
    uint32_t flip_diagonal = 0;
};

// A rectangle of pixels, or of tiles.
struct Grid {
    int width = 0;
    int height = 0;
    Bytes data;
    bool compressed = true;
    std::optional<TileMasks> tiles;
};

struct Cel {
    int layer = 0;
    int x = 0;
    int y = 0;
    uint8_t opacity = 255;
    int z_index = 0;
    Grid grid;
};

struct Tileset {
    std::string name;
    int tile_width = 0;
    int tile_height = 0;
    uint32_t tile_count = 0;
    bool zero_is_empty = true;
    std::optional<Bytes> data;  // nothing if the tiles lie in another file
};

struct StoredFrame {
    int milliseconds = 0;
    std::shared_ptr<const Palette> palette;
    std::map<int, Cel> cels;  // by layer
};

struct Contents {
    int width = 0;
    int height = 0;
    ColourMode mode = ColourMode::rgba;
    uint8_t transparent_index = 0;
    bool composes_groups = false;  // each is drawn as one picture
    std::vector<Layer> layers;
    std::map<uint32_t, Tileset> tilesets;
    std::vector<StoredFrame> frames;
    std::vector<Tag> tags;
};

constexpr uint16_t file_magic = 0xA5E0;

// These throw Fault.
Contents parse(Bytes file);
std::vector<Frame> draw_frames(const Contents& contents);

}  // namespace cw::tool::aseprite
