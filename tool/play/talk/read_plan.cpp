#include <array>
#include <charconv>

#include "tool/import/yarn/expression_parser.hpp"
#include "tool/import/yarn/scanner.hpp"
#include "tool/play/talk/plan.hpp"
#include "tool/project/script/settings.hpp"
#include "tool/project/script/types.hpp"
#include "tool/support/spelling.hpp"

namespace cw::tool::yarn {
namespace {

// In the order of PlanStep::Kind.
constexpr std::array<std::string_view, 8> step_names{"line",   "option", "command",  "stop",
                                                     "select", "set",    "saliency", "node"};

std::string read_quoted(Scanner& scanner) {
    scanner.expect("`", "a text in backticks");
    std::string text(scanner.take_until("`"));
    scanner.expect("`", "a backtick to end the text");
    return text;
}

void read_details(Scanner& scanner, PlanStep& step, Diagnostics& diagnostics) {
    using enum PlanStep::Kind;
    scanner.expect(":", "a colon");
    scanner.skip_spaces();
    if (step.kind == select) {
        const std::string_view digits = scanner.take_digits();
        if (std::from_chars(digits.begin(), digits.end(), step.number).ec != std::errc())
            scanner.fail_expecting("the number of an option");
    } else if (step.kind == set) {
        step.text = parse_variable(scanner).text;
        scanner.expect("=", "= and a value");
        const Expression value = parse_expression(scanner);
        if (!constant_of(value)) throw SyntaxError{value.place, "a plan sets a plain number, bool or string"};
        step.value = *constant_of(value);
    } else if (step.kind == saliency) {
        step.number =
            choose_word(scanner.expect_identifier("a strategy"), "saliency", saliency_names, diagnostics).value_or(0);
    } else if (step.kind == node) {
        step.text = scanner.take_until(" \t#");
    } else if (step.kind != line || !scanner.take("*")) {
        step.text = read_quoted(scanner);
        scanner.skip_spaces();
        const std::string_view rest = scanner.take_rest_of_line();
        step.is_disabled = rest.find("[disabled]") != std::string_view::npos;
    }
}

}  // namespace

std::vector<PlanStep> read_plan(const SourceFile& file, Diagnostics& diagnostics) {
    std::vector<PlanStep> plan;
    for (Scanner scanner(file); !scanner.at_end(); scanner.skip_line()) {
        scanner.skip_spaces();
        if (scanner.at_line_end() || scanner.sees("#")) continue;
        attempt(scanner, diagnostics, [&] {
            const size_t start = scanner.offset();
            PlanStep step{PlanStep::Kind::new_run};
            if (!scanner.take("---")) {
                const std::optional<size_t> kind =
                    choose_word(scanner.expect_identifier("a step"), "a step", step_names, diagnostics);
                if (!kind) return;
                step.kind = static_cast<PlanStep::Kind>(*kind);
                if (step.kind != PlanStep::Kind::stop) read_details(scanner, step, diagnostics);
            }
            step.place = scanner.place_from(start);
            scanner.skip_spaces();
            if (!scanner.at_line_end() && !scanner.sees("#")) scanner.fail_expecting("the end of the line");
            plan.push_back(std::move(step));
        });
    }
    if (plan.empty() && !diagnostics.failed()) diagnostics.error(file.whole(), "this plan has no steps");
    return plan;
}

}  // namespace cw::tool::yarn
