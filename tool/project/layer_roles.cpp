#include "tool/project/layer_roles.hpp"

#include <algorithm>

#include "tool/support/spelling.hpp"

namespace cw::tool {
namespace {

// From the outermost group to the layer itself.
std::vector<const tiled::LayerLabel*> labels_of(const tiled::Layer& layer) {
    std::vector<const tiled::LayerLabel*> labels;
    labels.reserve(layer.groups.size() + 1);
    for (const auto& group : layer.groups) labels.push_back(group.get());
    labels.push_back(&layer);
    return labels;
}

}  // namespace

bool is_collision_layer(const tiled::Layer& layer) {
    return std::ranges::any_of(labels_of(layer), [](const tiled::LayerLabel* label) {
        const std::string name = lower_case(label->name.value);
        return name == "collision" || name == "collisions";
    });
}

bool is_above_actors(const tiled::Layer& layer) {
    bool above = false;
    for (const tiled::LayerLabel* label : labels_of(layer)) {
        if (const tiled::Property* property = tiled::find_property(label->properties, "above")) {
            above = property->boolean().value_or(true);
        } else {
            above |= lower_case(label->name.value).find("above") != std::string::npos;
        }
    }
    return above;
}

bool is_scenery(const tiled::Object& object) {
    const std::string name = lower_case(object.class_name.value);
    return !object.cell.empty() && object.visible && name != "entrance" && name != "actor" && name != "warp" &&
           name != "trigger";
}

std::optional<Placed<std::string>> condition_in(const tiled::Properties& properties) {
    const tiled::Property* when = tiled::find_property(properties, "when");
    if (when == nullptr || when->value.value.find_first_not_of(" \t\r\n") == std::string::npos) return std::nullopt;
    return when->value;
}

std::vector<Placed<std::string>> conditions_of(const tiled::Layer& layer) {
    std::vector<Placed<std::string>> conditions;
    for (const tiled::LayerLabel* label : labels_of(layer)) {
        if (auto condition = condition_in(label->properties)) conditions.push_back(std::move(*condition));
    }
    return conditions;
}

}  // namespace cw::tool
