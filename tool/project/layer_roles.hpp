// What the names and properties of Tiled's layers mean to Cartwright. A layer takes on those of its groups.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tool/import/tiled/map.hpp"

namespace cw::tool {

// Without the blanks at its ends.
Placed<std::string> trimmed(const Placed<std::string>& text);

// A property of ours, whose `name` is in lower case. One with a blank value counts as missing.
const tiled::Property* find_in_any_case(const tiled::Properties& properties, std::string_view name);

// It blocks, and is never drawn.
bool is_collision_layer(const tiled::Layer& layer);

bool is_above_actors(const tiled::Layer& layer);

// A tile object that is drawn into the map.
bool is_scenery(const tiled::Object& object);

// The `when`, unless it is missing or blank.
std::optional<Placed<std::string>> condition_in(const tiled::Properties& properties);

// All that must hold for the layer to be there, from its outermost group in.
std::vector<Placed<std::string>> conditions_of(const tiled::Layer& layer);

}  // namespace cw::tool
