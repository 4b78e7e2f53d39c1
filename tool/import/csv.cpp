#include "tool/import/csv.hpp"

#include <csv.h>

#include <algorithm>
#include <memory>

#include "tool/support/spelling.hpp"

namespace cw::tool::csv {
namespace {

bool would_be_changed(std::string_view cell) {
    cell.remove_prefix(std::min(cell.find_first_not_of("' "), cell.size()));
    if (cell.find_first_of("=+-@\t\r\n") == 0) return true;
    const bool is_numeric = cell.find_first_not_of("0123456789.,:/+-eE%$() ") == std::string_view::npos &&
                            cell.find_first_of("0123456789") != std::string_view::npos;
    return is_numeric || (cell.size() <= 5 && (lower_case(cell) == "true" || lower_case(cell) == "false"));
}

// Gathers what libcsv hands over. That gives no positions, so it is fed a line at a time.
struct RowCollector {
    static void add_cell(void* bytes, size_t size, void* self) {
        auto& collector = *static_cast<RowCollector*>(self);
        std::string cell(size == 0 ? "" : static_cast<const char*>(bytes), size);
        std::erase(cell, '\r');
        if (cell.starts_with('\'') && would_be_changed(cell)) cell.erase(0, 1);
        const Place place = collector.find(cell);
        collector.row.push_back({std::move(cell), place});
    }

    static void end_row(int /*last_character*/, void* self) {
        auto& collector = *static_cast<RowCollector*>(self);
        const auto has_text = [](const Placed<std::string>& cell) { return !cell.value.empty(); };
        if (std::ranges::any_of(collector.row, has_text)) collector.rows.push_back(std::move(collector.row));
        collector.row.clear();
        collector.cell_start = collector.fed;
    }

    // Up to its first quote or line end, a cell stands in the file as it is.
    Place find(std::string_view cell) {
        const std::string_view start = cell.substr(0, cell.find_first_of("\"\n"));
        const size_t found = file.text().substr(0, fed).find(start, cell_start);
        if (found == std::string_view::npos) return file.at(cell_start);
        cell_start = found + start.size();
        return file.at(found, start.size());
    }

    const SourceFile& file;
    std::vector<Row>& rows;
    Row row;
    size_t cell_start = 0;
    size_t fed = 0;
};

Dialect dialect_of(const SourceFile& file) {
    const std::string_view text = file.text();
    const std::string_view first_line = text.substr(0, text.find('\n'));
    const size_t separator = first_line.find_first_of(",;\t");
    return {separator == std::string_view::npos ? ',' : first_line[separator], text.size() != file.bytes().size(),
            first_line.ends_with('\r')};
}

}  // namespace

std::optional<Table> read(const SourceFile& file, Diagnostics& diagnostics) {
    const std::string_view text = file.text();
    Table table{dialect_of(file)};
    RowCollector collector{file, table.rows};
    // Excel's own way to name the separator.
    if (text.starts_with("sep=")) collector.cell_start = collector.fed = std::min(text.find('\n'), text.size());

    csv_parser parser{};
    csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI);
    const std::unique_ptr<csv_parser, decltype(&csv_free)> cleanup(&parser, csv_free);
    csv_set_delim(&parser, table.dialect.separator);
    csv_set_space_func(&parser, [](unsigned char c) { return c == ' ' ? 1 : 0; });
    csv_set_blk_size(&parser, 1 << 20);
    while (collector.fed < text.size()) {
        const size_t start = collector.fed;
        collector.fed = std::min(text.find_first_of("\r\n", start), text.size() - 1) + 1;
        const size_t size = collector.fed - start;
        const size_t taken =
            csv_parse(&parser, &text[start], size, RowCollector::add_cell, RowCollector::end_row, &collector);
        if (taken == size) continue;
        diagnostics.error(file.at(start + taken), "a quote is out of place here",
                          "put the whole cell in quotes, and write \"\" for each quote inside it");
        return std::nullopt;
    }
    if (csv_fini(&parser, RowCollector::add_cell, RowCollector::end_row, &collector) != 0) {
        diagnostics.error(file.at(collector.cell_start), "the quote that starts the next cell is never closed");
        return std::nullopt;
    }
    return table;
}

std::string write(const std::vector<std::vector<std::string>>& rows, Dialect dialect, size_t number_column) {
    std::string text = dialect.has_byte_order_mark ? "\xEF\xBB\xBF" : "";
    for (const std::vector<std::string>& row : rows) {
        for (size_t column = 0; column < row.size(); ++column) {
            if (column > 0) text += dialect.separator;
            const std::string cell =
                (column != number_column && would_be_changed(row[column]) ? "'" : "") + row[column];
            if (cell.find_first_of("\",;\t\n") == std::string::npos && !cell.starts_with(' ') && !cell.ends_with(' ')) {
                text += cell;
                continue;
            }
            const size_t start = text.size();
            text.resize(start + csv_write(nullptr, 0, cell.data(), cell.size()));
            csv_write(&text[start], text.size() - start, cell.data(), cell.size());
        }
        text += dialect.has_carriage_returns ? "\r\n" : "\n";
    }
    return text;
}

}  // namespace cw::tool::csv
