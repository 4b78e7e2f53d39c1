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
constexpr std::array<std::string_view, 7> kind_words{"integer ", "bool ", "number ", "string ",
                                                     "enum ",    "enum ", "bool "};

// Each makes a save longer, and so slower.
constexpr size_t most_spare_names = 7;

SavedKind kind_of(const yarn::StoredValue& value) {
    if (value.type == format::ValueType::boolean)
        return value.name.starts_with("once") ? SavedKind::once : SavedKind::flag;
    if (value.type == format::ValueType::number) return value.cases ? SavedKind::number_case : SavedKind::number;
    return value.cases ? SavedKind::text_case : SavedKind::text;
}

size_t most_bytes(const format::SavedValue& value) {
    if (value.kind == SavedKind::flag || value.kind == SavedKind::once) return 4;
    return value.kind == SavedKind::text ? size_t{6} + value.room : 8;
}

// "once:Inn:Hello." is the "once" of "node:Inn:Hello.", and "once:line:a1b2" that of "line:a1b2".
std::string subject_of(const std::string& stored_name) {
    const std::string subject = stored_name.substr(stored_name.find(':') + 1);
    return subject.starts_with("line:") ? subject : "node:" + subject;
}

KeyedThing thing_of(const yarn::StoredValue& value, SavedKind kind) {
    KeyedThing thing{std::string(kind_words[index_of(kind)]), value.name, {}, value.place};
    if (value.name.starts_with('$')) return thing;
    thing.kind += value.name.substr(0, value.name.find(':')) + ' ';
    thing.name = subject_of(value.name);
    for (const auto* names : {&value.spare_names, &value.likely_names}) {
        for (const std::string& name : *names) thing.likely_names.push_back(subject_of(name));
    }
    return thing;
}

// What takes up a slot, and how an author gets by with less of it.
struct SlotShare {
    std::string_view what;
    std::string_view remedy;
};

SlotShare share_of(const format::SavedValue& value, const KeyedThing& thing) {
    if (value.part == format::SavedPartId::game) return {"`values` under [saves]", "name fewer `values`"};
    if (value.part != format::SavedPartId::scripts) return {"items, money and heroes", "declare fewer items"};
    if (value.kind == SavedKind::once) return {"once states", "use fewer <<once>>"};
    if (value.kind == SavedKind::text)
        return {"strings", "use fewer strings, or a smaller `string_bytes` under [scripts]"};
    if (thing.name.starts_with('$')) return {"variables", "use fewer variables; true-or-false ones take half the room"};
    if (thing.kind.ends_with("visits ")) {
        return {"visit counts",
                "each node that visited() or visited_count() may ask about has one; <<once>> or a true-or-false "
                "variable takes half the room, and `tracking: never` in a node's header none"};
    }
    return {"pick counts of groups",
            "each => line, and each node with `when:`, has one; use fewer, or choose with <<if>> and dice()"};
}

// As far as the slot has room, each block is saved under its spare names too, taken from both ends in turn.
void add_spare_names(std::span<const yarn::StoredValue> stored, size_t room, std::vector<format::SavedValue>& values,
                     std::vector<KeyedThing>& things) {
    for (size_t turn = 0; turn < most_spare_names; ++turn) {
        for (size_t id = 0; id < stored.size(); ++id) {
            const std::vector<std::string>& names = stored[id].spare_names;
            if (turn >= names.size() || most_bytes(values[id]) > room) continue;
            room -= most_bytes(values[id]);
            values.push_back(values[id]);
            const std::string& name = names[turn % 2 == 0 ? names.size() - 1 - turn / 2 : turn / 2];
            things.push_back({things[id].kind, subject_of(name), {}, things[id].place});
        }
    }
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
        std::vector<format::SavedValue> values(scripts.stored_values.size() + others.size());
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

        const size_t size = saving_.can_save ? checked_size(values, things) : 0;
        if (saving_.can_save && size < format::largest_save_record)
            add_spare_names(scripts.stored_values, format::largest_save_record - size, values, things);
        std::ranges::copy(values, writer_.fill(saving_.values, values.size()).begin());
        bake_keys(things, saving_.value_keys);
        for (size_t id = 0; format::SavedEnum& record : writer_.fill(saving_.enums, enums.size()))
            bake_enum(*enums[id++], record);
        bake_keys(things_named("map:", project_.map_names.names()), saving_.maps);
        bake_keys(things_named("music:", project_.sounds.names()), saving_.music);
        // Without the scripts' names, a rename of one would seem to lead nowhere.
        if (scripts.program) renames_.report(diagnostics_);
        return size;
    }

private:
    void check_slot_word(const yarn::CompiledScripts& scripts, size_t word, Place place) {
        if (!scripts.program) return;
        for (const format::Language& language : (*scripts.program)->languages) {
            if (language.words[word].size() <= format::longest_slot_word) continue;
            diagnostics_.error(
                place,
                fmt::format("in the language {}, \"{}\" is longer than the {} bytes that the list of slots has for it",
                            language.code.view(), language.words[word].view(), format::longest_slot_word),
                "shorten it");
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

    size_t checked_size(std::span<const format::SavedValue> values, std::span<const KeyedThing> things) {
        size_t size = sizeof(format::SaveHeader);
        for (const format::SavedValue& value : values) size += most_bytes(value);
        if (size <= format::largest_save_record) return size;

        struct Total {
            SlotShare share;
            size_t count = 0;
            size_t bytes = 0;
        };
        std::vector<Total> totals;
        for (size_t id = 0; id < values.size(); ++id) {
            const SlotShare share = share_of(values[id], things[id]);
            auto total = std::ranges::find(totals, share.what, [](const Total& one) { return one.share.what; });
            if (total == totals.end()) total = totals.insert(total, {share});
            ++total->count;
            total->bytes += most_bytes(values[id]);
        }
        std::ranges::stable_sort(totals, std::greater(), &Total::bytes);
        std::string list;
        for (const Total& total : totals)
            list +=
                fmt::format("{}{} for {} ({})", list.empty() ? "" : ", ", total.bytes, total.share.what, total.count);
        diagnostics_.error(
            settings_.place,
            fmt::format("a save can take {} bytes, and a slot of SRAM holds {}: {}", size, format::largest_save_record,
                        list),
            fmt::format("{}. A game with no <<save>>, and `save = false` under [pause_menu], has no such limit",
                        totals.front().share.remedy));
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
