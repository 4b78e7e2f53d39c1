#include "tool/project/level/property_reader.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <ranges>

#include "tool/project/layer_roles.hpp"
#include "tool/support/spelling.hpp"

namespace cw::tool {

const tiled::Property* PropertyReader::find(std::string_view name) {
    asked_.push_back(name);
    return find_in_any_case(properties_, name);
}

Placed<std::string> PropertyReader::text(std::string_view name) {
    const tiled::Property* property = find(name);
    if (property == nullptr) return {};
    Placed<std::string> all = trimmed(property->value);
    for (const tiled::Property& item : property->members)
        all.value.append(all.value.empty() ? "" : ",").append(item.value.value);
    return all;
}

std::vector<Placed<std::string>> PropertyReader::list(std::string_view name) {
    const Placed<std::string> whole = text(name);
    std::vector<Placed<std::string>> parts;
    for (const auto part : std::views::split(whole.value, ',')) {
        Placed<std::string> item = trimmed({{part.begin(), part.end()}, whole.place});
        if (!item.value.empty()) parts.push_back(std::move(item));
    }
    return parts;
}

std::optional<bool> PropertyReader::boolean(std::string_view name) {
    const tiled::Property* property = find(name);
    if (property == nullptr) return std::nullopt;
    if (!property->boolean()) {
        fault(property->value.place, fmt::format("\"{}\" must be true or false", name),
              "give it the type bool in Tiled");
    }
    return property->boolean();
}

std::optional<double> PropertyReader::number(std::string_view name, double least, double most) {
    const tiled::Property* property = find(name);
    if (property == nullptr) return std::nullopt;
    const std::optional<double> value = property->number();
    if (value && *value >= least && *value <= most) return value;
    fault(property->value.place, fmt::format("\"{}\" must be a number from {:g} to {:g}", name, least, most));
    return std::nullopt;
}

std::optional<int> PropertyReader::integer(std::string_view name, int least, int most) {
    const std::optional<double> value = number(name, least, most);
    if (!value) return std::nullopt;
    if (*value == std::floor(*value)) return static_cast<int>(*value);
    fault(text(name).place, fmt::format("\"{}\" must be a whole number", name));
    return std::nullopt;
}

std::optional<size_t> PropertyReader::choice(std::string_view name, std::span<const std::string_view> words) {
    const Placed<std::string> word = text(name);
    if (word.value.empty()) return std::nullopt;
    Diagnostics faults;
    const std::optional<size_t> index = choose_word(word, fmt::format("\"{}\"", name), words, faults);
    for (const Diagnostic& found : faults.all()) fault(found.place, found.message, found.fix);
    return index;
}

Facing PropertyReader::facing(std::string_view name) {
    return static_cast<Facing>(choice(name, direction_names).value_or(index_of(Facing::any)));
}

void PropertyReader::fault(Place place, std::string message, std::string fix) const {
    if (standing_ == MapStanding::lone) {
        diagnostics_.warning(place, std::move(message), std::move(fix));
    } else {
        diagnostics_.error(place, std::move(message), std::move(fix));
    }
}

void PropertyReader::warn_of_near_misses() const {
    for (const tiled::Property& property : properties_)
        warn_of_near_miss(property.name, "property", asked_, diagnostics_);
}

void PropertyReader::warn_of_stray(std::initializer_list<std::string_view> names, std::string_view cause,
                                   const std::string& fix) const {
    for (const std::string_view name : names) {
        const tiled::Property* property = find_in_any_case(properties_, name);
        if (property == nullptr || standing_ == MapStanding::lone) continue;
        return diagnostics_.warning(property->name.place,
                                    fmt::format("\"{}\" does nothing, since its object {}", name, cause), fix);
    }
}

void warn_of_near_miss(const Placed<std::string>& written, std::string_view kind,
                       std::span<const std::string_view> ours, Diagnostics& diagnostics) {
    constexpr size_t shortest_telling = 3;  // any two letters are near "to" or "on"
    const std::string name = lower_case(trimmed(written).value);
    if (name.size() < shortest_telling || std::ranges::count(ours, name) > 0) return;
    if (std::string fix = did_you_mean(name, ours); !fix.empty()) {
        diagnostics.warning(written.place,
                            fmt::format("the {} \"{}\" means nothing to Cartwright", kind, written.value),
                            std::move(fix));
    }
}

Placed<std::string> condition_of(const tiled::Layer& layer, const tiled::Object* object) {
    std::vector<Placed<std::string>> parts = conditions_of(layer);
    if (const auto own = object != nullptr ? condition_in(object->properties) : std::nullopt) parts.push_back(*own);
    Placed<std::string> all;
    for (const Placed<std::string>& part : parts) {
        all = {all.value.empty() ? part.value : fmt::format("({}) and ({})", all.value, part.value), part.place};
    }
    return all;
}

}  // namespace cw::tool
