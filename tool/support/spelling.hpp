#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace cw::tool {

// Finds the name that an author most likely meant. Letter case counts for nothing.
class NearestName {
public:
    explicit NearestName(std::string_view written);

    void consider(std::string_view candidate);
    // Nothing, unless some candidate was close enough to be a slip.
    const std::optional<std::string>& best() const { return best_; }

private:
    std::string written_;
    size_t distance_to_beat_;
    std::optional<std::string> best_;
};

template <class Names>
std::optional<std::string> nearest_name(std::string_view written, Names&& names) {
    NearestName nearest(written);
    for (const auto& name : names) nearest.consider(name);
    return nearest.best();
}

// The fix for a misspelt name, or `otherwise` if none of the names is close.
template <class Names>
std::string did_you_mean(std::string_view written, Names&& names, std::string otherwise = {}) {
    const std::optional<std::string> name = nearest_name(written, names);
    return name ? "did you mean \"" + *name + "\"?" : std::move(otherwise);
}

// Lowers the letters A to Z.
std::string lower_case(std::string_view text);

}  // namespace cw::tool
