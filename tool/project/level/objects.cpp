#include "tool/project/level/objects.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "tool/project/level/found_object.hpp"
#include "tool/support/spelling.hpp"

namespace cw::tool {
namespace {

constexpr std::array<std::string_view, 5> class_names{"entrance", "actor", "warp", "trigger", "encounters"};

void read_object(const tiled::Map& map, const tiled::Layer& layer, const tiled::Object& object, Level& level,
                 MapStanding standing, Diagnostics& diagnostics) {
    PropertyReader properties(object.properties, standing, diagnostics);
    const std::optional<ObjectClass> object_class = class_of(object);
    if (!object_class) {
        if (object.class_name.value.empty())
            properties.warn_of_stray({"talk", "to", "node", "sprite"}, "has no class",
                                     "set its Class (Type before Tiled 1.9) to " + list_names(class_names, "or"));
        return warn_of_near_miss(object.class_name, "class", class_names, diagnostics);
    }

    properties.find("when");
    const std::string_view kind = class_names[index_of(*object_class)];
    const FoundObject found{map,
                            object,
                            level,
                            standing,
                            diagnostics,
                            properties,
                            cells_around(outline_of(object, layer, map), map),
                            level.add_condition(condition_of(layer, &object), diagnostics),
                            object.name.value.empty() ? fmt::format("the {} with the id {}", kind, object.id)
                                                      : fmt::format("the {} \"{}\"", kind, object.name.value)};
    switch (*object_class) {
        case ObjectClass::entrance: read_entrance(found); break;
        case ObjectClass::actor: read_actor(found); break;
        case ObjectClass::warp: read_warp(found); break;
        case ObjectClass::trigger: read_trigger(found); break;
        case ObjectClass::encounters: read_encounters(found); break;
    }
    properties.warn_of_near_misses();
}

}  // namespace

void FoundObject::fault(std::string_view cause, std::string fix) const {
    properties.fault(object.place, fmt::format("{} {}", label, cause), std::move(fix));
}

void FoundObject::report_off_the_map(Cell cell) const {
    fault(fmt::format("is off the map, at cell {}", level.describe_cell(cell)),
          fmt::format("the map is {}x{} cells", level.width, level.height));
}

std::optional<ObjectClass> class_of(const tiled::Object& object) {
    const auto* found = std::ranges::find(class_names, lower_case(object.class_name.value));
    if (found == class_names.end()) return std::nullopt;
    return static_cast<ObjectClass>(found - class_names.begin());
}

void read_objects(const tiled::Map& map, Level& level, MapStanding standing, Diagnostics& diagnostics) {
    for (const tiled::Layer& layer : map.layers) {
        if (layer.objects() == nullptr) continue;
        for (const tiled::Object& object : layer.objects()->objects)
            read_object(map, layer, object, level, standing, diagnostics);
    }
    check_that_nobody_shares_a_cell(level, PropertyReader(map.properties, standing, diagnostics));
}

}  // namespace cw::tool
