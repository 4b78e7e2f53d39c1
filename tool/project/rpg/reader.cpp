#include "tool/project/rpg/reader.hpp"

#include <algorithm>
#include <set>

#include "tool/project/words.hpp"
#include "tool/support/text.hpp"

namespace cw::tool {
namespace {

constexpr size_t most_of_a_kind = 4096;
constexpr std::array<std::string_view, format::rpg_sounds> sound_keys{"encounter", "hit",      "hurt",  "heal", "fall",
                                                                      "flee",      "level_up", "trade", "equip"};

// "kelp_bun" is shown as "Kelp bun".
std::string shown_name(std::string key) {
    std::ranges::replace(key, '_', ' ');
    if (!key.empty() && key[0] >= 'a' && key[0] <= 'z') key[0] = static_cast<char>(key[0] - 'a' + 'A');
    return key;
}

}  // namespace

void RpgReader::read() {
    std::vector<yarn::Word> earlier_words = engine_words(project_.settings);
    add_place_words(project_, earlier_words);
    rpg_.first_word = earlier_words.size();
    declare(rpg_.shops, "shops", most_of_a_kind);
    declare(rpg_.skills, "skills", most_of_a_kind);
    declare(rpg_.heroes, "heroes", format::most_heroes);
    declare(rpg_.enemies, "enemies", most_of_a_kind);
    declare(rpg_.battles, "battles", most_of_a_kind);
    read_sounds();
    read_items();
    read_each(rpg_.shops, "shops", &RpgReader::read_shop);
    read_each(rpg_.skills, "skills", &RpgReader::read_skill);
    read_battles();
    read_heroes();
    read_money();
    add_words();
}

void RpgReader::read_sounds() {
    const TomlTable table = root_.table("sounds");
    auto& sounds = rpg_.settings.sounds;
    for (size_t index = 0; index < sounds.size(); ++index) {
        const bool is_hurt = index == index_of(format::RpgSound::hurt);
        sounds[index] =
            effect(table, sound_keys[index], is_hurt ? sounds[index_of(format::RpgSound::hit)] : EffectId::none);
    }
}

uint16_t RpgReader::number(const TomlTable& table, std::string_view key, int least, int most, int otherwise) {
    const auto value = table.integer(key, least, most);
    return static_cast<uint16_t>(value ? value->value : otherwise);
}

bool RpgReader::flag(const TomlTable& table, std::string_view key, bool otherwise) {
    const auto value = table.boolean(key);
    return value ? value->value : otherwise;
}

std::vector<RpgReader::Entry> RpgReader::entries(const TomlTable& table, std::string_view key, int least,
                                                 int most) const {
    std::vector<Entry> found;
    if (table.has_table(key)) {
        const TomlTable numbers = table.table(key);
        for (const Name& name : numbers.keys()) {
            const auto value = numbers.integer(name.value, least, most);
            found.push_back({name, value ? value->value : least});
        }
        return found;
    }
    std::set<std::string> seen;
    for (const Name& name : table.texts(key)) {
        if (seen.insert(composed(name.value)).second) {
            found.push_back({name, std::nullopt});
        } else {
            diagnostics_.error(name.place, fmt::format("\"{}\" is in this list twice", name.value), "remove one");
        }
    }
    return found;
}

std::optional<ItemId> RpgReader::shown_item(const Name& name) const {
    const std::optional<ItemId> item = project_.item_names.find(name, diagnostics_);
    if (!item || rpg_.goods[index_of(*item)].name != format::no_word) return item;
    diagnostics_.error(name.place,
                       fmt::format("the item \"{}\" is hidden, and the player would see it here", name.value),
                       "remove its \"hidden\"");
    return std::nullopt;
}

WordId RpgReader::add_text(yarn::Word word, size_t most_bytes) {
    rpg_.texts.push_back({std::move(word), most_bytes});
    return static_cast<WordId>(rpg_.first_word + rpg_.texts.size() - 1);
}

WordId RpgReader::name_word(std::string_view kind, const Name& name, const TomlTable& table) {
    const Name text = table.text("name").value_or(Name{shown_name(name.value), name.place});
    if (text.value.empty()) diagnostics_.error(text.place, "a name must not be empty");
    return add_text({fmt::format("{}.{}.name", kind, composed(name.value)), text.value, text.place},
                    format::longest_rpg_name);
}

WordId RpgReader::sentence_word(std::string_view kind, const Name& name, const TomlTable& table, std::string_view key) {
    const auto text = table.text(key);
    if (!text || text->value.empty()) return format::no_word;
    return add_text({fmt::format("{}.{}.{}", kind, composed(name.value), key), text->value, text->place},
                    format::longest_rpg_sentence);
}

format::HookId RpgReader::hook(const TomlTable& table, std::string_view key, bool runs_in_battle,
                               format::HookId otherwise) {
    const auto node = table.text(key);
    if (!node) return otherwise;
    if (node->value.empty()) return format::HookId::none;
    rpg_.hooks.push_back({*node, runs_in_battle});
    return static_cast<format::HookId>(rpg_.hooks.size() - 1);
}

EffectId RpgReader::effect(const TomlTable& table, std::string_view key, EffectId otherwise) {
    const auto name = table.text(key);
    return name ? project_.sounds.find_effect(*name, diagnostics_).value_or(EffectId::none) : otherwise;
}

SheetId RpgReader::sheet(const Name& name, const TomlTable& table) const {
    const auto sprite = table.text("sprite");
    return (sprite ? project_.sheet_names.find(*sprite, diagnostics_) : project_.sheet_names.find(name.value))
        .value_or(SheetId::none);
}

void read_rpg(const TomlTable& root, Project& project, Inputs& inputs) { RpgReader(root, project, inputs).read(); }

}  // namespace cw::tool
