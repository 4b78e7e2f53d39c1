#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tool/import/tiled/map.hpp"
#include "tool/project/level/level.hpp"

namespace cw::tool {

// Reads our properties of one thing in a map. Names match in any letter case, and an empty value is no value.
// A getter gives nothing where the property is missing or, after reporting it, wrong.
class PropertyReader {
public:
    PropertyReader(const tiled::Properties& properties, MapStanding standing, Diagnostics& diagnostics)
        : properties_(properties), standing_(standing), diagnostics_(diagnostics) {}

    const tiled::Property* find(std::string_view name);
    // Without the spaces around it, and empty if it is missing.
    Placed<std::string> text(std::string_view name);
    // The parts of a text between its commas.
    std::vector<Placed<std::string>> list(std::string_view name);
    std::optional<bool> boolean(std::string_view name);
    std::optional<double> number(std::string_view name, double least, double most);
    std::optional<int> integer(std::string_view name, int least, int most);
    std::optional<size_t> choice(std::string_view name, std::span<const std::string_view> words);
    Facing facing(std::string_view name);

    // An error, or on a lone map a warning.
    void fault(Place place, std::string message, std::string fix = {}) const;

    // Other programs' properties are left alone, unless one is nearly one that was asked for.
    void warn_of_near_misses() const;
    // For a property of ours on the wrong kind of object. A stranger's map may mean something else by it.
    void warn_of_stray(std::initializer_list<std::string_view> names, std::string_view cause,
                       const std::string& fix) const;

private:
    const tiled::Properties& properties_;
    MapStanding standing_;
    Diagnostics& diagnostics_;
    std::vector<std::string_view> asked_;
};

// Warns if `written` is a slip for one of `ours`. `kind` is "property" or "class".
void warn_of_near_miss(const Placed<std::string>& written, std::string_view kind,
                       std::span<const std::string_view> ours, Diagnostics& diagnostics);

// All the `when` properties of a layer, its groups and perhaps an object on it, as one condition.
Placed<std::string> condition_of(const tiled::Layer& layer, const tiled::Object* object = nullptr);

}  // namespace cw::tool
