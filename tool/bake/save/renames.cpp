#include "tool/bake/save/renames.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "tool/support/spelling.hpp"

namespace cw::tool {
namespace {

constexpr size_t most_former_names = 64;

// The name, and each part of it that ends before a colon, a node's subtitle or the number of a repeated line.
std::vector<std::string_view> beginnings_of(std::string_view name) {
    std::vector<std::string_view> beginnings{name};
    for (size_t end = name.find(':') + 1; end > 0 && end < name.size(); ++end) {
        if (name[end] == ':' || (name[end] == '.' && name.starts_with("node:")) || name.substr(end).starts_with(" #"))
            beginnings.push_back(name.substr(0, end));
    }
    return beginnings;
}

// A block may go by a command, and that has the names of variables in it.
std::vector<std::string_view> variables_in(std::string_view name) {
    std::vector<std::string_view> variables;
    for (size_t start = name.find('$', name.find("<<")); start != std::string_view::npos;
         start = name.find('$', start + 1))
        variables.push_back(name.substr(start, name.find_first_of(" \t+-*/%=<>!&|^(){},\"", start) - start));
    return variables;
}

std::string with_variable_renamed(std::string_view name, std::string_view from, std::string_view to) {
    std::string result;
    size_t copied = 0;
    for (const std::string_view variable : variables_in(name)) {
        const auto start = static_cast<size_t>(variable.data() - name.data());
        if (variable != from || start < copied) continue;
        result.append(name.substr(copied, start - copied)).append(to);
        copied = start + variable.size();
    }
    return result.append(name.substr(copied));
}

}  // namespace

Renames::Renames(std::span<const MenuSettings::Pair> renames) : renames_(renames), is_used_(renames.size()) {
    for (size_t index = 0; index < renames.size(); ++index) by_new_name_.emplace(renames[index].value.value, index);
}

std::vector<std::string> Renames::former_names(const std::string& name) {
    if (renames_.empty()) return {};
    for (const std::string_view beginning : beginnings_of(name)) present_.emplace(beginning);

    // Each rename is taken once, which also ends a circle of them.
    std::set<size_t> taken;
    std::vector<std::string> names{name};
    for (size_t next = 0; next < names.size(); ++next) {
        const std::string later = names[next];
        for (const std::string_view beginning : beginnings_of(later)) {
            for (auto [entry, end] = by_new_name_.equal_range(beginning); entry != end; ++entry) {
                if (!taken.insert(entry->second).second) continue;
                is_used_[entry->second] = true;
                names.push_back(renames_[entry->second].key.value + later.substr(beginning.size()));
            }
        }
    }
    // A command may have several variables, each renamed in another release.
    for (size_t next = 0; next < names.size() && names.size() < most_former_names; ++next) {
        const std::string later = names[next];
        for (const std::string_view variable : variables_in(later)) {
            for (auto [entry, end] = by_new_name_.equal_range(variable); entry != end; ++entry) {
                std::string former = with_variable_renamed(later, variable, renames_[entry->second].key.value);
                if (std::ranges::count(names, former) == 0) names.push_back(std::move(former));
            }
        }
    }
    std::erase(names, name);
    return names;
}

void Renames::report(Diagnostics& diagnostics) const {
    for (size_t index = 0; index < renames_.size(); ++index) {
        const auto& [former, present] = renames_[index];
        if (present_.contains(former.value)) {
            diagnostics.error(
                former.place,
                fmt::format("the game still has \"{}\", so a save's value would be for both", former.value),
                "write \"former name\" = \"present name\", and do not use the former name again");
        } else if (!is_used_[index]) {
            diagnostics.error(
                present.place, fmt::format("saves hold nothing called \"{}\"", present.value),
                did_you_mean(diagnostics, present.value, present_,
                             "names are written like $gold, node:Inn, line:a1b2, case:Apple, item:potion, hero:ada, "
                             "map:village and music:theme"));
        }
    }
}

}  // namespace cw::tool
