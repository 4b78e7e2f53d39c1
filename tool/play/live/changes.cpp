#include "tool/play/live/changes.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "engine/save/save_store.hpp"
#include "engine/text/glyphs.hpp"
#include "tool/import/font/prepare_text.hpp"
#include "tool/project/links.hpp"
#include "tool/support/spelling.hpp"
#include "tool/support/text.hpp"

namespace cw::tool::live {
namespace {

using Form = format::SaveEntryForm;
using scenario::StoryNames;

constexpr std::string_view money_name = "money";

yarn::Value as_typed(std::string_view text) {
    if (lower_case(text) == "true" || lower_case(text) == "false") return lower_case(text) == "true";
    float number = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    if (error == std::errc() && end == text.end() && std::isfinite(number)) return number;
    return std::string(text);
}

// Writes them into a state, and reports those that it cannot.
class Changer {
public:
    Changer(const StoryNames& names, GameState& state, Diagnostics& diagnostics)
        : names_(names), state_(state), diagnostics_(diagnostics) {}

    void change(const Start& start) {
        if (start.at) go_to({composed(start.at->value), start.at->place});
        for (const Setting& setting : start.settings) set(setting);
    }

private:
    // Either name may have dots of its own, so the longest name of a map counts.
    void go_to(const Name& at) {
        const std::vector<std::string> maps = names_.maps();
        std::optional<size_t> id;
        for (size_t other = 0; other < maps.size(); ++other) {
            if ((at.value + '.').starts_with(maps[other] + '.') && (!id || maps[other].size() > maps[*id].size()))
                id = other;
        }
        if (!id) {
            const std::string map = at.value.substr(0, at.value.find('.'));
            return diagnostics_.error(at.place, fmt::format("there is no map \"{}\"", map),
                                      did_you_mean(map, maps, "the game has " + list_names(maps)));
        }
        state_.header.map = names_.saving->maps.by_id[*id];
        state_.header.facing = Direction::down;
        state_.header.music_replaces_maps = 0;
        go_to_spot(at, names_.story->levels[*id], at.value.substr(std::min(maps[*id].size() + 1, at.value.size())));
    }

    void go_to_spot(const Name& at, const format::Level& level, const std::string& spot) {
        const std::string_view map = level.name.view();
        std::vector<std::string> entrances;
        for (const format::Zone& zone : level.zones) {
            if (zone.kind == format::Zone::Kind::entrance)
                entrances.push_back(fmt::format("{}.{}", map, names_.name_of(zone.name)));
        }
        state_.header.entrance = format::save_key(spot);
        if (std::ranges::count(entrances, at.value) > 0) {
            // From off the map the game falls back on the entrance, and knows which of that name is there.
            state_.header.cell = level.origin - Cell::at(1, 1);
            return;
        }
        const std::optional<Cell> cell = parse_cell(spot);
        if (!cell) {
            const std::string list =
                entrances.empty() ? fmt::format("give a cell, such as {}.3,4", map) : "it has " + list_names(entrances);
            return diagnostics_.error(at.place,
                                      spot.empty()
                                          ? fmt::format("\"{}\" names a map, but no entrance on it", map)
                                          : fmt::format(R"(there is no entrance "{}" on the map "{}")", spot, map),
                                      spot.empty() ? list : did_you_mean(at.value, entrances, list));
        }
        state_.header.cell = *cell;
        const Cell inside = *cell - level.origin;
        if (!level.contains(inside)) {
            const Cell last = level.origin + Cell::at(level.width - 1, level.height - 1);
            diagnostics_.error(
                at.place, fmt::format("cell {} is off the map \"{}\"", spot, map),
                fmt::format("its cells go from {},{} to {},{}", level.origin.x, level.origin.y, last.x, last.y));
        } else if (const format::Terrain terrain = level.terrain.get()[inside.y * level.width + inside.x];
                   terrain.is_solid() && !terrain.is_marked()) {
            diagnostics_.error(at.place, fmt::format("cell {} of the map \"{}\" is in a wall", spot, map),
                               "choose one that can be walked on");
        }
    }

    void set(const Setting& setting) {
        const std::string name = composed(setting.name.value);
        if (name.starts_with('$') && names_.variables.contains(name)) return set_variable(name, setting.value);
        if (const auto item = names_.items.find(name); item != names_.items.end())
            return set_count("item:" + name, setting, names_.story->items[index_of(item->second)].most);
        const format::RpgSettings& rules = names_.story->rpg->settings;
        if (name == money_name) return set_count("party:money", setting, static_cast<int>(rules.money_limit));

        std::vector<std::string> known;
        for (const auto& [variable, value] : names_.variables) {
            if (variable.starts_with('$')) known.push_back(variable);
        }
        for (const auto& [item, id] : names_.items) known.push_back(item);
        if (rules.shows_money) known.emplace_back(money_name);
        diagnostics_.error(setting.name.place,
                           fmt::format("the game has no {} \"{}\"", name.starts_with('$') ? "variable" : "item", name),
                           did_you_mean(name, known, known.empty() ? "" : "it has " + list_names(known)));
    }

    void set_count(const std::string& saved_name, const Setting& setting, int most) {
        const float* number = std::get_if<float>(&setting.value.value);
        if (number == nullptr || *number < 0 || *number > static_cast<float>(most) || *number != std::floor(*number)) {
            return diagnostics_.error(
                setting.value.place, fmt::format("\"{}\" takes a whole number from 0 to {}", setting.name.value, most));
        }
        const auto count = static_cast<int32_t>(*number);
        state_.add_entry(format::save_key("integer " + saved_name), Form::word, bytes_of(count));
    }

    void set_variable(const std::string& name, const Placed<yarn::Value>& value) {
        const yarn::StoredValue& variable = names_.variables.at(name);
        const format::Array<format::SavedValue>& saved = names_.saving->values;
        const auto* found = std::ranges::find_if(saved, [&](const format::SavedValue& one) {
            return one.part == format::SavedPartId::scripts && one.index * 4 == variable.offset;
        });
        if (found == saved.end()) return diagnostics_.error(value.place, "the ROM has no such variable as " + name);
        const format::SaveKey key = names_.saving->value_keys.by_id[found - saved.begin()];

        if (variable.cases) return set_case(key, name, value);
        if (value.value.index() != index_of(variable.type)) {
            constexpr std::array<std::string_view, 3> wanted{"a number", "true or false", "a text"};
            return diagnostics_.error(value.place, fmt::format("{} takes {}", name, wanted[index_of(variable.type)]));
        }
        if (const auto* truth = std::get_if<bool>(&value.value)) state_.add_entry(key, *truth ? Form::yes : Form::no);
        if (const auto* number = std::get_if<float>(&value.value)) state_.add_entry(key, Form::word, bytes_of(*number));
        if (const auto* text = std::get_if<std::string>(&value.value))
            set_text(key, found->room, {compose_text(*text), value.place});
    }

    void set_case(format::SaveKey key, const std::string& name, const Placed<yarn::Value>& value) {
        const yarn::StoredValue& variable = names_.variables.at(name);
        const yarn::EnumCase* meant = scenario::case_meant_by(variable, value.value);
        if (meant == nullptr) {
            return diagnostics_.error(
                value.place, fmt::format("the enum of {} has no case \"{}\"", name, yarn::to_text(value.value)),
                scenario::suggest_case(variable, value.value));
        }
        const format::SaveKey its_key = format::save_key("case:" + meant->name);
        state_.add_entry(key, Form::word, bytes_of(its_key));
    }

    void set_text(format::SaveKey key, size_t room, const Name& text) {
        if (text.value.size() > room) {
            return diagnostics_.error(
                text.place, fmt::format("this text takes {} bytes, and the variable holds {}", text.value.size(), room),
                "raise `string_bytes` under [scripts] in game.toml");
        }
        for (std::string_view rest = text.value; !rest.empty();) {
            const std::string_view character = rest.substr(0, bytes_of_characters(rest, 1));
            rest.remove_prefix(character.size());
            if (has_glyph(names_.cartridge->text->font, character)) continue;
            return diagnostics_.error(text.place, fmt::format("the game's font has no \"{}\"", character),
                                      "add it to `characters` under [text] in game.toml");
        }
        state_.add_entry(key, Form::text, std::as_bytes(std::span(text.value)));
    }

    const StoryNames& names_;
    GameState& state_;
    Diagnostics& diagnostics_;
};

}  // namespace

std::optional<Setting> read_setting(const SourceFile& argument, const StoryNames& names, Diagnostics& diagnostics) {
    const std::string_view text = argument.text();
    const size_t equals = text.find('=');
    const std::string_view name = trimmed(text.substr(0, equals));
    if (equals == std::string_view::npos || name.empty()) {
        diagnostics.error(argument.place_of(text), "this must be NAME=VALUE",
                          "keep the shell from a $ with single quotes: --set '$gold=99'");
        return std::nullopt;
    }
    const std::string_view value = trimmed(text.substr(equals + 1));
    const auto variable = names.variables.find(composed(name));
    const bool is_text = variable != names.variables.end() && variable->second.type == format::ValueType::string;
    const bool is_quoted = value.size() >= 2 && value.starts_with('"') && value.ends_with('"');
    return Setting{{std::string(name), argument.place_of(name)},
                   {is_quoted ? std::string(value.substr(1, value.size() - 2))
                    : is_text ? std::string(value)
                              : as_typed(value),
                    argument.place_of(value)}};
}

bool check_start(const Start& start, const StoryNames& names, Diagnostics& diagnostics) {
    const size_t errors_before = diagnostics.error_count();
    GameState unused;
    if (names.saving != nullptr) {
        Changer(names, unused, diagnostics).change(start);
    } else if (start.needs_story()) {
        diagnostics.error({}, "a cartridge from PocketJS can start only at its beginning");
    }
    return diagnostics.error_count() == errors_before;
}

bool is_at(const Name& at, const StoryNames& names, MapId map, Cell cell) {
    const format::Level& level = names.story->levels[index_of(map)];
    const std::string place = composed(at.value);
    const std::string prefix = fmt::format("{}.", level.name.view());
    if (!place.starts_with(prefix)) return false;
    const std::string spot = place.substr(prefix.size());
    return parse_cell(spot) == cell + level.origin || std::ranges::any_of(level.zones, [&](const format::Zone& zone) {
               return zone.kind == format::Zone::Kind::entrance && zone.covers(cell) &&
                      names.name_of(zone.name) == spot;
           });
}

void apply_changes(const Start& start, const StoryNames& names, GameState& state) {
    Diagnostics none;
    Changer(names, state, none).change(start);
}

}  // namespace cw::tool::live
