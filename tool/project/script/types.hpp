// The types of a set of scripts: the three plain ones, the enums, and unknowns, which inference joins to the others.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tool/import/yarn/syntax.hpp"
#include "tool/project/script/host.hpp"
#include "tool/support/diagnostics.hpp"

namespace cw::tool::yarn {

struct Enum {
    using Case = EnumCase;
    const Case* find(std::string_view case_name) const;

    std::string name;
    std::vector<Case> cases;  // in order of name
    Type raw = Type::number;
    Value first_value;
};

class Types {
public:
    // All enums are added before any unknown.
    void add_enum(const EnumDeclaration& declaration, Diagnostics& diagnostics);
    Type add_unknown();

    // Makes them one type, unless both are known already.
    void join(Type a, Type b);
    // Type::invalid if nothing has settled it.
    Type resolve(Type type);

    std::optional<Type> find(std::string_view name) const;
    std::vector<Type> enums_with(std::string_view case_name) const;
    std::vector<std::string> names() const;

    // These take a resolved type.
    const Enum* enum_of(Type type) const;
    Type raw(Type type) const { return enum_of(type) != nullptr ? enum_of(type)->raw : type; }
    // "a number", "a Food"
    std::string describe(Type type) const;

private:
    static constexpr uint32_t plain_types = 3;
    uint32_t known_count() const { return plain_types + static_cast<uint32_t>(enums_.size()); }
    uint32_t root_of(Type type);

    std::vector<Enum> enums_;
    std::map<std::string, Type, std::less<>> enums_by_name_;
    std::map<std::string, std::vector<Type>, std::less<>> enums_by_case_;
    std::vector<uint32_t> parents_{0, 1, 2};
};

inline Type type_of(const Value& value) { return static_cast<Type>(value.index()); }
inline format::ValueType value_type(Type plain) { return static_cast<format::ValueType>(plain); }
Value zero_of(Type plain);

Expression make_constant(const Value& value, Place place);
std::optional<Value> constant_of(const Expression& expression);

}  // namespace cw::tool::yarn
