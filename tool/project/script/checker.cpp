#include "tool/project/script/checker.hpp"

#include "tool/import/yarn/parser.hpp"
#include "tool/support/parallel.hpp"

namespace cw::tool::yarn {

CheckedScripts Checker::run() && {
    const size_t earlier_errors = diagnostics_.error_count();
    result_.scripts.resize(sources_.scripts.size());
    for_each_in_parallel(sources_.scripts.size(), [&](size_t index) {
        result_.scripts[index] = parse_script(*sources_.scripts[index], diagnostics_);
    });
    for (const Placed<std::string>& text : sources_.conditions)
        result_.conditions.push_back(parse_condition(text, diagnostics_));
    has_syntax_errors_ = diagnostics_.error_count() > earlier_errors;

    name_nodes();
    declare_variables();
    declare_callees();
    infer_smart_variables();
    for (Script& script : result_.scripts) {
        for (Node& node : script.nodes) {
            for (Guard& guard : node.when) infer_guard(guard);
            infer_block(node.body);
        }
    }
    for (Expression& condition : result_.conditions) types_.join(infer(condition), Type::boolean);
    finish_inference();

    check_declarations();
    for (Script& script : result_.scripts) {
        for (Node& node : script.nodes) {
            node_ = &node;
            outline_ = &result_.outlines[node_ids_.at(node.title.value)];
            for (Guard& guard : node.when) check_guard(guard);
            note_flow(FlowStep::Kind::start);
            check_block(node.body);
        }
    }
    for (Expression& condition : result_.conditions) expect(condition, Type::boolean, "a condition");
    check_function_nodes();
    keep_the_map_out_of_conditions();
    link_shadow_lines();
    order_smart_variables();
    settle_variables();
    for (size_t node = 0; node < result_.nodes.size(); ++node) {
        if (counts_all_visits_) count_visits_of(static_cast<NodeId>(node));
        result_.nodes[node].is_detoured_to |= detours_anywhere_;
    }
    return std::move(result_);
}

CheckedScripts check_scripts(const ScriptSources& sources, const ScriptHost& host, Diagnostics& diagnostics) {
    return Checker(sources, host, diagnostics).run();
}

}  // namespace cw::tool::yarn
