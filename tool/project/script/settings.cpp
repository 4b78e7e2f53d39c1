#include "tool/project/script/settings.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/format/bytecode.hpp"
#include "tool/import/yarn/scanner.hpp"
#include "tool/project/script/checker.hpp"
#include "tool/project/script/locale.hpp"

namespace cw::tool::yarn {
namespace {

constexpr int most_string_bytes = 4096;
// In the order of ParameterType and then NameKind, and of Type.
constexpr std::array<std::string_view, 10> parameter_type_names{
    "number", "whole_number", "bool", "string", "seconds", "actor", "place", "direction", "sprite", "item"};
constexpr size_t first_name_kind = index_of(ParameterType::name);
constexpr std::array<std::string_view, 3> result_type_names{"number", "bool", "string"};

std::optional<Value> read_value(const TomlTable& table, std::string_view key, Type type) {
    if (type == Type::string) {
        if (const auto text = table.text(key)) return text->value;
    } else if (type == Type::boolean) {
        if (const auto truth = table.boolean(key)) return truth->value;
    } else if (const auto number = table.number(key, -1e38, 1e38)) {
        return static_cast<float>(number->value);
    }
    return std::nullopt;
}

// Nothing if a type is unknown, so that its uses are not reported as well.
std::optional<std::vector<Parameter>> read_parameters(const TomlTable& external) {
    bool are_known = true;
    Diagnostics& diagnostics = external.diagnostics();
    std::vector<Parameter> parameters;
    for (const TomlTable& table : external.table_list("parameters")) {
        if (parameters.size() == format::most_arguments)
            diagnostics.error(table.place(), fmt::format("there may be {} parameters at most", format::most_arguments),
                              "pass the others in variables");
        if (!table.has("name") || !table.has("type")) {
            diagnostics.error(table.place(), "a parameter needs a name and a type",
                              "write it as { name = \"amount\", type = \"number\" }");
        }
        Parameter parameter;
        if (const auto type = table.choice("type", parameter_type_names)) {
            parameter.type = static_cast<ParameterType>(std::min<size_t>(type->value, first_name_kind));
            if (type->value >= first_name_kind) parameter.names = static_cast<NameKind>(type->value - first_name_kind);
            if (parameter.names && external.has("node")) {
                diagnostics.error(type->place, "a node gets its parameters in variables, which cannot hold this",
                                  "make it a string, or the command C++");
            }
        } else {
            are_known = false;
        }
        if (const auto name = table.text("name")) {
            parameter.name = name->value.substr(name->value.starts_with('$') ? 1 : 0);
            if (!is_identifier(parameter.name))
                diagnostics.error(name->place, "a parameter's name is letters, digits and _");
            if (std::ranges::count(parameters, parameter.name, &Parameter::name) > 0)
                diagnostics.error(name->place, "an earlier parameter has this name");
        }
        parameter.fallback = read_value(table, "default", type_for(parameter.type));
        if (!table.has("default") && !parameters.empty() && parameters.back().fallback) {
            diagnostics.error(table.place(), "this parameter needs a default, since the one before it has one");
        }
        parameters.push_back(std::move(parameter));
    }
    return are_known ? std::optional(std::move(parameters)) : std::nullopt;
}

External read_external(const Placed<std::string>& name, const TomlTable& table) {
    External external{name};
    if (table.has("parameters")) external.parameters = read_parameters(table);
    if (const auto node = table.text("node")) {
        external.target = External::Target::node;
        external.node = *node;
    }
    if (const auto cpp = table.boolean("cpp"); cpp && cpp->value) {
        if (external.target == External::Target::node)
            table.diagnostics().error(cpp->place, fmt::format("{} is either a node or C++, not both", name.value));
        external.target = External::Target::cpp;
    }
    if (table.has("parameters") && !external.parameters) external.target = External::Target::nothing;
    return external;
}

External read_function(const Placed<std::string>& name, const TomlTable& table) {
    External function = read_external(name, table);
    if (!is_identifier(name.value)) table.diagnostics().error(name.place, "a function's name is letters, digits and _");
    if (!table.has("returns"))
        table.diagnostics().error(name.place, fmt::format("the function {} needs a type", name.value),
                                  "add returns = \"number\", \"bool\" or \"string\"");
    const auto returns = table.choice("returns", result_type_names);
    const Type type = returns ? static_cast<Type>(returns->value) : Type::number;
    if (!returns) table.ignore("value");
    function.result = (returns ? read_value(table, "value", type) : std::nullopt).value_or(zero_of(type));
    return function;
}

}  // namespace

ScriptSettings read_script_settings(const TomlTable& root) {
    ScriptSettings settings;
    const TomlTable scripts = root.table("scripts");
    if (const auto language = scripts.text("language")) {
        const std::optional<std::string> code = canonical_language(language->value);
        if (!code)
            root.diagnostics().error(language->place, fmt::format("\"{}\" is not a language's code", language->value),
                                     "use one like en, fr or pt-BR");
        settings.language = {code.value_or(settings.language.value), language->place};
    }
    if (const auto bytes = scripts.integer("string_bytes", 1, most_string_bytes)) settings.string_bytes = bytes->value;
    if (const auto saliency = scripts.choice("saliency", saliency_names))
        settings.saliency = static_cast<format::Saliency>(saliency->value);

    const TomlTable commands = root.table("commands");
    for (const Placed<std::string>& name : commands.keys()) {
        if (std::ranges::count(keywords, name.value) > 0)
            root.diagnostics().error(name.place, fmt::format("<<{}>> is part of the Yarn language", name.value));
        settings.externals.push_back(read_external(name, commands.table(name.value)));
    }
    const TomlTable functions = root.table("functions");
    for (const Placed<std::string>& name : functions.keys())
        settings.externals.push_back(read_function(name, functions.table(name.value)));
    return settings;
}

}  // namespace cw::tool::yarn
