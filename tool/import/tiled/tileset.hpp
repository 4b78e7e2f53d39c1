#pragma once

#include "tool/import/tiled/images.hpp"

namespace cw::tool::tiled {

// Threads may share one.
class Tileset {
public:
    // These are null after a fault.
    static std::shared_ptr<const Tileset> read(const Element& element, Reader& reader);
    static std::shared_ptr<const Tileset> open(const Placed<std::string>& path, Reader& reader);

    const std::string& name() const { return name_; }

    // Null if there is no such tile, and also after a fault in its images, which makes `reader` fail.
    std::shared_ptr<const Tile> tile(uint32_t id, Reader& reader) const;

private:
    struct Frame {
        Placed<uint32_t> id;
        int milliseconds = 0;
    };

    // What the tileset says about one tile.
    struct Entry {
        Place place;
        std::optional<ImageSource> image;
        Picture part;  // of that image; a side of 0 reaches its edge
        std::vector<Frame> frames;
        Placed<std::string> class_name;
        Properties properties;
        std::vector<Object> shapes;
    };

    static Entry read_entry(const Element& element, Reader& reader);
    std::optional<Picture> picture(uint32_t id, Reader& reader) const;
    std::shared_ptr<const Tile> make_tile(uint32_t id, Picture own, Reader reader) const;

    std::string name_;
    Tile blank_;                          // what all its tiles have in common
    std::shared_ptr<const Image> sheet_;  // null for a collection of images
    int tile_width_ = 0;
    int tile_height_ = 0;
    int margin_ = 0;
    int spacing_ = 0;
    std::map<uint32_t, Entry> entries_;
    mutable Shelf<uint32_t, Tile> tiles_;
};

}  // namespace cw::tool::tiled
