// From checked scripts to the machine's code.
#pragma once

#include <map>
#include <unordered_map>

#include "tool/bake/script/block_names.hpp"
#include "tool/bake/script/program_writer.hpp"
#include "tool/bake/script/stored_value.hpp"
#include "tool/project/script/checked.hpp"

namespace cw::tool::yarn {

struct Generated {
    ProgramParts parts;
    std::vector<StoredValue> stored_values;
};

class Generator {
public:
    Generator(const CheckedScripts& scripts, const ScriptSettings& settings, std::span<const PortraitId> portraits)
        : scripts_(scripts), settings_(settings), portraits_(portraits) {}

    Generated run() &&;

private:
    using Label = bytecode::Label;

    // What a table of routines, indexed by NodeId, does for each node.
    enum class Table { run, visits, has_content };

    // generator.cpp
    void lay_out_variables();
    uint32_t add_stored_value(std::string name, const Value& first_value, size_t words = 1);
    uint32_t slot_for(const Line& line, std::string_view kind, const Value& first_value);
    uint32_t slot_for(const Node& node, const Block& block, std::string_view kind, const Value& first_value);
    std::optional<uint32_t> once_slot(const Node& member);
    void begin_calculation(Label label);
    void emit_calculations();
    void emit_node(NodeId id);
    void emit_member(const Node& node, Label label, uint32_t own_visits, uint32_t group_visits);
    void emit_when(const Node& node);
    Label table(Table kind);
    void emit_table(Table kind, Label label);

    // statement_code.cpp
    void emit_block(const Block& block);
    void emit(const Line& line, bool asks = false);
    void emit(const Alternatives& alternatives);
    void emit(const Branch& branch);
    void emit(const Assignment& assignment);
    void emit(const Jump& jump);
    void emit(const Command& command);
    void emit(const Call& call);
    void emit(const Return& /*nothing*/);
    void emit(const Stop& /*nothing*/);
    void emit_text(format::Op op, const Line& line, uint32_t flags);
    std::optional<uint32_t> once_slot(const Line& line);
    void emit_test(const Guard& guard, std::optional<uint32_t> once);
    void emit_mark(std::optional<uint32_t> once);
    void emit_offer(Label target, uint32_t views, size_t complexity);
    void emit_visit();
    void emit_detour(Label target, uint32_t flags = 0);

    // expression_code.cpp. These give the most bytes that the value can take as text.
    size_t emit_value(const Expression& expression);
    size_t emit_constant(const Value& value);
    size_t emit_variable(uint32_t index);
    size_t emit_builtin(const Expression& call);
    size_t emit_function(const Expression& call);
    void emit_operation(const Expression& operation);
    void emit_question(const Expression& question);
    void emit_visits(size_t node);
    void emit_has_content(size_t node);
    void emit_arguments(const std::vector<Expression>& arguments, const Callee& callee);
    void emit_store(uint32_t variable, uint32_t flags = 0);
    size_t emit_copy(size_t longest);
    uint32_t take_scratch(size_t bytes);

    // kept_variables.cpp. A node's parameters are variables, so a call within a call keeps their words on the stack,
    // and a script that runs beside the main one has copies.
    format::SlotRange slots_of(uint32_t variable) const;
    void find_own_variables();
    void emit_call(Label routine, uint32_t flags = 0);
    void find_recursive_scratch();
    void find_nested_calls();
    std::vector<uint32_t> emit_keeping(const Callee& callee);
    void emit_giving_back(std::span<const uint32_t> slots, const Callee& callee);

    const CheckedScripts& scripts_;
    const ScriptSettings& settings_;
    std::span<const PortraitId> portraits_;
    bytecode::Assembler code_;
    Generated result_;

    struct VariableCode {
        uint32_t slot = 0;
        Label formula{};
        size_t longest = 0;
        bool has_copies = false;
    };
    struct NodeCode {
        Label start{};
        Label has_content{};
        uint32_t visits = format::no_slot;
    };
    // A routine that gives a value.
    struct Calculation {
        Label label;
        size_t first_scratch;
        std::vector<Label> calls{};
    };
    std::vector<Calculation> calculations_;  // in the order of their scratch space
    bool is_in_calculation_ = true;
    std::vector<VariableCode> variables_;
    std::vector<NodeCode> nodes_;
    std::vector<Label> functions_;  // by Callee
    std::unordered_map<const Node*, size_t> subtitled_;
    std::map<Table, Label> tables_;
    std::map<std::pair<const void*, std::string_view>, uint32_t> slots_;
    std::unordered_map<std::string, int> name_uses_;
    std::vector<NamelessBlock> blocks_;
    std::unordered_map<std::string, uint32_t> literals_;

    std::vector<bool> runs_in_a_call_;  // by NodeId
    std::vector<uint32_t> callees_of_;  // by variable: how many set it
    std::optional<uint32_t> result_slot_;

    // Scratch space is used as a stack: a string's value lies where the free space began when its working-out did.
    size_t scratch_top_ = 0;

    // About the code being generated.
    const Node* node_ = nullptr;
    const Callee* function_ = nullptr;
    format::Halves visits_{};
    bool may_be_in_detour_ = false;
    bool may_be_in_call_ = true;
};

}  // namespace cw::tool::yarn
