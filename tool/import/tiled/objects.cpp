#include "tool/import/tiled/objects.hpp"

#include <fmt/core.h>

#include <array>
#include <cmath>

#include "tool/import/tiled/gid.hpp"
#include "tool/import/tiled/read_properties.hpp"

namespace cw::tool::tiled {
namespace {

// TMX writes "x,y x,y"; those from JSON are elements.
std::vector<Point> read_points(const Element& shape, Reader& reader) {
    std::vector<Point> points;
    for (const Element& vertex : shape.all("vertex")) points.push_back(reader.point(vertex, "x", "y"));
    const Attribute* written = shape.attribute("points");
    std::string_view rest = written != nullptr ? written->value : "";
    while (!rest.empty()) {
        const std::string_view pair = rest.substr(0, rest.find(' '));
        rest.remove_prefix(std::min(pair.size() + 1, rest.size()));
        if (pair.empty()) continue;
        const size_t comma = pair.find(',');
        const double x = parse_number(pair.substr(0, comma)).value_or(INFINITY);
        const double y = parse_number(pair.substr(comma + 1)).value_or(INFINITY);
        if (comma == std::string_view::npos || std::max(std::abs(x), std::abs(y)) > limits::coordinate) {
            reader.error(written->place, fmt::format("\"{:.40}\" is not a point such as 16,-8", pair));
            break;
        }
        if (!reader.afford(sizeof(Point), written->place)) break;
        points.push_back({x, y});
    }
    return points;
}

void read_shape(const Element& element, Object& object, Reader& reader) {
    constexpr std::array<std::pair<std::string_view, Shape>, 6> shapes{{{"ellipse", Shape::ellipse},
                                                                        {"capsule", Shape::capsule},
                                                                        {"point", Shape::point},
                                                                        {"polygon", Shape::polygon},
                                                                        {"polyline", Shape::polyline},
                                                                        {"text", Shape::text}}};
    for (const auto& [tag, shape] : shapes) {
        if (const Element* child = element.child(tag)) {
            object.shape = shape;
            object.points = read_points(*child, reader);
        }
    }
}

// Lays what the element says over `base`.
PendingObject read_over(PendingObject base, const Element& element, Reader& reader) {
    Object& object = base.object;
    object.place = element.place;
    object.id = reader.size(element, "id", 0, 0, INT32_MAX);
    if (auto name = text_of(element, "name"); !name.value.empty() || object.name.value.empty()) {
        object.name = std::move(name);
    }
    if (auto name = read_class(element); !name.value.empty() || object.class_name.value.empty()) {
        object.class_name = std::move(name);
    }
    object.position = reader.point(element, "x", "y");
    const Point size = reader.point(element, "width", "height");
    if (element.attribute("template") == nullptr || (size.x > 0 && size.y > 0)) {
        object.width = size.x;
        object.height = size.y;
    }
    object.rotation = reader.number(element, "rotation", object.rotation);
    object.opacity = reader.opacity(element, object.opacity);
    object.visible = reader.flag(element, "visible", object.visible);
    read_shape(element, object, reader);
    if (const int64_t gid = reader.integer(element, "gid", 0, 0, UINT32_MAX); gid != 0) {
        base.gid = {static_cast<uint32_t>(gid), element.attribute("gid")->place};
        base.tileset = {};
    }
    const Properties defaults = std::exchange(object.properties, read_properties(element, reader));
    inherit(object.properties, defaults);
    return base;
}

std::shared_ptr<const PendingObject> read_template(const SourceFile& file, Reader reader) {
    const std::unique_ptr<Document> document = reader.parse(file, "template");
    if (!document) return nullptr;
    const Element* element = document->root.child("object");
    if (element == nullptr) {
        reader.error(document->root.place, "this template holds no object");
        return nullptr;
    }
    if (const Attribute* nested = element->attribute("template")) {
        reader.error(nested->place, "a template cannot itself be made from a template", "remove this reference");
    }
    auto result = std::make_shared<PendingObject>(read_over({}, *element, reader));
    if (result->gid.value != 0) {
        const Element* tileset = document->root.child("tileset");
        const int64_t first = tileset != nullptr ? reader.integer(*tileset, "firstgid", 1, 1, gid_mask) : INT64_MAX;
        if ((result->gid.value & gid_mask) < first) {
            reader.error(result->gid.place, "this template names no tileset that holds its tile");
        } else {
            result->gid.value -= static_cast<uint32_t>(first - 1);
            result->tileset = text_of(*tileset, "source");
        }
    }
    return reader.failed() ? nullptr : result;
}

size_t bytes_in_template(const PendingObject& pending) {
    const Object& object = pending.object;
    return object.name.value.size() + object.class_name.value.size() + object.points.size() * sizeof(Point) +
           bytes_in(object.properties) + pending.tileset.value.size();
}

}  // namespace

PendingObject read_object(const Element& element, Reader& reader) {
    reader.afford(sizeof(Object), element.place);
    const Placed<std::string> path = text_of(element, "template");
    const SourceFile* file = path.value.empty() ? nullptr : reader.open(path);
    if (file == nullptr) return read_over({}, element, reader);
    const auto base =
        reader.needs(reader.shelves().templates.get(file, [&] { return read_template(*file, reader.another()); }));
    return read_over(base && reader.afford(bytes_in_template(*base), element.place) ? *base : PendingObject{}, element,
                     reader);
}

void inherit_from_tile(Object& object, const Tile& tile, Reader& reader) {
    object.shape = Shape::tile;
    if (object.width == 0) object.width = tile.picture.width;
    if (object.height == 0) object.height = tile.picture.height;
    if (!reader.afford(tile.class_name.value.size() + bytes_in(tile.properties), object.place)) return;
    if (object.class_name.value.empty() && !tile.class_name.value.empty()) object.class_name = tile.class_name;
    inherit(object.properties, std::span(tile.properties).first(tile.own_properties));
}

}  // namespace cw::tool::tiled
