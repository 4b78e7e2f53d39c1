// What a game offers to its scripts: commands, functions and portraits.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "engine/format/program.hpp"
#include "tool/support/source.hpp"

namespace cw::tool::yarn {

// The alternatives are in the order of format::ValueType.
using Value = std::variant<float, bool, std::string>;

struct EnumCase {
    std::string name;
    Value value;
};
using EnumCases = std::vector<EnumCase>;

enum class ParameterType {
    number,
    whole_number,
    boolean,
    string,
    seconds,          // arrives as frames
    name,             // arrives as the integer that Parameter::resolve gave
    string_variable,  // written as $name, for the host to read and set; `most` is the bytes that it needs room for
};

// What a name may stand for in the parameters of a game's own C++.
enum class NameKind { actor, place, direction, sprite, item };

// An argument as far as it is known at build time.
struct KnownArgument {
    Place place;
    std::string text;                // of a name or a constant string
    std::optional<int32_t> integer;  // of a name, or of a constant whole number, time or bool
    std::optional<NameKind> names{};
};

// Gives what a name stands for, or nothing after reporting the fault. It is not called if an earlier name failed.
using NameResolver =
    std::function<std::optional<int32_t>(const Placed<std::string>& name, std::span<const KnownArgument> earlier)>;

struct Parameter {
    std::string name;  // for messages
    ParameterType type = ParameterType::number;
    // Makes it optional. For a name, a string goes through `resolve` and a number arrives as it is.
    std::optional<Value> fallback;
    NameResolver resolve;
    // Constants outside these are refused. The host must still expect any value from an expression.
    int32_t least = INT32_MIN;
    int32_t most = INT32_MAX;
    std::optional<NameKind> names;
};

struct HostCommand {
    std::string name;
    HostId id{};
    std::vector<Parameter> parameters;
};

struct HostFunction {
    std::string name;
    HostId id{};
    std::vector<Parameter> parameters;
    format::ValueType result = format::ValueType::number;
};

// One of the engine's own words, or any other text outside the scripts that needs translating.
struct Word {
    std::string key;  // "menu.continue"
    std::string text;
    Place place;  // if the author wrote it
};

struct ScriptHost {
    std::vector<HostCommand> commands;
    std::vector<HostFunction> functions;
    std::vector<Word> words;  // by WordId
    std::map<NameKind, NameResolver> resolvers;

    // Called for each line, and for each string that a speaker's value may be. The speaker is as in the original
    // language.
    std::function<PortraitId(std::string_view speaker, const std::optional<Placed<std::string>>& portrait_tag)>
        portrait;

    uint32_t threads = 1;
    std::set<std::string> side_nodes;  // at which threads other than the main one start
    // Unknown commands and functions become externals and are not refused. Such a command gets all its text as one
    // string.
    bool accepts_unknown = false;
    std::map<std::string, format::ValueType> likely_results;  // of unknown functions, where their uses do not tell
};

}  // namespace cw::tool::yarn
