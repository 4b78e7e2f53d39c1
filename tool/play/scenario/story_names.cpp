#include "tool/play/scenario/story_names.hpp"

#include <algorithm>

#include "engine/format/saved_state.hpp"
#include "tool/bake/rom/digest.hpp"
#include "tool/import/json.hpp"
#include "tool/support/spelling.hpp"

namespace cw::tool::scenario {
namespace {

constexpr int64_t rom_address = 0x0800'0000;
constexpr int64_t ewram_bytes = 256 * 1024;

// The ROM may be damaged, or not the one that the debug file was written for, and its records are read in place.
class RomBounds {
public:
    explicit RomBounds(std::span<const uint8_t> rom) : rom_(rom) {}

    template <class T>
    bool holds(const T* first, size_t count = 1) const {
        const uintptr_t offset = reinterpret_cast<uintptr_t>(first) - reinterpret_cast<uintptr_t>(rom_.data());
        return offset % alignof(T) == 0 && offset <= rom_.size() && count <= (rom_.size() - offset) / sizeof(T);
    }

    template <class T, class Check>
    bool holds_each(const format::Array<T>& array, Check is_sound) const {
        return holds(array.data(), array.size()) && std::ranges::all_of(array, is_sound);
    }

    bool holds_text(const format::String& text) const { return holds(text.data(), text.size()); }

    bool holds_zones_by_place_and_name(const format::Level& level) const {
        const auto holds_ids = [&](const format::Array<format::ZoneId>& ids) {
            return holds_each(ids, [&](format::ZoneId id) { return index_of(id) < level.zones.size(); });
        };
        const format::ZoneIndex& index = level.zone_index;
        if (level.width == 0 || level.height == 0 || index.shift >= 16) return false;
        const Cell last = level.square_of(Cell::at(INT16_MAX, INT16_MAX));
        return static_cast<size_t>(last.y * index.columns + last.x) < index.by_square.size() &&
               holds_each(index.by_square, holds_ids) && holds_ids(index.by_name);
    }

    bool holds_level(const format::Level& level) const {
        const auto has_known_condition = [](const auto& thing) {
            return thing.when == format::When::always || index_of(thing.when) < format::most_conditions;
        };
        return holds(level.terrain.get(), size_t{level.width} * level.height) && holds_text(level.name) &&
               holds_each(level.patches, has_known_condition) && holds_each(level.zones, has_known_condition) &&
               holds_each(level.actors, has_known_condition) && level.actors.size() <= format::most_actors &&
               holds_zones_by_place_and_name(level);
    }

    bool holds_story(const format::Story& story) const {
        return holds(&story) && holds(story.rpg.get()) &&
               holds_each(story.names, [&](const format::String& name) { return holds_text(name); }) &&
               holds_each(story.levels, [&](const format::Level& level) { return holds_level(level); });
    }

    bool holds_program(const format::Program& program) const {
        return holds(&program) &&
               holds_each(program.nodes, [&](const format::Node& node) { return holds_text(node.name); });
    }

    bool holds_keys(const format::KeyTable& table, size_t count) const {
        return table.by_id.size() == count && holds(table.by_id.data(), count) &&
               holds(table.sorted.data(), table.sorted.size());
    }

    bool holds_saving(const format::Saving& saving, const format::Story& story) const {
        return holds(&saving) && holds(saving.values.data(), saving.values.size()) &&
               holds_keys(saving.value_keys, saving.values.size()) && holds_keys(saving.maps, story.levels.size());
    }

private:
    std::span<const uint8_t> rom_;
};

int64_t whole_number(json::Value object, std::string_view key, int64_t least, int64_t most) {
    const auto value = object.require(key);
    return value ? value->integer(least, most).value_or(least) : least;
}

// Another build may have much the same layout, and mean other things by it.
bool is_of_this_build(json::Value root, std::span<const uint8_t> from_cartridge) {
    const auto size = root.find("blobSize");
    const auto digest = root.find("blobDigest");
    if (!size || !digest) return false;
    const size_t bytes = std::min<size_t>(size->integer(0).value_or(0), from_cartridge.size());
    return digest->string() == cartridge_digest(std::as_bytes(from_cartridge.first(bytes)));
}

std::vector<json::Member> members_of(json::Value object, std::string_view key) {
    const auto value = object.find(key);
    return value ? value->members() : std::vector<json::Member>();
}

std::map<std::string, size_t> ids_below(size_t count, json::Value root, std::string_view key) {
    std::map<std::string, size_t> ids;
    for (const auto& [name, id] : members_of(root, key))
        ids.emplace(name.value, id.integer(0, static_cast<int64_t>(count) - 1).value_or(0));
    return ids;
}

yarn::StoredValue read_variable(json::Value entry, Diagnostics& diagnostics) {
    yarn::StoredValue variable{.offset = static_cast<uint32_t>(whole_number(entry, "offset", 0, ewram_bytes)),
                               .size = static_cast<uint32_t>(whole_number(entry, "size", 4, ewram_bytes))};
    if (const auto type = entry.require("type")) {
        const Placed<std::string> written{type->string().value_or(""), type->place()};
        const auto index = choose_word(written, "\"type\"", yarn::value_type_names, diagnostics);
        variable.type = static_cast<format::ValueType>(index.value_or(0));
    }
    if (!entry.find("cases")) return variable;
    yarn::EnumCases cases;
    for (const auto& [name, value] : members_of(entry, "cases")) {
        cases.push_back({std::string(name.value), variable.type == format::ValueType::string
                                                      ? yarn::Value(value.string().value_or(""))
                                                      : yarn::Value(static_cast<float>(value.number().value_or(0)))});
    }
    variable.cases = std::make_shared<const yarn::EnumCases>(std::move(cases));
    return variable;
}

const yarn::EnumCase* case_with_value(const yarn::StoredValue& variable, const yarn::Value& value) {
    if (!variable.cases) return nullptr;
    const auto found = std::ranges::find(*variable.cases, value, &yarn::EnumCase::value);
    return found != variable.cases->end() ? &*found : nullptr;
}

std::string without_enum(const yarn::Value& written) {
    const std::string text = yarn::to_text(written);
    return text.substr(text.rfind('.') + 1);
}

}  // namespace

const yarn::EnumCase* case_meant_by(const yarn::StoredValue& variable, const yarn::Value& written) {
    if (!variable.cases) return nullptr;
    const auto found = std::ranges::find(*variable.cases, without_enum(written), &yarn::EnumCase::name);
    return found != variable.cases->end() ? &*found : case_with_value(variable, written);
}

yarn::Value value_or_case(const yarn::StoredValue& variable, const yarn::Value& value) {
    const yarn::EnumCase* found = case_with_value(variable, value);
    return found != nullptr ? found->name : value;
}

std::string suggest_case(const yarn::StoredValue& variable, const yarn::Value& written) {
    std::vector<std::string> names(variable.cases->size());
    std::ranges::transform(*variable.cases, names.begin(), &yarn::EnumCase::name);
    return did_you_mean(without_enum(written), names, "it has " + list_names(names));
}

std::optional<StoryNames> StoryNames::read(std::span<const uint8_t> rom, const SourceFile& debug_json,
                                           Diagnostics& diagnostics) {
    const size_t errors_before = diagnostics.error_count();
    const auto document = json::parse(debug_json, diagnostics);
    if (!document) return std::nullopt;
    const json::Value root = document->root();
    StoryNames names;
    for (const auto& [name, entry] : members_of(root, "variables"))
        names.variables.emplace(name.value, read_variable(entry, diagnostics));
    const int64_t offset = whole_number(root, "cartridgeAddr", rom_address, UINT32_MAX) - rom_address;
    if (diagnostics.error_count() != errors_before) return std::nullopt;

    const RomBounds bounds(rom);
    const std::span<const uint8_t> rest = rom.subspan(std::min<size_t>(offset, rom.size()));
    const auto* cartridge = reinterpret_cast<const format::Cartridge*>(rest.data());
    if (!is_of_this_build(root, rest) || !bounds.holds(cartridge) ||
        cartridge->signature != format::Cartridge::expected_signature ||
        (cartridge->story && !(bounds.holds_story(*cartridge->story) && bounds.holds_program(*cartridge->program))) ||
        (cartridge->story && cartridge->saving && !bounds.holds_saving(*cartridge->saving, *cartridge->story))) {
        diagnostics.error(debug_json.whole(), "this file does not describe the ROM", "build the game again");
        return std::nullopt;
    }
    if (!cartridge->story) {
        diagnostics.error(debug_json.whole(), "this is not a story game, so steps cannot use its names",
                          "use advance, press, read, screenshot, and expect with a picture");
        return std::nullopt;
    }
    names.rom = rom;
    names.cartridge = cartridge;
    if (cartridge->saving) names.saving = cartridge->saving.get();
    names.story = cartridge->story.get();
    for (const auto& [name, id] : ids_below(names.story->items.size(), root, "items"))
        names.items.emplace(name, static_cast<ItemId>(id));
    names.program = cartridge->program.get();
    const format::Rpg& rpg = *names.story->rpg;
    names.heroes = ids_below(rpg.heroes.size(), root, "heroes");
    names.skills = ids_below(rpg.skills.size(), root, "skills");
    names.enemies = ids_below(rpg.enemies.size(), root, "enemies");
    if (diagnostics.error_count() != errors_before) return std::nullopt;
    return names;
}

std::string_view StoryNames::name_of(NameId id) const {
    return index_of(id) < story->names.size() ? story->names[index_of(id)].view() : std::string_view();
}

std::vector<std::string> StoryNames::maps() const {
    std::vector<std::string> names;
    for (const format::Level& level : story->levels) names.emplace_back(level.name.view());
    return names;
}

std::vector<std::string> StoryNames::actors_on(const format::Level& level) const {
    std::vector<std::string> names;
    for (const format::Actor& actor : level.actors) {
        if (!name_of(actor.name).empty()) names.emplace_back(name_of(actor.name));
    }
    return names;
}

std::vector<std::string> StoryNames::places_on(const format::Level& level) const {
    std::vector<std::string> names = actors_on(level);
    for (const format::Zone& zone : level.zones) {
        if (!name_of(zone.name).empty()) names.emplace_back(name_of(zone.name));
    }
    return names;
}

}  // namespace cw::tool::scenario
