#pragma once

#include <map>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "tool/project/menu_settings.hpp"

namespace cw::tool {

// [saves.renamed]: what things were called in earlier releases. A rename of "node:Inn" also holds for the names that go
// on from it, such as "node:Inn:Hello.", and renames may follow one another.
class Renames {
public:
    explicit Renames(std::span<const MenuSettings::Pair> renames);

    // Call it for every name in the game. The name itself is not among them.
    std::vector<std::string> former_names(const std::string& name);
    // Reports the renames that led nowhere, and those whose former name is still in use.
    void report(Diagnostics& diagnostics) const;

private:
    std::span<const MenuSettings::Pair> renames_;
    std::multimap<std::string, size_t, std::less<>> by_new_name_;
    std::vector<bool> is_used_;
    std::set<std::string, std::less<>> present_;  // names, and their beginnings
};

}  // namespace cw::tool
