#include "tool/bake/rpg/bake_rpg.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/format/commands.hpp"
#include "tool/support/spelling.hpp"

namespace cw::tool {
namespace {

bool may_run_in_battle(HostId id) {
    using enum format::Command;
    constexpr std::array allowed{wait,  wait_button, fade, shake, give, take,      language,
                                 music, sfx,         earn, pay,   heal, end_battle};
    return id >= HostId::first_external ||
           std::ranges::count(allowed, static_cast<format::Command>(index_of(id) & ~size_t{format::starts_only})) > 0;
}

NodeId bake_hook(const RpgHook& hook, const yarn::CompiledScripts& scripts, Diagnostics& diagnostics) {
    const NodeId node = scripts.find_node(hook.node, diagnostics);
    if (node == NodeId::none || !hook.runs_in_battle) return node;
    for (const yarn::NodeOutline* reached : yarn::nodes_reached(scripts.nodes, {&node, 1})) {
        for (const yarn::CommandUse& use : reached->own.commands) {
            if (may_run_in_battle(use.id)) continue;
            diagnostics.error(use.place, "this command cannot run during a battle",
                              fmt::format("{} runs it there; set a variable, and act on it after <<battle>>",
                                          describe(hook.node.place)));
        }
    }
    return node;
}

uint16_t slot_of_name(const Placed<std::string>& name, const yarn::CompiledScripts& scripts, Diagnostics& diagnostics) {
    const std::string wanted = name.value.starts_with('$') ? name.value : '$' + name.value;
    std::vector<std::string> strings;
    for (const yarn::StoredValue& value : scripts.stored_values) {
        if (value.type != format::ValueType::string) continue;
        strings.push_back(value.name);
        if (value.name != wanted) continue;
        if (value.room > format::longest_rpg_name) {
            diagnostics.error(name.place,
                              fmt::format("{} has room for {} bytes, and a hero's name may have {}", wanted, value.room,
                                          format::longest_rpg_name),
                              "lower string_bytes in [scripts], or set it to no longer text");
        }
        return static_cast<uint16_t>(value.offset / 4);
    }
    diagnostics.error(
        name.place, fmt::format("there is no string variable called {}", wanted),
        did_you_mean(wanted, strings, fmt::format(R"(declare it in a script: <<declare {} = "">>)", wanted)));
    return format::Hero::no_variable;
}

void check_lengths(const RpgModel& model, const format::Program& program, Diagnostics& diagnostics) {
    for (const format::Language& language : program.languages) {
        for (size_t id = model.first_word; const auto& [word, most_bytes] : model.texts) {
            const size_t bytes = language.words[id++].size();
            if (bytes <= most_bytes) continue;
            diagnostics.error(word.place,
                              fmt::format("in the language {}, the text {} is {} bytes long, and may have {}",
                                          language.code.view(), word.key, bytes, most_bytes),
                              "shorten it");
        }
    }
}

}  // namespace

const format::Rpg& bake_rpg(const RpgModel& model, const yarn::CompiledScripts& scripts, RecordWriter& writer,
                            Diagnostics& diagnostics) {
    auto& rpg = writer.add<format::Rpg>();
    rpg.settings = model.settings;
    const auto shown =
        std::ranges::count_if(model.goods, [](const auto& goods) { return goods.name != format::no_word; });
    if (!model.texts.empty())
        rpg.most_rows = std::max<uint32_t>(static_cast<uint32_t>(shown) + 1, decltype(format::Hero::lessons)::capacity);
    rpg.goods.point_at(writer.add_copy(model.goods));
    rpg.shops.point_at(writer.add_copy(model.shops.records));
    rpg.skills.point_at(writer.add_copy(model.skills.records));
    std::vector<format::Hero> heroes = model.heroes.records;
    for (const auto& [hero, variable] : model.name_variables) {
        if (scripts.program) heroes[index_of(hero)].name_variable = slot_of_name(variable, scripts, diagnostics);
    }
    rpg.heroes.point_at(writer.add_copy(heroes));
    rpg.enemies.point_at(writer.add_copy(model.enemies.records));
    rpg.battles.point_at(writer.add_copy(model.battles.records));
    rpg.encounters.point_at(writer.add_copy(model.encounters));
    std::ranges::transform(model.hooks, writer.fill(rpg.nodes, model.hooks.size()).begin(),
                           [&](const RpgHook& hook) { return bake_hook(hook, scripts, diagnostics); });
    if (scripts.program) check_lengths(model, **scripts.program, diagnostics);
    return rpg;
}

}  // namespace cw::tool
