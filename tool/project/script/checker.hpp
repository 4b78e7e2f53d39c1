// Checking takes two passes. The first only gathers what the scripts imply about types, and reports nothing. The second
// finds the faults, and rewrites each expression into the few forms that code is generated from.
#pragma once

#include <map>
#include <unordered_map>
#include <utility>

#include "engine/format/bytecode.hpp"
#include "tool/project/script/checked.hpp"
#include "tool/project/script/types.hpp"
#include "tool/support/spelling.hpp"

namespace cw::tool::yarn {

struct BuiltinFunction {
    std::string_view name;
    std::vector<Type> parameters;  // Type::invalid takes any
    Type result;
    std::optional<format::Builtin> builtin;  // the others are rewritten one by one
};

const std::vector<BuiltinFunction>& builtin_functions();
const BuiltinFunction* find_builtin(std::string_view name);

// Type::invalid as `operands` means any one type, and as `result` that same type.
struct Signature {
    Type operands;
    Type result;
};
Signature signature_of(Operator op);

Expression make_builtin(format::Builtin builtin, Type result, Expression first, std::optional<Expression> second = {});
Expression make_raw_word(uint32_t word, Place place);
// These take checked expressions.
Expression as_string(Expression value);
Expression join_strings(Expression left, Expression right);
// The type of an argument as it is written in a script.
Type type_for(ParameterType type);

class Checker {
public:
    Checker(const ScriptSources& sources, const ScriptHost& host, Diagnostics& diagnostics)
        : sources_(sources), host_(host), diagnostics_(diagnostics) {}

    CheckedScripts run() &&;

private:
    using Names = std::unordered_map<std::string, uint32_t>;

    // A function that nobody declared, whose types come from its uses.
    struct GuessedFunction {
        std::vector<Type> parameters;
        Type result;
    };

    // nodes.cpp
    void name_nodes();
    void add_group(const std::string& title, std::vector<Node*> members, std::map<std::string, NamedNode>& named);
    NodeId find_node(const std::string& name, Place place);
    void count_visits_of(NodeId node);
    void add_line(Line& line, bool is_option);
    void link_shadow_lines();

    // variables.cpp
    void declare_variables();
    void infer_smart_variables();
    uint32_t variable_called(const std::string& name, Place place);
    void check_declarations();
    void order_smart_variables();
    void settle_variables();

    // callees.cpp
    void declare_callees();
    void declare_external(const External& external);
    uint32_t add_callee(Names& names, Callee callee);
    HostId add_external_name(const std::string& name);
    void check_function_nodes();
    void keep_the_map_out_of_conditions();
    void warn_if_calls_overwrite(const Expression& variable, const Node* node);

    // inference.cpp
    void infer_block(Block& block);
    void infer_guard(Guard& guard);
    void infer_line(Line& line);
    void infer_command(Command& command);
    void infer_arguments(std::span<Expression> arguments, const Callee& callee);
    Type infer(Expression& expression);
    Type infer_operation(Expression& operation);
    Type infer_call(Expression& call);
    void finish_inference();

    // statements.cpp
    void check_block(Block& block);
    void check_guard(Guard& guard);
    void check_line(Line& line, bool is_option);
    void check_statement(Line& line) { check_line(line, false); }
    void check_statement(Alternatives& alternatives);
    void check_statement(Branch& branch);
    void check_statement(Assignment& assignment);
    void check_statement(Jump& jump);
    void check_statement(Command& command);
    void check_statement(Call& call) { check(call.call); }
    void check_statement(Return& /*nothing*/) { note_flow(FlowStep::Kind::stop); }
    void check_statement(Stop& /*nothing*/) { note_flow(FlowStep::Kind::stop); }
    bool asks_about_an_actor(const Expression& test) const;
    void note_flow(FlowStep::Kind kind, NodeId node = NodeId::none) { outline_->flow.push_back({kind, node}); }
    void end_fork(bool may_take_no_branch);
    void lead_to(NodeId node, bool comes_back);

    // expressions.cpp. These give the type that the author sees, or Type::invalid after a fault.
    Type check(Expression& expression);
    Type check_member(Expression& member);
    Type check_operation(Expression& operation);
    bool expect(Expression& expression, Type wanted, std::string_view subject, bool takes_enums = false);
    void note_shown_strings(const Expression& expression);

    // calls.cpp
    Type check_call(Expression& call);
    Type check_builtin_call(Expression& call, const BuiltinFunction& builtin);
    Type check_guessed_call(Expression& call);
    Expression ask_about_node(Expression::Kind question, Expression name);
    Expression check_format(const Expression& pattern, Expression value);

    // arguments.cpp
    std::optional<std::vector<KnownArgument>> check_arguments(std::vector<Expression>& arguments, const Callee& callee,
                                                              bool is_command, Place place);
    bool read_word(Expression& word, const Parameter& parameter, std::string_view subject);
    bool check_argument(Expression& argument, const Parameter& parameter, std::string_view subject);
    bool resolve_argument(Expression& argument, const Parameter& parameter, std::vector<KnownArgument>& known);
    Expression join_words(std::vector<Expression> parts, Place place);

    // Looking for the nearest name is slow, and only the first faults are ever shown.
    template <class Candidates>
    std::string suggest(std::string_view written, Candidates&& candidates, std::string otherwise = {}) {
        constexpr int most_suggestions = 200;
        return ++suggestions_ > most_suggestions ? otherwise : did_you_mean(written, candidates, std::move(otherwise));
    }

    const ScriptSources& sources_;
    const ScriptHost& host_;
    Diagnostics& diagnostics_;
    CheckedScripts result_;
    Types types_;
    bool has_syntax_errors_ = false;
    int suggestions_ = 0;

    Names node_ids_;
    Names variable_ids_;
    Names command_ids_;
    Names function_ids_;
    Names line_ids_;
    std::map<std::string, GuessedFunction> guessed_functions_;
    std::multimap<uint32_t, const External*> set_by_calls_;  // by variable
    std::vector<Expression*> bare_members_;
    std::vector<std::pair<Type, Type>> hints_;  // joined only if nothing else has settled the first

    const Node* node_ = nullptr;  // the one being checked
    NodeOutline* outline_ = nullptr;
    bool is_guarded_ = false;
    bool counts_all_visits_ = false;
    bool detours_anywhere_ = false;
};

}  // namespace cw::tool::yarn
