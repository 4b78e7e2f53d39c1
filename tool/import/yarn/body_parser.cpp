#include "tool/import/yarn/body_parser.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "tool/import/limits.hpp"
#include "tool/import/yarn/expression_parser.hpp"
#include "tool/import/yarn/line_parser.hpp"
#include "tool/import/yarn/slips.hpp"

namespace cw::tool::yarn {
namespace {

constexpr int unindented = -1;

struct NestedTooDeep {};

class BodyParser {
public:
    BodyParser(Scanner& scanner, Script& script, Diagnostics& diagnostics)
        : scanner_(scanner), script_(script), diagnostics_(diagnostics) {}

    void parse_all(Block& body) {
        for (parse_block(body, unindented); next_statement(unindented); parse_block(body, unindented)) {
            const std::string_view keyword = peek_keyword();
            const size_t start = scanner_.offset();
            scanner_.take_rest_of_line();
            diagnostics_.error(scanner_.place_from(start), fmt::format("this <<{}>> belongs to no open <<{}>>", keyword,
                                                                       keyword == "endonce" ? "once" : "if"));
        }
    }

private:
    // The blank lines between the last statement and the next.
    struct Gap {
        int least_indent = INT32_MAX;
        int first_indent = 0;
        Place first;
    };

    template <class Read>
    bool attempt(Read read) {
        return yarn::attempt(scanner_, diagnostics_, read);
    }

    // Goes to the next statement, and says whether it is indented by more than `outer_indent`.
    bool next_statement(int outer_indent) {
        scanner_.skip_spaces();
        if (scanner_.at_comment_or_line_end() && !scanner_.at_end()) gap_ = {};
        while (scanner_.at_comment_or_line_end() && !scanner_.at_end()) {
            scanner_.skip_line();
            const size_t start = scanner_.offset();
            indent_ = scanner_.skip_spaces();
            if (!scanner_.at_line_end()) continue;
            if (gap_.first.file == nullptr)
                gap_ = {indent_, indent_, scanner_.place_at(start, scanner_.offset() - start)};
            gap_.least_indent = std::min(gap_.least_indent, indent_);
        }
        return !scanner_.at_end() && !scanner_.sees("===") && indent_ > outer_indent;
    }

    // The first word of the command that stands here, if one does.
    std::string_view peek_keyword() const {
        Scanner ahead = scanner_;
        if (!ahead.take("<<")) return {};
        ahead.skip_spaces();
        const std::string_view word = ahead.take_identifier();
        const bool takes_expression = word == "if" || word == "elseif" || word == "set" || word == "declare";
        return takes_expression || ahead.skip_spaces() > 0 || ahead.at_line_end() || ahead.sees(">") ? word : "";
    }

    Place take_keyword() {
        scanner_.take("<<");
        return scanner_.expect_identifier("a command").place;
    }

    void parse_block(Block& block, int outer_indent) {
        if (nesting_++ > limits::nesting) {  // the node's own body is not nested
            diagnostics_.error(scanner_.place_at(scanner_.offset(), 1),
                               fmt::format("options and conditions nest more than {} deep here", limits::nesting),
                               "move the inner part to a node of its own");
            throw NestedTooDeep();
        }
        for (std::string_view exit; next_statement(outer_indent);) {
            const std::string_view keyword = peek_keyword();
            if (keyword == "else" || keyword == "elseif" || keyword == "endif" || keyword == "endonce") break;
            if (keyword != "declare" && keyword != "enum") {
                if (!exit.empty()) warn_of_unreachable(scanner_, exit, diagnostics_);
                exit = keyword == "jump" || keyword == "return" || keyword == "stop" ? keyword : "";
            }
            if (scanner_.sees("->") || scanner_.sees("=>")) {
                block.push_back({parse_alternatives(outer_indent)});
            } else if (keyword == "if" || keyword == "once") {
                block.push_back({parse_branch(keyword, outer_indent)});
            } else if (keyword == "enum") {
                parse_enum();
            } else {
                attempt([&] { parse_simple_statement(keyword, block); });
            }
        }
        --nesting_;
    }

    Alternatives parse_alternatives(int outer_indent) {
        Alternatives group{.are_options = scanner_.sees("->")};
        const std::string_view arrow = group.are_options ? "->" : "=>";
        for (bool goes_on = true; goes_on;) {
            const int indent = indent_;
            Alternatives::Item item;
            scanner_.take(arrow);
            scanner_.skip_spaces();
            const bool is_sound = attempt([&] { item.line = parse_line(scanner_); });
            const bool has_body = next_statement(indent);
            if (!has_body && gap_.first_indent > indent) {
                diagnostics_.error(gap_.first, "this line is indented under an option, but holds nothing",
                                   "delete its spaces");
            }
            parse_block(item.body, indent);
            if (is_sound) group.items.push_back(std::move(item));
            goes_on = next_statement(outer_indent) && scanner_.sees(arrow) && gap_.least_indent > indent;
        }
        return group;
    }

    Branch parse_branch(std::string_view opening, int outer_indent) {
        const std::string closing = fmt::format("end{}", opening);
        Branch branch;
        bool has_else = false;
        for (std::string_view keyword = opening;;) {
            Branch::Clause& clause = branch.clauses.emplace_back(parse_clause_head(keyword));
            if (has_else) diagnostics_.error(clause.place, fmt::format("<<{}>> cannot come after <<else>>", keyword));
            has_else = keyword == "else";
            parse_block(clause.body, outer_indent);
            keyword = next_statement(outer_indent) ? peek_keyword() : "";
            if (keyword == "else" || (keyword == "elseif" && opening == "if")) continue;
            if (keyword == closing) {
                take_keyword();
                attempt([&] { expect_command_end(scanner_); });
            } else {
                diagnostics_.error(branch.clauses[0].place, fmt::format("this <<{}>> has no <<{}>>", opening, closing),
                                   outer_indent == unindented ? "" : "under an option, all of it must be indented");
            }
            return branch;
        }
    }

    Branch::Clause parse_clause_head(std::string_view keyword) {
        Branch::Clause clause{.place = take_keyword()};
        attempt([&] {
            if (keyword == "once") {
                clause.guard = parse_once(scanner_);
            } else if (keyword != "else") {
                clause.guard.test = parse_expression(scanner_);
            } else if (scanner_.skip_spaces(); scanner_.sees("if")) {
                scanner_.fail_expecting(">> after else", "write elseif as one word");
            }
            expect_command_end(scanner_);
        });
        return clause;
    }

    void parse_enum() {
        EnumDeclaration declaration;
        const Place place = take_keyword();
        const bool is_named = attempt([&] {
            declaration.name = scanner_.expect_identifier("the enum's name");
            expect_command_end(scanner_);
        });
        while (next_statement(unindented) && peek_keyword() == "case") {
            take_keyword();
            attempt([&] {
                EnumDeclaration::Case& added =
                    declaration.cases.emplace_back(scanner_.expect_identifier("the case's name"));
                if (take_equals_sign()) added.value = parse_expression(scanner_);
                expect_command_end(scanner_);
            });
        }
        if (peek_keyword() == "endenum") {
            take_keyword();
            attempt([&] { expect_command_end(scanner_); });
        } else {
            diagnostics_.error(place, "this <<enum>> has no <<endenum>>", "only <<case>> may stand between them");
        }
        if (is_named) script_.enums.push_back(std::move(declaration));
    }

    void parse_simple_statement(std::string_view keyword, Block& block) {
        if (!scanner_.sees("<<")) return block.push_back({parse_plain_line()});
        if (std::ranges::find(keywords, keyword) == keywords.end()) {
            scanner_.take("<<");
            scanner_.skip_spaces();
            return block.push_back({parse_command(scanner_)});
        }
        const Place place = take_keyword();
        if (keyword == "set") {
            block.push_back({parse_assignment()});
        } else if (keyword == "declare") {
            parse_declaration();
        } else if (keyword == "call") {
            Expression call = parse_expression(scanner_);
            if (call.kind != Expression::Kind::call)
                throw SyntaxError{call.place, "<<call>> takes a function and its ( )"};
            block.push_back({Call{std::move(call)}});
        } else if (keyword == "jump" || keyword == "detour") {
            block.push_back({Jump{keyword == "detour", parse_destination()}});
        } else if (keyword == "return") {
            block.push_back({Return{}});
        } else if (keyword == "stop") {
            block.push_back({Stop{place}});
        } else {
            throw SyntaxError{place, keyword == "local"
                                         ? "Yarn has no local variables"
                                         : fmt::format("this <<{}>> is not inside an <<enum>>", keyword)};
        }
        expect_command_end(scanner_);
    }

    Line parse_plain_line() {
        const Scanner start = scanner_;
        Line line = parse_line(scanner_);
        warn_of_shown_command(start, line, diagnostics_);
        if (line.text.starts_with("title:")) title_ = line.place;
        if (line.text == "---" && title_.file != nullptr)
            throw SyntaxError{title_, "the node above has no end", "put === before this line"};
        return line;
    }

    bool take_equals_sign() {
        scanner_.skip_spaces();
        return !scanner_.sees("==") && (scanner_.take("=") || scanner_.take_keyword("to"));
    }

    Assignment parse_assignment() {
        Expression variable = parse_variable(scanner_);
        if (take_equals_sign()) return {std::move(variable), parse_expression(scanner_)};
        using enum Operator;
        for (const auto& [sign, op] :
             {std::pair{"+=", add}, {"-=", subtract}, {"*=", multiply}, {"/=", divide}, {"%=", remainder}}) {
            if (scanner_.take(sign)) return {variable, make_operation(op, sign, variable, parse_expression(scanner_))};
        }
        scanner_.fail_expecting("= or to, and a value");
    }

    void parse_declaration() {
        Declaration declaration{parse_variable(scanner_)};
        if (!take_equals_sign()) scanner_.fail_expecting("= and the variable's first value");
        declaration.value = parse_expression(scanner_);
        if (scanner_.take_keyword("as")) declaration.type_name = scanner_.expect_identifier("a type");
        script_.declarations.push_back(std::move(declaration));
    }

    Expression parse_destination() {
        scanner_.skip_spaces();
        if (scanner_.sees("$")) scanner_.fail_expecting("a node's name", "put a variable in braces: {$name}");
        if (!scanner_.take("{")) {
            Placed<std::string> name = scanner_.expect_identifier("a node's name");
            return {.kind = Expression::Kind::string, .place = name.place, .text = std::move(name.value)};
        }
        Expression target = parse_expression(scanner_);
        scanner_.expect("}", "} to end the value");
        return target;
    }

    Scanner& scanner_;
    Script& script_;
    Diagnostics& diagnostics_;
    int indent_ = 0;  // of the line that the scanner is on
    size_t nesting_ = 0;
    Gap gap_;
    Place title_;  // of a line that looks like the start of another node
};

}  // namespace

bool parse_body(Scanner& scanner, Block& body, Script& script, Diagnostics& diagnostics) {
    try {
        BodyParser(scanner, script, diagnostics).parse_all(body);
        return true;
    } catch (const NestedTooDeep&) {
        return false;
    }
}

}  // namespace cw::tool::yarn
