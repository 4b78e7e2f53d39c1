#include "tool/bake/save/saved_names.hpp"

#include "tool/bake/rpg/bake_rpg.hpp"

namespace cw::tool {

std::vector<SavedName> saved_names(const Project& project) {
    std::vector<SavedName> names = saved_party_names(project);
    for (uint32_t index = 0; const ItemSettings& item : project.settings.items)
        names.push_back({"item:" + composed(item.name.value), format::SavedPartId::items, index++, item.name.place});
    for (uint32_t index = 0; const Placed<std::string>& own : project.settings.menus.own_values)
        names.push_back({"value:" + composed(own.value), format::SavedPartId::game, index++, own.place});
    return names;
}

}  // namespace cw::tool
