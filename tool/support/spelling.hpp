#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "tool/support/diagnostics.hpp"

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

// The same among names of the author's, of which there may be thousands. Since as many faults would each search them
// all, there is no search once the report is full.
template <class Names>
std::string did_you_mean(const Diagnostics& diagnostics, std::string_view written, Names&& names,
                         std::string otherwise = {}) {
    return diagnostics.overflows() ? std::move(otherwise) : did_you_mean(written, names, std::move(otherwise));
}

// "a, b and c", or with another last word "a, b or c". A long list ends in "…".
template <class Names>
std::string list_names(Names&& names, std::string_view last_word = "and") {
    constexpr size_t most_listed = 16;
    const auto count = static_cast<size_t>(std::ranges::distance(names));
    std::string list;
    size_t listed = 0;
    for (const auto& name : names) {
        if (listed == most_listed) return list + ", …";
        if (listed > 0) list += listed + 1 == count ? " " + std::string(last_word) + " " : ", ";
        list += name;
        ++listed;
    }
    return list;
}

// Which of `words` the author wrote, in any letter case. If none, it reports what `subject` may be.
std::optional<size_t> choose_word(const Placed<std::string>& written, std::string_view subject,
                                  std::span<const std::string_view> words, Diagnostics& diagnostics);

// Lowers the letters A to Z.
std::string lower_case(std::string_view text);

}  // namespace cw::tool
