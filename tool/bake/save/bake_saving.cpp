#include "tool/bake/save/bake_saving.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/format/commands.hpp"
#include "engine/format/save_memory.hpp"
#include "tool/bake/save/key_table.hpp"
#include "tool/bake/save/saved_names.hpp"

namespace cw::tool {
namespace {

using SavedKind = format::SavedValue::Kind;

// By SavedKind. They are part of the keys, and so of the stored format.
constexpr std::array<std::string_view, 6> kind_words{"integer ", "bool ", "number ", "string ", "enum ", "enum "};

SavedKind kind_of(const yarn::StoredValue& value) {
    if (value.type == format::ValueType::boolean) return SavedKind::flag;
    if (value.type == format::ValueType::number) return value.cases ? SavedKind::number_case : SavedKind::number;
    return value.cases ? SavedKind::text_case : SavedKind::text;
}

size_t most_bytes(const format::SavedValue& value) {
    return 4 + (value.kind == SavedKind::flag ? 0 : value.kind == SavedKind::text ? 2 + value.room : 4);
}

// "once:Inn:Hello." is the "once" of "node:Inn:Hello.", and "once:line:a1b2" that of "line:a1b2".
KeyedThing thing_of(const yarn::StoredValue& value, SavedKind kind) {
    KeyedThing thing{std::string(kind_words[index_of(kind)]), value.name, {}, value.place};
    if (value.name.starts_with('$')) return thing;
    const size_t colon = value.name.find(':');
    thing.kind += value.name.substr(0, colon) + ' ';
    thing.name = value.name.substr(colon + 1);
    if (!thing.name.starts_with("line:")) thing.name = "node:" + thing.name;
    if (!value.untagged.empty()) thing.untagged = "node:" + value.untagged;
    return thing;
}

bool uses_command(const yarn::CompiledScripts& scripts, format::Command command) {
    return std::ranges::any_of(scripts.nodes, [&](const yarn::NodeOutline& node) {
        return std::ranges::count(node.own.commands, static_cast<HostId>(command), &yarn::CommandUse::id) > 0;
    });
}

class SavingBaker {
public:
    SavingBaker(Project& project, format::Saving& saving, RecordWriter& writer, Diagnostics& diagnostics)
        : project_(project),
          settings_(project.settings.menus),
          saving_(saving),
          writer_(writer),
          diagnostics_(diagnostics),
          renames_(settings_.renames) {}

    void bake_menus(const yarn::CompiledScripts& scripts) {
        bake_backdrop(settings_.title, saving_.title);
        bake_backdrop(settings_.ending, saving_.ending);
        saving_.sounds = {effect(settings_.move_sound), effect(settings_.pick_sound), effect(settings_.cancel_sound)};
        saving_.has_title_screen = settings_.has_title_screen;
        saving_.has_pause_menu =
            settings_.has_pause_menu && project_.settings.button_nodes[index_of(Button::start)].value.empty();
        saving_.saves_from_menu = saving_.has_pause_menu && settings_.saves_from_menu;
        saving_.can_save = saving_.saves_from_menu || uses_command(scripts, format::Command::save);

        const std::span<WordId> words = writer_.fill(saving_.place_words, project_.maps.size());
        std::ranges::fill(words, format::no_place_word);
        for (size_t word = project_.first_place_word; const auto& [map, name] : settings_.places) {
            if (const auto id = project_.map_names.find(map, diagnostics_))
                words[index_of(*id)] = static_cast<WordId>(word);
            check_slot_word(scripts, word++, name.place);
        }
        check_slot_word(scripts, index_of(format::EngineWord::slot), settings_.place);
    }

    size_t bake_state(const yarn::CompiledScripts& scripts) {
        const std::vector<SavedName> others = saved_names(project_);
        const auto values = writer_.fill(saving_.values, scripts.stored_values.size() + others.size());
        std::vector<KeyedThing> things;
        std::vector<const yarn::EnumCases*> enums;
        for (const yarn::StoredValue& stored : scripts.stored_values) {
            format::SavedValue& value = values[things.size()];
            value.index = stored.offset / 4;
            value.kind = kind_of(stored);
            value.room = static_cast<uint16_t>(std::min<uint32_t>(stored.size - 4, UINT16_MAX));
            if (stored.cases) {
                value.its_enum = static_cast<uint16_t>(std::ranges::find(enums, stored.cases.get()) - enums.begin());
                if (value.its_enum == enums.size()) enums.push_back(stored.cases.get());
            }
            things.push_back(thing_of(stored, value.kind));
        }
        for (const SavedName& other : others) {
            values[things.size()].index = other.index;
            values[things.size()].part = other.part;
            things.push_back({std::string(kind_words[index_of(SavedKind::integer)]), other.name, {}, other.place});
        }

        bake_keys(things, saving_.value_keys);
        for (size_t id = 0; format::SavedEnum & record : writer_.fill(saving_.enums, enums.size()))
            bake_enum(*enums[id++], record);
        bake_keys(things_named("map:", project_.map_names.names()), saving_.maps);
        bake_keys(things_named("music:", project_.sounds.names()), saving_.music);
        // Without the scripts' names, a rename of one would seem to lead nowhere.
        if (scripts.program) renames_.report(diagnostics_);
        return saving_.can_save ? checked_size(values) : 0;
    }

private:
    void check_slot_word(const yarn::CompiledScripts& scripts, size_t word, Place place) {
        if (!scripts.program) return;
        for (const format::Language& language : (*scripts.program)->languages) {
            if (language.words[word].size() <= format::longest_slot_word) continue;
            diagnostics_.error(
                place,
                fmt::format("in the language {}, \"{}\" is longer than the {} bytes that the list of slots has for it",
                            language.code.view(), language.words[word].view(), format::longest_slot_word));
        }
    }

    void bake_backdrop(const BackdropSettings& settings, format::Backdrop& baked) {
        baked.picture = PictureId::none;
        baked.music = MusicId::none;
        baked.sets_music = !settings.music.value.empty();
        if (!settings.picture.value.empty())
            baked.picture = project_.picture_names.find(settings.picture, diagnostics_).value_or(PictureId::none);
        if (baked.sets_music)
            baked.music = project_.sounds.find_music(settings.music, diagnostics_).value_or(MusicId::none);
    }

    EffectId effect(const Placed<std::string>& name) {
        return name.value.empty() ? EffectId::none
                                  : project_.sounds.find_effect(name, diagnostics_).value_or(EffectId::none);
    }

    std::vector<KeyedThing> things_named(const std::string& prefix, std::span<const std::string> names) const {
        std::vector<KeyedThing> things;
        for (const std::string& name : names) things.push_back({{}, prefix + name, {}, settings_.place});
        return things;
    }

    void bake_keys(std::span<const KeyedThing> things, format::KeyTable& table) {
        bake_key_table(things, renames_, saving_.can_save, table, writer_, diagnostics_);
    }

    void bake_enum(const yarn::EnumCases& cases, format::SavedEnum& record) {
        std::vector<std::string> names;
        for (format::SavedEnum::Case& baked : writer_.fill(record.cases, cases.size())) {
            const auto& [name, value] = cases[names.size()];
            baked.word = yarn::encode_value(value)[0];
            if (const auto* text = std::get_if<std::string>(&value)) baked.text.point_at(writer_.add_copy(*text));
            names.push_back(name);
        }
        bake_keys(things_named("case:", names), record.keys);
    }

    size_t checked_size(std::span<const format::SavedValue> values) {
        size_t size = sizeof(format::SaveHeader);
        std::array<size_t, 3> shares{};  // of flags, texts and the rest
        for (const format::SavedValue& value : values) {
            size += most_bytes(value);
            shares[value.kind == SavedKind::flag ? 0 : value.kind == SavedKind::text ? 1 : 2] += most_bytes(value);
        }
        if (size <= format::largest_save_record) return size;
        diagnostics_.error(
            settings_.place,
            fmt::format(
                "a save can take {} bytes, and a slot of SRAM holds {}: true-or-false values and once states take "
                "{}, strings {}, and numbers and items {}",
                size, format::largest_save_record, shares[0], shares[1], shares[2]),
            "use fewer of them, or a smaller `string_bytes` under [scripts]; a game that never saves says `save = "
            "false` "
            "under [pause_menu]");
        return size;
    }

    Project& project_;
    const MenuSettings& settings_;
    format::Saving& saving_;
    RecordWriter& writer_;
    Diagnostics& diagnostics_;
    Renames renames_;
};

}  // namespace

size_t bake_saving(Project& project, const yarn::CompiledScripts& scripts, format::Saving& saving, RecordWriter& writer,
                   Diagnostics& diagnostics) {
    SavingBaker baker(project, saving, writer, diagnostics);
    baker.bake_menus(scripts);
    return baker.bake_state(scripts);
}

}  // namespace cw::tool
