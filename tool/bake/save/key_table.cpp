#include "tool/bake/save/key_table.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace cw::tool {

void bake_key_table(std::span<const KeyedThing> things, Renames& renames, bool must_differ, format::KeyTable& table,
                    RecordWriter& writer, Diagnostics& diagnostics) {
    struct Owner {
        uint32_t id;
        std::string name;
    };
    std::map<format::SaveKey, Owner> owners;
    const auto key_of = [&](uint32_t id, const std::string& name) { return format::save_key(things[id].kind + name); };
    const auto claim = [&](uint32_t id, const std::string& name) {
        const auto [entry, is_new] = owners.try_emplace(key_of(id, name), Owner{id, name});
        if (is_new || entry->second.id == id || !must_differ) return;
        const Place place = things[id].place.file != nullptr ? things[id].place : things[entry->second.id].place;
        if (entry->second.name == name)
            return diagnostics.error(place, fmt::format("saves would hold \"{}\" twice", name));
        diagnostics.error(place, fmt::format("\"{}\" and \"{}\" have the same key in saves", entry->second.name, name),
                          "change the name of the newer one, or give its line another #line tag");
    };

    const std::span<format::SaveKey> by_id = writer.fill(table.by_id, things.size());
    for (uint32_t id = 0; id < things.size(); ++id) {
        // Where no save holds the keys, a reload still tells values apart by them.
        std::string name = things[id].name;
        while (!must_differ && owners.contains(key_of(id, name))) name += '\'';
        by_id[id] = key_of(id, name);
        claim(id, name);
    }
    for (uint32_t id = 0; id < things.size(); ++id) {
        for (const std::string& former : renames.former_names(things[id].name)) claim(id, former);
    }
    // These are only likely, and so give way to any other.
    for (uint32_t id = 0; id < things.size(); ++id) {
        for (const std::string& likely : things[id].likely_names) {
            owners.try_emplace(key_of(id, likely), Owner{id, likely});
            for (const std::string& name : renames.former_names(likely))
                owners.try_emplace(key_of(id, name), Owner{id, name});
        }
    }
    std::ranges::transform(owners, writer.fill(table.sorted, owners.size()).begin(),
                           [](const auto& entry) { return format::KeyTable::Entry{entry.first, entry.second.id}; });
}

}  // namespace cw::tool
