#pragma once

// A Tiled map as plain data, the same from TMX and from JSON. All references are resolved: tilesets, templates, images,
// the defaults of classes and what layers inherit from their groups. Lengths are in pixels unless they say cells, and y
// grows downwards.

#include <cstdint>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "tool/import/tiled/properties.hpp"
#include "tool/support/image.hpp"
#include "tool/support/source.hpp"

namespace cw::tool::tiled {

struct Point {
    double x = 0;
    double y = 0;

    friend constexpr bool operator==(Point, Point) = default;
};

// One use of a tile. The diagonal flip swaps x and y, and is done before the other two.
struct Cell {
    uint32_t tile : 29 = 0;  // one more than an index into Map::tiles, or 0 for none
    uint32_t flip_diagonal : 1 = 0;
    uint32_t flip_vertical : 1 = 0;
    uint32_t flip_horizontal : 1 = 0;

    constexpr bool empty() const { return tile == 0; }
    friend constexpr bool operator==(Cell, Cell) = default;
};

enum class Shape { rectangle, ellipse, capsule, point, polygon, polyline, text, tile };

// What an object does not say itself comes from its template; its class and properties then from its tile.
struct Object {
    Place place;
    int id = 0;
    Placed<std::string> name;
    Placed<std::string> class_name;
    Shape shape = Shape::rectangle;
    Point position;  // without its layer's offset; for a tile, where its Tile::anchor lies
    double width = 0;
    double height = 0;
    double rotation = 0;  // degrees clockwise about `position`
    double opacity = 1;
    bool visible = true;
    Cell cell;                  // for Shape::tile, which is stretched to `width` and `height`
    std::vector<Point> points;  // for polygons and polylines, from `position`
    Properties properties;
};

// A rectangle that lies within an image. The colour key is applied. Maps that use one image share one pointer.
struct Picture {
    std::shared_ptr<const Image> image;
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    Rgba at(int column, int row) const { return image->at(x + column, y + row); }
};

struct AnimationFrame {
    Picture picture;
    int milliseconds = 0;
};

// On a tile layer, a picture's bottom left corner lies on that of its cell, moved by `offset`.
struct Tile {
    Place place;      // its own entry in the tileset if it has one, else the tileset
    uint32_t id = 0;  // within its tileset
    Picture picture;
    std::vector<AnimationFrame> animation;  // if there is one, it is shown in place of `picture`
    Point offset;
    Point anchor{0, 1};         // of tile objects, as a share of their size from the top left
    bool fills_cell = false;    // on a tile layer it is stretched to the map's tile size
    bool keeps_aspect = false;  // when stretched, it keeps its proportions and is centred
    Placed<std::string> class_name;
    Properties properties;
    size_t own_properties = 0;   // the rest are the defaults of its class
    std::vector<Object> shapes;  // from the collision editor, measured from the picture's top left
};

struct TileLayer {
    std::vector<Cell> cells;  // Map::width by Map::height, row by row from the top
};

struct ObjectLayer {
    std::vector<Object> objects;  // in the file's order
    bool sorted_by_y = true;      // how they are drawn
};

// Its top left corner lies at the layer's offset.
struct ImageLayer {
    std::shared_ptr<const Image> image;  // null if none was chosen
    bool repeat_x = false;
    bool repeat_y = false;
};

// What a layer has in common with a group of layers.
struct LayerLabel {
    Place place;
    Placed<std::string> name;
    Placed<std::string> class_name;
    Properties properties;
};

// Offset, parallax, opacity, tint and visibility include those of its groups.
struct Layer : LayerLabel {
    std::vector<std::shared_ptr<const LayerLabel>> groups;  // outermost first
    Point offset;
    Point parallax{1, 1};
    double opacity = 1;
    Rgba tint{255, 255, 255, 255};  // multiplies each channel, alpha too
    bool visible = true;
    Placed<std::string> blend_mode{"normal"};  // Tiled's name for it, such as "multiply"
    std::variant<TileLayer, ObjectLayer, ImageLayer> content;

    // Each is null for a layer of another kind.
    const TileLayer* tiles() const { return std::get_if<TileLayer>(&content); }
    const ObjectLayer* objects() const { return std::get_if<ObjectLayer>(&content); }
    const ImageLayer* image() const { return std::get_if<ImageLayer>(&content); }
};

// The order in which the cells of a layer are drawn, row by row. It shows where tiles are larger than their cells.
struct RenderOrder {
    bool leftwards = false;
    bool upwards = false;
};

// An infinite map is cut to the cells that hold tiles, and everything on it is moved so that they start at (0, 0).
struct Map {
    Place place;
    int width = 0;  // in cells
    int height = 0;
    int tile_width = 0;  // a multiple of 8
    int tile_height = 0;
    int first_column = 0;  // what Tiled calls our cell (0, 0): add these to a cell in a message
    int first_row = 0;
    RenderOrder render_order;
    Rgba background;  // transparent if none is set
    Point parallax_origin;
    Placed<std::string> class_name;
    Properties properties;
    std::vector<std::shared_ptr<const Tile>> tiles;  // those that the map uses, each once
    std::vector<Layer> layers;                       // from the bottom up, without the groups

    // The cell must not be empty.
    const Tile& tile(Cell cell) const { return *tiles[cell.tile - 1]; }
};

}  // namespace cw::tool::tiled
