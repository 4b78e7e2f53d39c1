// A Yarn script as it was written. The fields marked "checked" are filled in later, by tool/project/script/.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "tool/support/source.hpp"

namespace cw::tool::yarn {

// The commands that are part of the language.
inline constexpr auto keywords =
    std::to_array<std::string_view>({"if", "elseif", "else", "endif", "set", "declare", "call", "jump", "detour",
                                     "return", "stop", "once", "endonce", "enum", "case", "endenum", "local"});

// Those above `string` are enums, and while types are being inferred also ones that are not known yet.
enum class Type : uint32_t { number, boolean, string, invalid = UINT32_MAX };

enum class Operator : uint8_t {
    add,
    subtract,
    multiply,
    divide,
    remainder,
    less,
    less_or_equal,
    greater,
    greater_or_equal,
    equal,
    not_equal,
    both,
    either,
    just_one,
    negate,
    invert,
};

struct Expression {
    enum class Kind : uint8_t {
        invalid,  // its fault has been reported
        number,
        boolean,
        string,
        variable,
        member,     // `text` is "Enum.Case" or ".Case"
        operation,  // `text` is the operator as it was written
        call,       // `text` is the function's name
        word,       // a command's own text, outside braces
        joined,     // words and values, one after another

        // Checking turns members, calls and words into constants and these.
        raw_word,  // `symbol` is the word itself
        builtin,   // `symbol` is a format::Builtin
        function,  // `symbol` is a Callee's index
        visits,    // these two ask about the node `symbol`, or that which the operand names
        has_content,
        string_variable,  // the variable itself, for a command to set
    };

    Kind kind = Kind::invalid;
    Place place;
    std::string text;
    float number = 0;  // 1 for true
    Operator op{};
    std::vector<Expression> operands;

    Type type = Type::invalid;  // checked
    uint32_t symbol = 0;        // checked: for a variable, its index
};

// `<<if test>>`, `<<once>>` or `<<once if test>>`. With neither it always passes.
struct Guard {
    bool once = false;
    std::optional<Expression> test;
    uint32_t complexity = 0;  // checked: how particular it is, which counts when one of a group is picked
};

struct Line {
    Place place;
    // As translators see it: {0} stands for the first value, and only \\ \{ \} \[ \] \: \" \% are still escaped.
    std::string text;
    std::vector<Expression> values;
    std::vector<std::string_view> written_values;  // what stands between the braces of each
    Guard guard;
    std::vector<Placed<std::string>> tags;  // without the #
    uint32_t end = 0;                       // where in the file another tag would go
    std::string comment;

    uint32_t index = 0;  // checked
};

struct Statement;
using Block = std::vector<Statement>;

// Options, or a line group.
struct Alternatives {
    struct Item {
        Line line;
        Block body;
    };
    bool are_options = false;
    std::vector<Item> items;
};

// `if` or `once`: the first clause whose guard passes is run.
struct Branch {
    struct Clause {
        Place place;
        Guard guard;
        Block body;
    };
    std::vector<Clause> clauses;
};

struct Assignment {
    Expression variable;
    Expression value;
};

struct Jump {
    bool comes_back = false;
    Expression target;  // checked: a raw_word that holds the NodeId, or a builtin that finds it
};

struct Command {
    Place place;
    std::vector<Expression> parts;   // words and values; checked: the arguments
    std::optional<uint32_t> callee;  // checked
};

struct Call {
    Expression call;
};
struct Return {};
struct Stop {
    Place place;
};

struct Statement {
    std::variant<Line, Alternatives, Branch, Assignment, Jump, Command, Call, Return, Stop> is;
};

struct Node {
    enum class Tracking { when_read, always, never };

    Placed<std::string> title;
    Placed<std::string> subtitle;
    Tracking tracking = Tracking::when_read;
    std::vector<Guard> when;  // any makes it one of a group
    Block body;
};

struct Declaration {
    Expression variable;
    Expression value;
    Placed<std::string> type_name;
};

struct EnumDeclaration {
    struct Case {
        Placed<std::string> name;
        std::optional<Expression> value;
    };
    Placed<std::string> name;
    std::vector<Case> cases;
};

struct Script {
    std::vector<Node> nodes;
    std::vector<Declaration> declarations;
    std::vector<EnumDeclaration> enums;
};

}  // namespace cw::tool::yarn
