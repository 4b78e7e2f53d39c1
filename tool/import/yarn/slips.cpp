#include "tool/import/yarn/slips.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace cw::tool::yarn {
namespace {

// Such as `set $x to 1` and `jump Home`, but not `set sail!` or `jump in, then`.
bool is_bare_command(Scanner scanner) {
    const std::string_view word = scanner.take_identifier();
    if (word == "endif" || word == "endonce") return scanner.at_comment_or_line_end();
    if (scanner.skip_spaces() == 0) return false;
    if (word == "jump" || word == "detour") return is_identifier(trimmed(scanner.take_until("/")));
    return (word == "set" || word == "declare" || word == "if" || word == "elseif") && scanner.sees("$");
}

// Such as `<wait 1>` and `<wait 1>>`, but not `<sigh>` or `<b>bold</b>`.
bool has_too_few_brackets(Scanner scanner) {
    if (!scanner.take("<")) return false;
    const std::string_view word = scanner.take_identifier();
    const bool has_arguments = !word.empty() && scanner.skip_spaces() > 0;
    scanner.take_until(">");
    if (scanner.take(">>")) return !word.empty();
    if (!scanner.take(">")) return false;
    scanner.skip_spaces();
    return scanner.at_comment_or_line_end() && (has_arguments || std::ranges::count(keywords, word) > 0);
}

}  // namespace

void warn_of_shown_command(Scanner start, const Line& line, Diagnostics& diagnostics) {
    const std::string_view written = trimmed(Scanner(start).take_until("#"));
    const bool lacks_opening = written.ends_with(">>") && written.find("<<") == std::string_view::npos;
    if (written == ">" || lacks_opening || is_bare_command(start) || has_too_few_brackets(start)) {
        diagnostics.warning(line.place, "this looks like a command, but is shown to the player as it stands",
                            "a command stands between << and >>; in text, write \\< and \\>");
    }
}

void warn_of_unreachable(Scanner start, std::string_view exit, Diagnostics& diagnostics) {
    const size_t offset = start.offset();
    start.take_rest_of_line();
    diagnostics.warning(start.place_from(offset), fmt::format("this never runs, since it follows a <<{}>>", exit),
                        exit == "jump" ? "to come back here afterwards, use <<detour>>" : "");
}

}  // namespace cw::tool::yarn
