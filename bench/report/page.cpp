#include "bench/report/page.hpp"

#include <fmt/core.h>

#include <cctype>

#include "tool/support/figures.hpp"
#include "tool/support/text.hpp"

namespace cw::bench {
namespace {

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (size_t end = 0; (end = text.find(separator)) != std::string_view::npos; text.remove_prefix(end + 1))
        parts.push_back(text.substr(0, end));
    parts.push_back(text);
    return parts;
}

std::optional<int> leading_number(std::string_view text) {
    std::optional<int> number;
    for (const char character : tool::trimmed(text)) {
        if (character == ',') continue;
        if (std::isdigit(static_cast<unsigned char>(character)) == 0) break;
        number = number.value_or(0) * 10 + (character - '0');
    }
    return number;
}

}  // namespace

Cycles Cycles::read(std::string_view cell) {
    cell = tool::trimmed(cell);
    if (cell.starts_with("max")) return {.max = leading_number(cell.substr(3))};
    const std::vector<std::string_view> parts = split(cell, '/');
    return {leading_number(parts[0]), parts.size() > 1 ? leading_number(parts[1]) : std::nullopt};
}

Cycles Cycles::like_this(Figure figure) const {
    Cycles cycles;
    if (mean || is_empty()) cycles.mean = figure.mean;
    if (max || is_empty()) cycles.max = figure.max;
    return cycles;
}

std::string Cycles::text() const {
    if (mean && max) return tool::grouped(*mean) + " / " + tool::grouped(*max);
    if (max) return "max " + tool::grouped(*max);
    return mean ? tool::grouped(*mean) : "";
}

std::vector<PageRow> rows_of(std::string_view page) {
    std::vector<PageRow> rows;
    std::vector<std::string_view> headings;
    for (const std::string_view line : split(page, '\n')) {
        if (!line.starts_with('|')) {
            headings.clear();
            continue;
        }
        const std::vector<std::string_view> cells = split(line, '|');
        if (headings.empty()) headings = cells;
        const auto under = [&](std::string_view heading) {
            const auto column =
                static_cast<size_t>(std::ranges::find(headings, heading, tool::trimmed) - headings.begin());
            return column < std::min(cells.size(), headings.size()) ? cells[column] : std::string_view();
        };
        const std::string_view name = tool::trimmed(cells[1]);
        const std::string_view recorded = under("Cartwright");
        if (recorded.empty() || !name.starts_with('`') || !name.ends_with('`')) continue;
        rows.push_back({.name = std::string(name.substr(1, name.size() - 2)),
                        .recorded = Cycles::read(recorded),
                        .peer = std::string(tool::trimmed(under("Best peer"))),
                        .target = Cycles::read(under("Target")),
                        .cell_offset = static_cast<size_t>(recorded.data() - page.data()),
                        .cell_size = recorded.size()});
    }
    return rows;
}

}  // namespace cw::bench
