#include <fmt/core.h>

#include <algorithm>
#include <ranges>

#include "tool/project/script/checker.hpp"

namespace cw::tool::yarn {
namespace {

bool is_first_value(const Expression& value) { return constant_of(value) || value.kind == Expression::Kind::member; }

void collect_variables(const Expression& expression, std::vector<uint32_t>& found) {
    if (expression.kind == Expression::Kind::variable) found.push_back(expression.symbol);
    for (const Expression& operand : expression.operands) collect_variables(operand, found);
}

const Node* node_around(Place place, const Script& script) {
    const auto next = std::ranges::upper_bound(script.nodes, place.offset, {},
                                               [](const Node& node) { return node.title.place.offset; });
    return next == script.nodes.begin() ? nullptr : &next[-1];
}

uint32_t room_for(const Value& value) {
    const auto* text = std::get_if<std::string>(&value);
    return text != nullptr ? static_cast<uint32_t>(text->size()) : 0;
}

}  // namespace

uint32_t Checker::variable_called(const std::string& name, Place place) {
    const auto [found, is_new] = variable_ids_.try_emplace(name, result_.variables.size());
    if (is_new) result_.variables.push_back({.name = name, .place = place, .type = types_.add_unknown()});
    return found->second;
}

void Checker::declare_variables() {
    for (const Script& script : result_.scripts) {
        for (const EnumDeclaration& declaration : script.enums) types_.add_enum(declaration, diagnostics_);
    }
    for (Script& script : result_.scripts) {
        for (auto& [name, value, type_name] : script.declarations) {
            Variable& variable = result_.variables[name.symbol = variable_called(name.text, name.place)];
            if (std::exchange(variable.is_declared, true)) {
                diagnostics_.error(
                    name.place,
                    fmt::format("{} is declared already, in {}", name.text, variable.place.file->path().string()),
                    "use <<set>> to change it");
                value = {};
                continue;
            }
            if (const std::optional<Type> type = types_.find(type_name.value)) {
                types_.join(variable.type, *type);
            } else if (!type_name.value.empty()) {
                diagnostics_.error(
                    type_name.place, fmt::format("there is no type called {}", type_name.value),
                    suggest(type_name.value, types_.names(), "use number, bool, string or an enum's name"));
            }
            if (is_first_value(value)) {
                types_.join(variable.type, infer(value));
            } else {
                variable.formula = &value;
            }
        }
    }
}

// Once the functions that they may call are known.
void Checker::infer_smart_variables() {
    // Inferring may add variables.
    for (size_t index = 0; index < result_.variables.size(); ++index) {  // NOLINT(modernize-loop-convert)
        if (result_.variables[index].formula == nullptr) continue;
        const Type type = infer(*result_.variables[index].formula);
        types_.join(result_.variables[index].type, type);
    }
}

void Checker::check_declarations() {
    for (Variable& variable : result_.variables) {
        variable.type = types_.resolve(variable.type);
        const Enum* its_enum = types_.enum_of(variable.type);
        variable.first_value = its_enum != nullptr ? its_enum->first_value : zero_of(variable.type);
    }
    for (Script& script : result_.scripts) {
        for (Declaration& declaration : script.declarations) {
            Variable& variable = result_.variables[declaration.variable.symbol];
            warn_if_calls_overwrite(declaration.variable, node_around(declaration.variable.place, script));
            if (!expect(declaration.value, variable.type, "the value of " + variable.name)) continue;
            note_shown_strings(declaration.value);
            if (variable.formula == nullptr)
                variable.first_value = constant_of(declaration.value).value_or(variable.first_value);
        }
    }
}

void Checker::order_smart_variables() {
    std::vector<Variable>& variables = result_.variables;
    std::vector<uint32_t>& order = result_.smart_variables;
    std::vector<std::vector<uint32_t>> readers(variables.size());
    std::vector<size_t> waiting_for(variables.size());
    for (uint32_t index = 0; index < variables.size(); ++index) {
        if (variables[index].formula == nullptr) continue;
        std::vector<uint32_t> read;
        collect_variables(*variables[index].formula, read);
        std::erase_if(read, [&](uint32_t other) { return variables[other].formula == nullptr; });
        for (const uint32_t other : read) readers[other].push_back(index);
        waiting_for[index] = read.size();
        if (read.empty()) order.push_back(index);
    }
    for (size_t done = 0; done < order.size(); ++done) {
        for (const uint32_t reader : readers[order[done]]) {
            if (--waiting_for[reader] == 0) order.push_back(reader);
        }
    }
    for (size_t index = 0; index < variables.size(); ++index) {
        if (waiting_for[index] == 0) continue;
        diagnostics_.error(variables[index].place,
                           fmt::format("{} depends on smart variables that form a loop", variables[index].name),
                           "a variable that is declared with an expression cannot read itself, even through others");
    }
}

void Checker::settle_variables() {
    auto given_a_value = result_.variables |
                         std::views::filter([](const Variable& one) { return one.is_declared || one.is_set; }) |
                         std::views::transform(&Variable::name);
    std::map<Type, std::shared_ptr<const EnumCases>> shared_cases;
    for (Variable& variable : result_.variables) {
        const std::string& name = variable.name;
        if (variable.type == Type::invalid) {
            if (has_syntax_errors_ || variable.is_declared) continue;
            const std::string fix = fmt::format("declare it, such as with <<declare {} = 0>>", name);
            diagnostics_.error(variable.place, fmt::format("nothing shows what type {} has", name),
                               variable.is_set ? fix : suggest(name, given_a_value, fix));
            continue;
        }
        if (!variable.is_declared && !variable.is_set && !has_syntax_errors_) {
            diagnostics_.warning(variable.place, fmt::format("{} is never declared or set", name),
                                 suggest(name, given_a_value));
        }
        variable.room = std::max({variable.room, room_for(variable.first_value), sources_.settings.string_bytes});
        if (const Enum* its_enum = types_.enum_of(variable.type)) {
            std::shared_ptr<const EnumCases>& cases = shared_cases[variable.type];
            if (!cases) cases = std::make_shared<const EnumCases>(its_enum->cases);
            variable.cases = cases;
            variable.room = 0;
            for (const Enum::Case& one : its_enum->cases) variable.room = std::max(variable.room, room_for(one.value));
            if (its_enum->raw == Type::string)
                result_.shown_strings.push_back({std::get<std::string>(variable.first_value), variable.place});
        }
        variable.type = types_.raw(variable.type);
    }
}

}  // namespace cw::tool::yarn
