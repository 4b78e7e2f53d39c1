#include "tool/project/script/types.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <set>

#include "tool/support/spelling.hpp"

namespace cw::tool::yarn {
namespace {

constexpr std::array plain_names{"number", "bool", "string"};

// Nothing after reporting a fault.
std::optional<Value> raw_value_of(const EnumDeclaration& declaration, size_t index, Diagnostics& diagnostics) {
    const EnumDeclaration::Case& first = declaration.cases[0];
    const EnumDeclaration::Case& own = declaration.cases[index];
    if (own.value.has_value() != first.value.has_value()) {
        diagnostics.error(own.name.place, "either all the cases of an enum have a value, or none has");
        return std::nullopt;
    }
    if (!own.value) return static_cast<float>(index);
    if (own.value->kind != Expression::Kind::number && own.value->kind != Expression::Kind::string) {
        diagnostics.error(own.value->place, "a case's value must be a plain number or string");
        return std::nullopt;
    }
    if (constant_of(*first.value) && own.value->kind != first.value->kind) {
        diagnostics.error(own.value->place, "the values of an enum are all numbers or all strings");
        return std::nullopt;
    }
    return constant_of(*own.value);
}

}  // namespace

const Enum::Case* Enum::find(std::string_view case_name) const {
    const auto found =
        std::ranges::lower_bound(cases, case_name, {}, [](const Case& one) { return std::string_view(one.name); });
    return found != cases.end() && found->name == case_name ? &*found : nullptr;
}

void Types::add_enum(const EnumDeclaration& declaration, Diagnostics& diagnostics) {
    const auto& [name, place] = declaration.name;
    if (find(name)) return diagnostics.error(place, fmt::format("there is a type called {} already", name));
    if (declaration.cases.empty()) diagnostics.error(place, "this enum has no cases", "add one, as <<case Name>>");

    Enum added{name};
    std::set<std::string_view> names;
    std::set<Value> values;
    for (size_t index = 0; index < declaration.cases.size(); ++index) {
        const Placed<std::string>& case_name = declaration.cases[index].name;
        const std::optional<Value> value = raw_value_of(declaration, index, diagnostics);
        if (!names.insert(case_name.value).second) {
            diagnostics.error(case_name.place, fmt::format("{} has a case called {} already", name, case_name.value));
        } else if (value && !values.insert(*value).second) {
            diagnostics.error(case_name.place, fmt::format("another case of {} has the same value", name));
        }
        if (index == 0 && value) added.raw = type_of(*value);
        added.cases.push_back({case_name.value, value && type_of(*value) == added.raw ? *value : zero_of(added.raw)});
    }
    if (!added.cases.empty()) added.first_value = added.cases[0].value;
    std::ranges::stable_sort(added.cases, {}, &Enum::Case::name);
    enums_.push_back(std::move(added));
    const Type type = add_unknown();
    enums_by_name_.emplace(name, type);
    for (const std::string_view case_name : names) enums_by_case_[std::string(case_name)].push_back(type);
}

Type Types::add_unknown() { return static_cast<Type>(parents_.emplace_back(parents_.size())); }

uint32_t Types::root_of(Type type) {
    auto at = static_cast<uint32_t>(type);
    while (parents_[at] != at) at = parents_[at] = parents_[parents_[at]];
    return at;
}

void Types::join(Type a, Type b) {
    if (a == Type::invalid || b == Type::invalid) return;
    const auto [lower, higher] = std::minmax({root_of(a), root_of(b)});
    if (higher >= known_count()) parents_[higher] = lower;
}

Type Types::resolve(Type type) {
    return type != Type::invalid && root_of(type) < known_count() ? static_cast<Type>(root_of(type)) : Type::invalid;
}

std::optional<Type> Types::find(std::string_view name) const {
    if (const auto found = enums_by_name_.find(name); found != enums_by_name_.end()) return found->second;
    const auto* plain = std::ranges::find(plain_names, lower_case(name));
    if (plain != plain_names.end()) return static_cast<Type>(plain - plain_names.begin());
    return std::nullopt;
}

std::vector<Type> Types::enums_with(std::string_view case_name) const {
    const auto found = enums_by_case_.find(case_name);
    return found == enums_by_case_.end() ? std::vector<Type>() : found->second;
}

std::vector<std::string> Types::names() const {
    std::vector<std::string> all(plain_names.begin(), plain_names.end());
    for (const Enum& one : enums_) all.push_back(one.name);
    return all;
}

const Enum* Types::enum_of(Type type) const {
    const auto index = static_cast<uint32_t>(type);
    return index >= plain_types && index < known_count() ? &enums_[index - plain_types] : nullptr;
}

std::string Types::describe(Type type) const {
    const Enum* found = enum_of(type);
    return found != nullptr ? "a case of " + found->name
                            : std::string("a ") + plain_names.at(static_cast<size_t>(type));
}

Value zero_of(Type plain) {
    if (plain == Type::string) return std::string();
    return plain == Type::boolean ? Value(false) : Value(0.0F);
}

Expression make_constant(const Value& value, Place place) {
    Expression constant{.kind = Expression::Kind::number, .place = place, .type = type_of(value)};
    if (const auto* text = std::get_if<std::string>(&value)) {
        constant.kind = Expression::Kind::string;
        constant.text = *text;
    } else if (const auto* truth = std::get_if<bool>(&value)) {
        constant.kind = Expression::Kind::boolean;
        constant.number = *truth ? 1 : 0;
    } else {
        constant.number = std::get<float>(value);
    }
    return constant;
}

std::optional<Value> constant_of(const Expression& expression) {
    switch (expression.kind) {
        case Expression::Kind::number: return expression.number;
        case Expression::Kind::boolean: return expression.number != 0;
        case Expression::Kind::string: return expression.text;
        default: return std::nullopt;
    }
}

}  // namespace cw::tool::yarn
