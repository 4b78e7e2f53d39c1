#include "tool/bake/save/saved_names.hpp"

#include <fmt/core.h>

#include "engine/format/saved_party.hpp"
#include "tool/support/text.hpp"

namespace cw::tool {
namespace {

// The values of story::SavedParty.
std::vector<SavedName> saved_party_names(const Project& project) {
    constexpr std::array<std::string_view, format::first_hero_value> party_values{"money", "luck", "danger", "outcome",
                                                                                  "size"};
    constexpr std::array<std::string_view, format::values_of_a_hero> hero_values{"place", "level", "experience",
                                                                                 "health", "energy"};
    const RpgModel& rpg = project.rpg;
    std::vector<SavedName> names;
    const auto add = [&](std::string name, size_t index, Place place) {
        names.push_back({std::move(name), format::SavedPartId::party, static_cast<uint32_t>(index), place});
    };
    for (size_t index = 0; index < party_values.size(); ++index) {
        const auto value = static_cast<format::PartyValue>(index);
        const bool is_used =
            value == format::PartyValue::money ||
            !(value == format::PartyValue::size ? rpg.heroes.records.empty() : rpg.enemies.records.empty());
        if (is_used) add(fmt::format("party:{}", party_values[index]), index, {});
    }
    for (size_t id = 0, index = format::first_hero_value; id < rpg.heroes.records.size(); ++id) {
        for (const std::string_view value : hero_values)
            add(fmt::format("hero:{}:{}", rpg.heroes.names.names()[id], value), index++, rpg.heroes.places[id]);
    }
    for (size_t id = 0; id < rpg.goods.size(); ++id) {
        if (rpg.goods[id].slot == format::Slot::none) continue;
        const Placed<std::string>& item = project.settings.items[id].name;
        add(fmt::format("item:{}:wearers", composed(item.value)), format::first_wearers_value + id, item.place);
    }
    return names;
}

}  // namespace

std::vector<SavedName> saved_names(const Project& project) {
    std::vector<SavedName> names = saved_party_names(project);
    for (uint32_t index = 0; const ItemSettings& item : project.settings.items)
        names.push_back({"item:" + composed(item.name.value), format::SavedPartId::items, index++, item.name.place});
    for (uint32_t index = 0; const Placed<std::string>& own : project.settings.menus.own_values)
        names.push_back({"value:" + composed(own.value), format::SavedPartId::game, index++, own.place});
    return names;
}

}  // namespace cw::tool
