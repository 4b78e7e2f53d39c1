#include "tool/project/script_host.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <map>
#include <memory>
#include <set>

#include "engine/format/commands.hpp"
#include "tool/project/letters.hpp"
#include "tool/project/links.hpp"
#include "tool/project/rpg/script_calls.hpp"
#include "tool/project/words.hpp"
#include "tool/support/text.hpp"

namespace cw::tool {
namespace {

using format::Command;
using format::Spot;
using yarn::Parameter;
using yarn::ParameterType;
using Name = Placed<std::string>;
using Found = std::optional<int32_t>;

constexpr std::array<std::string_view, 3> fade_ways{"in", "out", "white"};
constexpr std::array<std::string_view, 8> built_in_emotes{"surprise", "question", "heart", "music",
                                                          "anger",    "sweat",    "sleep", "silence"};

template <class Id>
Found as_argument(std::optional<Id> id) {
    return id ? Found(static_cast<int32_t>(*id)) : std::nullopt;
}

std::string as_file_name(std::string_view speaker) {
    std::string name = without_case(speaker);
    std::ranges::replace(name, ' ', '_');
    return name;
}

// What each kind of name in a script stands for.
class ScriptNames {
public:
    ScriptNames(Project& project, Inputs& inputs, MissingLanguage missing_language)
        : project_(project), inputs_(inputs), missing_language_(missing_language) {
        for (const ProjectMap& map : project.maps) {
            for (const LevelActor& actor : map.level.actors) actors_.insert(actor.name);
            for (const LevelZone& zone : map.level.zones) places_.insert(zone.name);
            is_complete_ = is_complete_ && map.drawing;
        }
        for (uint16_t id = 0; const std::string& name : project.portrait_names.names())
            portraits_.emplace(as_file_name(name), PortraitId{id++});
        places_.insert(actors_.begin(), actors_.end());
        actors_.erase("");
        places_.erase("");
    }

    Found actor(const Name& name) {
        return object(name, actors_, "actor", "give an object of the class \"actor\" that name in Tiled");
    }

    Found place(const Name& name) {
        if (const std::optional<Cell> cell = parse_cell(name.value)) return Spot(*cell).argument();
        return object(name, places_, "entrance, actor, warp or trigger",
                      "give one of their names, or a cell such as 12,7");
    }

    Found direction_or_place(const Name& name) {
        const auto* way = std::ranges::find(direction_names, name.value);
        if (way != direction_names.end()) return Spot(static_cast<Direction>(way - direction_names.begin())).argument();
        if (places_.contains(composed(name.value)) || parse_cell(name.value) || nearest_name(name.value, places_))
            return place(name);
        return facing(name);
    }

    Found facing(const Name& name) { return word(name, "a direction", direction_names); }
    Found fade(const Name& name) { return word(name, "a fade", fade_ways); }
    Found item(const Name& name) { return as_argument(project_.item_names.find(name, diagnostics())); }
    Found picture(const Name& name) { return as_argument(project_.picture_names.find(name, diagnostics())); }

    Found sheet(const Name& name) {
        const std::optional<SheetId> found = project_.sheet_names.find(name, diagnostics());
        if (found && std::ranges::count(project_.costumes, *found) == 0) project_.costumes.push_back(*found);
        return as_argument(found);
    }
    Found music(const Name& name) { return as_argument(project_.sounds.find_music(name, diagnostics())); }
    Found effect(const Name& name) { return as_argument(project_.sounds.find_effect(name, diagnostics())); }

    Found button(const Name& name) {
        const Found index = word(name, "a button", button_names);
        return index ? Found(1 << *index) : std::nullopt;
    }

    Found destination(const Name& name) {
        const std::optional<format::Destination> found = find_destination(project_, name, diagnostics());
        if (!found) return std::nullopt;
        project_.destinations.push_back(*found);
        return static_cast<int32_t>(project_.destinations.size() - 1);
    }

    // The actor's sheet is not known until the game runs, and is checked then.
    Found animation(const Name& name) {
        for (; sheets_seen_ < project_.sheets.size(); ++sheets_seen_) {
            for (const SheetAnimation& animation : project_.sheets[sheets_seen_].animations)
                animations_.insert(animation.name);
        }
        if (animations_.contains(composed(name.value))) return static_cast<int32_t>(project_.names.add(name.value));
        diagnostics().error(name.place, fmt::format("no sprite has an animation \"{}\"", name.value),
                            did_you_mean(diagnostics(), name.value, animations_,
                                         "declare it in game.toml, under [sprites.NAME.animations]"));
        return std::nullopt;
    }

    Found emote(const Name& name) {
        const auto argument = [this](SheetId sheet, std::ptrdiff_t frame) {
            project_.emotes.push_back(sheet);
            return std::bit_cast<int32_t>(format::EmotePicture{sheet, static_cast<uint16_t>(frame)});
        };
        if (const std::optional<SheetId> own = project_.sheet_names.find(name.value)) return argument(*own, 0);
        const Found frame = word(name, "an emote that is no sprite of yours", built_in_emotes);
        return frame ? Found(argument(project_.built_in_sheet("emotes.png", inputs_), *frame)) : std::nullopt;
    }

    Found language(const Name& name) {
        std::vector<std::string> codes = project_.scripts.languages();
        std::ranges::transform(codes, codes.begin(), lower_case);
        const auto found = std::ranges::find(codes, lower_case(name.value));
        if (found != codes.end()) return static_cast<int32_t>(found - codes.begin());
        const std::string fault =
            fmt::format("the game has no language \"{}\", only {}", name.value, list_names(codes));
        const std::string fix = fmt::format("add it with: cartwright strings --language {}", name.value);
        if (missing_language_ == MissingLanguage::warn) {
            diagnostics().warning(name.place, fault, fix);
            return 0;
        }
        diagnostics().error(name.place, fault, fix);
        return std::nullopt;
    }

    PortraitId portrait(std::string_view speaker, const std::optional<Name>& tag) {
        if (tag && tag->value == "none") return PortraitId::none;
        if (tag) return project_.portrait_names.find(*tag, diagnostics()).value_or(PortraitId::none);
        if (project_.portraits.empty()) return PortraitId::none;
        if (const auto spelt_so = project_.portrait_names.find(speaker)) return *spelt_so;
        for (const std::string& name : {as_file_name(speaker), without_accents(as_file_name(speaker))}) {
            if (const auto found = portraits_.find(name); found != portraits_.end()) return found->second;
        }
        return PortraitId::none;
    }

private:
    Diagnostics& diagnostics() { return inputs_.diagnostics(); }

    Found word(const Name& name, std::string_view subject, std::span<const std::string_view> words) {
        return as_argument(choose_word(name, subject, words, diagnostics()));
    }

    Found object(const Name& name, const std::set<std::string>& known, std::string_view kind, std::string remedy) {
        if (known.contains(composed(name.value)) || !is_complete_)
            return static_cast<int32_t>(project_.names.add(name.value));
        diagnostics().error(name.place, fmt::format("there is no {} \"{}\" on any map", kind, name.value),
                            did_you_mean(diagnostics(), name.value, known, std::move(remedy)));
        return std::nullopt;
    }

    Project& project_;
    Inputs& inputs_;
    MissingLanguage missing_language_;
    std::set<std::string> actors_{"player", "self"};
    std::set<std::string> places_;
    std::set<std::string> animations_;
    size_t sheets_seen_ = 0;  // scripts add built-in ones
    std::map<std::string, PortraitId> portraits_;
    bool is_complete_ = true;  // or else a map failed to load, and any name might be on it
};

Parameter seconds(std::optional<yarn::Value> fallback) {
    return {.name = "seconds", .type = ParameterType::seconds, .fallback = std::move(fallback), .least = 0};
}

}  // namespace

yarn::ScriptHost story_script_host(Project& project, Inputs& inputs, MissingLanguage missing_language) {
    const auto names = std::make_shared<ScriptNames>(project, inputs, missing_language);
    const auto named = [&](std::string label, Found (ScriptNames::*find)(const Name&),
                           std::optional<int> fallback = {}) {
        return Parameter{std::move(label), ParameterType::name,
                         fallback ? std::optional<yarn::Value>(static_cast<float>(*fallback)) : std::nullopt,
                         [names, find](const Name& name, auto) { return (*names.*find)(name); }};
    };
    Parameter actor = named("actor", &ScriptNames::actor);
    actor.names = yarn::NameKind::actor;
    Parameter place = named("place", &ScriptNames::place);
    Parameter way = named("direction or place", &ScriptNames::direction_or_place);
    place.names = way.names = yarn::NameKind::place;
    const Parameter facing = named("facing", &ScriptNames::facing, static_cast<int>(Facing::any));
    const Parameter item = named("item", &ScriptNames::item);
    const Parameter count{
        .name = "count", .type = ParameterType::whole_number, .fallback = 1.F, .least = 0, .most = UINT16_MAX};
    const Parameter sprite = named("sprite", &ScriptNames::sheet);

    yarn::ScriptHost host;
    host.resolvers = {{yarn::NameKind::actor, actor.resolve},
                      {yarn::NameKind::place, place.resolve},
                      {yarn::NameKind::direction, facing.resolve},
                      {yarn::NameKind::sprite, sprite.resolve},
                      {yarn::NameKind::item, item.resolve}};
    const auto add = [&](std::string name, Command id, std::vector<Parameter> parameters) {
        host.commands.push_back({std::move(name), static_cast<HostId>(id), std::move(parameters)});
    };
    const auto add_lasting = [&](const std::string& name, Command id, const std::vector<Parameter>& parameters) {
        add(name, id, parameters);
        add("start_" + name, static_cast<Command>(index_of(id) | format::starts_only), parameters);
    };
    add("wait", Command::wait, {seconds({})});
    add("wait_all", Command::wait_all, {});
    add("wait_for", Command::wait_for, {actor});
    add("wait_button", Command::wait_button, {named("button", &ScriptNames::button, (1 << button_count) - 1)});
    add("warp", Command::warp, {named("destination", &ScriptNames::destination), facing});
    add_lasting("walk", Command::walk, {actor, place});
    add("face", Command::face, {actor, way});
    add("place", Command::place, {actor, place, facing});
    add("show", Command::show, {actor});
    add("hide", Command::hide, {actor});
    add("follow", Command::follow, {actor});
    add("unfollow", Command::unfollow, {actor});
    add("sprite", Command::sprite, {actor, sprite});
    add_lasting("animate", Command::animate, {actor, named("animation", &ScriptNames::animation)});
    add_lasting("emote", Command::emote, {actor, named("emote", &ScriptNames::emote), seconds(0.8F)});
    add_lasting("pan", Command::pan, {place, seconds(1.F)});
    add_lasting("fade", Command::fade, {named("in, out or white", &ScriptNames::fade), seconds(0.5F)});
    add_lasting("shake", Command::shake, {seconds(0.5F)});
    add("picture", Command::picture, {named("picture", &ScriptNames::picture)});
    add("hide_picture", Command::hide_picture, {});
    add("ask_name", Command::ask_name,
        {{.name = "variable", .type = ParameterType::string_variable, .most = 4 * format::longest_name},
         {.name = "letters",
          .type = ParameterType::whole_number,
          .fallback = 8.F,
          .least = 1,
          .most = format::longest_name}});
    add("music", Command::music, {named("music", &ScriptNames::music), seconds(-1.F)});  // the usual fade
    add("sfx", Command::sfx, {named("effect", &ScriptNames::effect)});
    add("refresh", Command::refresh, {});
    add("give", Command::give, {item, count});
    add("take", Command::take, {item, count});
    add("language", Command::language, {named("language", &ScriptNames::language)});
    add("save", Command::save, {});
    add("ending", Command::ending, {});
    host.functions.push_back({"count", static_cast<HostId>(format::Function::count), {item}});

    host.functions.push_back(
        {"is_here", static_cast<HostId>(format::Function::is_here), {actor}, format::ValueType::boolean});

    host.words = engine_words(project.settings);
    add_place_words(project, host.words);
    host.portrait = [names](std::string_view speaker, const std::optional<Name>& tag) {
        return names->portrait(speaker, tag);
    };
    for (const ProjectMap& map : project.maps) {
        uint32_t threads = 1;
        for (const LevelActor& one : map.level.actors) {
            if (one.script.value.empty()) continue;
            ++threads;
            host.side_nodes.insert(one.script.value);
        }
        host.threads = std::max(host.threads, threads);
    }
    add_rpg_calls(project, inputs.diagnostics(), host);
    return host;
}

}  // namespace cw::tool
