#include "tool/project/rpg/script_calls.hpp"

#include <algorithm>

#include "engine/format/commands.hpp"

namespace cw::tool {
namespace {

template <class Id>
yarn::Parameter name_among(const char* label, const Catalogue<Id>& names, Diagnostics& diagnostics) {
    return {.name = label,
            .type = yarn::ParameterType::name,
            .resolve = [&names, &diagnostics](const Placed<std::string>& name, auto) {
                const std::optional<Id> id = names.find(name, diagnostics);
                return id ? std::optional(static_cast<int32_t>(*id)) : std::nullopt;
            }};
}

}  // namespace

void add_rpg_calls(const Project& project, Diagnostics& diagnostics, yarn::ScriptHost& host) {
    using format::Command;
    using format::Function;
    using format::ValueType;
    const RpgModel& rpg = project.rpg;
    const yarn::Parameter hero = name_among("hero", rpg.heroes.names, diagnostics);
    yarn::Parameter hero_or_all = hero;
    hero_or_all.fallback = static_cast<float>(HeroId::none);
    const yarn::Parameter amount{
        .name = "amount", .type = yarn::ParameterType::whole_number, .least = 0, .most = format::most_money};

    const auto command = [&](std::string name, Command id, std::vector<yarn::Parameter> parameters) {
        host.commands.push_back({std::move(name), static_cast<HostId>(id), std::move(parameters)});
    };
    command("shop", Command::shop, {name_among("shop", rpg.shops.names, diagnostics)});
    command("battle", Command::battle, {name_among("battle", rpg.battles.names, diagnostics)});
    command("end_battle", Command::end_battle, {});
    command("earn", Command::earn, {amount});
    command("pay", Command::pay, {amount});
    command("heal", Command::heal, {hero_or_all});
    command("join", Command::join, {hero});
    command("leave", Command::leave, {hero});

    const auto function = [&](std::string name, Function id, std::vector<yarn::Parameter> parameters, ValueType type) {
        host.functions.push_back({std::move(name), static_cast<HostId>(id), std::move(parameters), type});
    };
    function("money", Function::money, {}, ValueType::number);
    function("level", Function::level, {hero}, ValueType::number);
    function("health", Function::health, {hero}, ValueType::number);
    function("in_party", Function::in_party, {hero}, ValueType::boolean);
    function("battle_won", Function::battle_won, {}, ValueType::boolean);
    function("battle_lost", Function::battle_lost, {}, ValueType::boolean);
    function("battle_fled", Function::battle_fled, {}, ValueType::boolean);
    function("battle_turn", Function::battle_turn, {}, ValueType::number);

    for (const RpgText& text : rpg.texts) host.words.push_back(text.word);
    if (std::ranges::any_of(rpg.hooks, &RpgHook::runs_in_battle)) ++host.threads;
    for (const RpgHook& hook : rpg.hooks) {
        if (hook.runs_in_battle) host.side_nodes.insert(hook.node.value);
    }
}

}  // namespace cw::tool
