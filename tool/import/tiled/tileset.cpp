#include "tool/import/tiled/tileset.hpp"

#include <fmt/core.h>

#include "tool/import/tiled/gid.hpp"
#include "tool/import/tiled/objects.hpp"
#include "tool/import/tiled/read_properties.hpp"

namespace cw::tool::tiled {
namespace {

Point read_anchor(const Element& tileset, Reader& reader) {
    const size_t index = reader.choice(tileset, "objectalignment",
                                       {"unspecified", "topleft", "top", "topright", "left", "center", "right",
                                        "bottomleft", "bottom", "bottomright"});
    if (index == 0) return {0, 1};
    const auto [row, column] = std::div(static_cast<int>(index) - 1, 3);
    return {column / 2.0, row / 2.0};
}

}  // namespace

std::shared_ptr<const Tileset> Tileset::open(const Placed<std::string>& path, Reader& reader) {
    const SourceFile* file = reader.open(path);
    if (file == nullptr) return nullptr;
    return reader.needs(reader.shelves().tilesets.get(file, [&]() -> std::shared_ptr<const Tileset> {
        Reader own = reader.another();
        const std::unique_ptr<Document> document = own.parse(*file, "tileset");
        return document ? read(document->root, own) : nullptr;
    }));
}

std::shared_ptr<const Tileset> Tileset::read(const Element& element, Reader& reader) {
    const int faults_before = reader.faults();
    if (const Attribute* source = element.attribute("source")) {
        reader.error(source->place, "a tileset file cannot refer to another tileset", "name that one in the map");
        return nullptr;
    }
    auto tileset = std::make_shared<Tileset>();
    tileset->name_ = text_of(element, "name").value;
    Tile& blank = tileset->blank_;
    blank.place = element.place;
    if (const Element* offset = element.child("tileoffset")) blank.offset = reader.point(*offset, "x", "y");
    blank.anchor = read_anchor(element, reader);
    blank.fills_cell = reader.choice(element, "tilerendersize", {"tile", "grid"}) == 1;
    blank.keeps_aspect = reader.choice(element, "fillmode", {"stretch", "preserve-aspect-fit"}) == 1;

    if (const std::optional<ImageSource> sheet = read_image_source(element, reader)) {
        tileset->tile_width_ = reader.size(element, "tilewidth", std::nullopt, 1);
        tileset->tile_height_ = reader.size(element, "tileheight", std::nullopt, 1);
        tileset->margin_ = reader.size(element, "margin", 0);
        tileset->spacing_ = reader.size(element, "spacing", 0);
        tileset->sheet_ = load_image(*sheet, reader);
    }
    for (const Element& tile : element.all("tile")) {
        if (!reader.afford(sizeof(Entry), tile.place) || reader.gave_up()) break;
        tileset->entries_[reader.size(tile, "id", std::nullopt, 0, gid_mask)] = read_entry(tile, reader);
    }
    return reader.faults() != faults_before || reader.gave_up() ? nullptr : tileset;
}

Tileset::Entry Tileset::read_entry(const Element& element, Reader& reader) {
    Entry entry{.place = element.place,
                .image = read_image_source(element, reader),
                .part = {nullptr, reader.size(element, "x", 0), reader.size(element, "y", 0),
                         reader.size(element, "width", 0), reader.size(element, "height", 0)},
                .class_name = read_class(element),
                .properties = read_properties(element, reader)};
    if (const Element* animation = element.child("animation")) {
        for (const Element& frame : animation->all("frame")) {
            const auto id = static_cast<uint32_t>(reader.size(frame, "tileid", std::nullopt, 0, gid_mask));
            entry.frames.push_back({{id, frame.place}, reader.size(frame, "duration", 0, 0, INT32_MAX)});
        }
    }
    if (const Element* shapes = element.child("objectgroup")) {
        for (const Element& shape : shapes->all("object")) {
            if (!reader.gave_up()) entry.shapes.push_back(read_object(shape, reader).object);
        }
    }
    return entry;
}

std::optional<Picture> Tileset::picture(uint32_t id, Reader& reader) const {
    if (sheet_) {
        // As in Tiled, the image itself decides the columns, and needs no margin at its right and bottom.
        const int step_x = tile_width_ + spacing_;
        const int step_y = tile_height_ + spacing_;
        const int columns = std::max(0, sheet_->width - margin_ + spacing_) / step_x;
        const int rows = std::max(0, sheet_->height - margin_ + spacing_) / step_y;
        if (id >= int64_t{columns} * rows) return std::nullopt;
        const auto [row, column] = std::div(static_cast<int>(id), columns);
        return Picture{sheet_, margin_ + column * step_x, margin_ + row * step_y, tile_width_, tile_height_};
    }
    const auto entry = entries_.find(id);
    if (entry == entries_.end() || !entry->second.image) return std::nullopt;
    Picture part = entry->second.part;
    part.image = load_image(*entry->second.image, reader);
    if (!part.image) return std::nullopt;
    if (part.width == 0) part.width = part.image->width - part.x;
    if (part.height == 0) part.height = part.image->height - part.y;
    if (part.width <= 0 || part.height <= 0 || part.x + part.width > part.image->width ||
        part.y + part.height > part.image->height) {
        reader.error(entry->second.place,
                     fmt::format("the rectangle of this tile does not lie within its image of {}x{} pixels",
                                 part.image->width, part.image->height),
                     "set the tile's Image Rect in Tiled");
        return std::nullopt;
    }
    return part;
}

std::shared_ptr<const Tile> Tileset::tile(uint32_t id, Reader& reader) const {
    std::optional<Picture> own = picture(id, reader);
    if (!own) return nullptr;
    return reader.needs(tiles_.get(id, [&] { return make_tile(id, std::move(*own), reader.another()); }));
}

std::shared_ptr<const Tile> Tileset::make_tile(uint32_t id, Picture own, Reader reader) const {
    auto tile = std::make_shared<Tile>(blank_);
    tile->id = id;
    tile->picture = std::move(own);
    const auto found = entries_.find(id);
    if (found == entries_.end()) return tile;

    const Entry& entry = found->second;
    tile->place = entry.place;
    tile->class_name = entry.class_name;
    tile->properties = entry.properties;
    tile->own_properties = entry.properties.size();
    reader.types().add_defaults(tile->properties, tile->class_name, ClassUse::tile, reader);
    if (reader.failed()) return nullptr;
    tile->shapes = entry.shapes;
    for (const Frame& frame : entry.frames) {
        if (std::optional<Picture> shown = picture(frame.id.value, reader)) {
            tile->animation.push_back({std::move(*shown), frame.milliseconds});
            continue;
        }
        if (!reader.failed()) {
            reader.error(frame.id.place,
                         fmt::format("this frame shows tile {}, which the tileset lacks", frame.id.value),
                         "mend the animation in Tiled's Tile Animation Editor");
        }
        return nullptr;
    }
    return tile;
}

}  // namespace cw::tool::tiled
