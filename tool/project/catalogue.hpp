#pragma once

#include <fmt/core.h>

#include <map>
#include <optional>
#include <ranges>
#include <string>
#include <vector>

#include "engine/format/ids.hpp"
#include "tool/project/files.hpp"
#include "tool/support/spelling.hpp"
#include "tool/support/text.hpp"

namespace cw::tool {

// Numbers the things of one kind in the order in which they are added, and finds them by the author's names.
template <class Id>
class Catalogue {
public:
    static constexpr size_t most = 0xFFFF;

    // `remedy` says how to make one, for when a name is like none of them.
    Catalogue(std::string kind, std::string remedy) : kind_(std::move(kind)), remedy_(std::move(remedy)) {}

    // A name that is there already keeps its number.
    Id add(std::string_view name) {
        const auto [entry, is_new] = ids_.emplace(composed(name), static_cast<Id>(names_.size()));
        if (is_new && names_.size() == most) {
            throw std::runtime_error(fmt::format("a game may have {} different {} names at most", most, kind_));
        }
        if (is_new) names_.push_back(entry->first);
        return entry->second;
    }

    std::optional<Id> find(std::string_view name) const {
        const auto entry = ids_.find(composed(name));
        return entry != ids_.end() ? std::optional(entry->second) : std::nullopt;
    }

    std::optional<Id> find(const Placed<std::string>& name, Diagnostics& diagnostics) const {
        const std::optional<Id> id = find(name.value);
        if (id) return id;
        const std::string stem = asset_file(name.value).name;
        diagnostics.error(name.place, fmt::format("there is no {} \"{}\"", kind_, name.value),
                          did_you_mean(diagnostics, find(stem) ? stem : name.value, names_, remedy_));
        return std::nullopt;
    }

    const std::string& name(Id id) const { return names_[index_of(id)]; }
    const std::vector<std::string>& names() const { return names_; }
    size_t size() const { return names_.size(); }

private:
    std::string kind_;
    std::string remedy_;
    std::map<std::string, Id, std::less<>> ids_;
    std::vector<std::string> names_;
};

}  // namespace cw::tool
