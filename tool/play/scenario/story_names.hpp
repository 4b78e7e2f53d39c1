#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/format/cartridge.hpp"
#include "engine/format/story.hpp"
#include "tool/bake/script/stored_value.hpp"
#include "tool/support/diagnostics.hpp"

namespace cw::tool::scenario {

// What the author's names mean in one ROM: from its debug file, and from the cartridge inside it.
struct StoryNames {
    // Gives nothing after reporting a fault. The result points into `rom`.
    static std::optional<StoryNames> read(std::span<const uint8_t> rom, const SourceFile& debug_json,
                                          Diagnostics& diagnostics);

    // Empty for a thing that has none.
    std::string_view name_of(NameId id) const;
    std::vector<std::string> maps() const;
    std::vector<std::string> actors_on(const format::Level& level) const;
    // Its entrances, warps, triggers and actors.
    std::vector<std::string> places_on(const format::Level& level) const;

    std::span<const uint8_t> rom;
    const format::Cartridge* cartridge = nullptr;
    const format::Saving* saving = nullptr;  // none in a cartridge from PocketJS
    const format::Story* story = nullptr;
    const format::Program* program = nullptr;
    std::map<std::string, yarn::StoredValue> variables;
    std::map<std::string, ItemId> items;
    std::map<std::string, size_t> heroes;
    std::map<std::string, size_t> skills;
    std::map<std::string, size_t> enemies;
};

// The case of a variable's enum that `written` names, as Pear, .Pear or Fruit.Pear, or else that has this value.
const yarn::EnumCase* case_meant_by(const yarn::StoredValue& variable, const yarn::Value& written);
// What a scenario calls this value of the variable: the name of its case, or with no enum the value itself.
yarn::Value value_or_case(const yarn::StoredValue& variable, const yarn::Value& value);
// The fix for a `written` that means no case.
std::string suggest_case(const yarn::StoredValue& variable, const yarn::Value& written);

}  // namespace cw::tool::scenario
