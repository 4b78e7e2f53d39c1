// Scripts whose names are looked up and whose types are known. In their expressions `type` is now a plain type.
#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "tool/import/yarn/syntax.hpp"
#include "tool/project/script/reach.hpp"
#include "tool/project/script/sources.hpp"

namespace cw::tool::yarn {

struct Variable {
    std::string name;
    Place place;  // its declaration, or its first use
    Type type = Type::invalid;
    Value first_value;
    Expression* formula = nullptr;           // a smart variable has this, and no storage
    uint32_t room = 0;                       // bytes, for a string
    std::shared_ptr<const EnumCases> cases;  // of an enum
    bool is_declared = false;
    bool is_set = false;
};

// A command or a function that is not part of the language.
struct Callee {
    enum class Target { host, node, nothing };

    std::string name;
    Target target = Target::host;
    HostId id{};
    std::optional<std::vector<Parameter>> parameters;  // with none it takes anything
    std::optional<Value> result;

    NodeId node = NodeId::none;
    std::vector<uint32_t> parameter_variables;
    uint32_t result_variable = 0;
};

// What a NodeId stands for: one node, a group of them, or one of a group that has a subtitle.
struct NamedNode {
    std::vector<Node*> members;
    bool is_group = false;
    NodeId group = NodeId::none;
    bool counts_visits = false;
    bool is_detoured_to = false;
    bool runs_beside_the_main = false;
};

struct ScriptLine {
    const Line* line = nullptr;
    const Node* node = nullptr;
    std::string id;  // "line:a1b2", if it has that tag
    std::optional<uint32_t> shadow_of;
    bool is_option = false;
};

// The rest points into `scripts`.
struct CheckedScripts {
    CheckedScripts() = default;
    CheckedScripts(CheckedScripts&&) noexcept = default;

    std::vector<Script> scripts;
    std::vector<Expression> conditions;
    std::vector<Variable> variables;
    std::vector<uint32_t> smart_variables;  // each after those that it reads
    std::deque<Callee> callees;
    std::vector<std::string> external_names;
    std::vector<NamedNode> nodes;  // by NodeId, as are the outlines
    std::vector<NodeOutline> outlines;
    bool asks_for_content = false;  // has_any_content is used
    std::vector<ScriptLine> lines;
    std::vector<Placed<std::string>> shown_strings;  // the literals that can come to be in a line
};

CheckedScripts check_scripts(const ScriptSources& sources, const ScriptHost& host, Diagnostics& diagnostics);

// The tag that starts with `prefix`, such as "portrait:", without that.
std::optional<Placed<std::string>> find_tag(const Line& line, std::string_view prefix);

}  // namespace cw::tool::yarn
