#include "tool/project/layer_roles.hpp"

#include <algorithm>

#include "tool/project/level/objects.hpp"
#include "tool/support/spelling.hpp"
#include "tool/support/text.hpp"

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

Placed<std::string> trimmed(const Placed<std::string>& text) { return {std::string(trimmed(text.value)), text.place}; }

const tiled::Property* find_in_any_case(const tiled::Properties& properties, std::string_view name) {
    const auto found = std::ranges::find_if(properties, [&](const tiled::Property& property) {
        return lower_case(trimmed(property.name.value)) == name &&
               (!trimmed(property.value.value).empty() ||
                (property.type == tiled::PropertyType::list && !property.members.empty()));
    });
    return found != properties.end() ? &*found : nullptr;
}

bool is_collision_layer(const tiled::Layer& layer) {
    return std::ranges::any_of(labels_of(layer), [](const tiled::LayerLabel* label) {
        const std::string name = lower_case(label->name.value);
        return name == "collision" || name == "collisions";
    });
}

bool is_above_actors(const tiled::Layer& layer) {
    bool above = false;
    for (const tiled::LayerLabel* label : labels_of(layer)) {
        if (const tiled::Property* property = find_in_any_case(label->properties, "above")) {
            above = property->boolean().value_or(true);
        } else {
            above |= lower_case(label->name.value).find("above") != std::string::npos;
        }
    }
    return above;
}

bool is_scenery(const tiled::Object& object) {
    const bool is_a_marker =
        class_of(object) == ObjectClass::entrance ||
        (class_of(object) == ObjectClass::actor && find_in_any_case(object.properties, "sprite") != nullptr);
    return !object.cell.empty() && object.visible && !is_a_marker;
}

std::optional<Placed<std::string>> condition_in(const tiled::Properties& properties) {
    const tiled::Property* when = find_in_any_case(properties, "when");
    if (when == nullptr) return std::nullopt;
    return trimmed(when->value);
}

std::vector<Placed<std::string>> conditions_of(const tiled::Layer& layer) {
    std::vector<Placed<std::string>> conditions;
    for (const tiled::LayerLabel* label : labels_of(layer)) {
        if (auto condition = condition_in(label->properties)) conditions.push_back(std::move(*condition));
    }
    return conditions;
}

}  // namespace cw::tool
