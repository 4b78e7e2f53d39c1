// Tables of text that are meant to pass through a spreadsheet. A cell that one would take for a formula, a number or a
// date is written with a ' in front, which reading takes off again.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tool/support/diagnostics.hpp"

namespace cw::tool::csv {

using Row = std::vector<Placed<std::string>>;

// How a file was saved, so that it can be written back in the same way.
struct Dialect {
    char separator = ',';
    bool has_byte_order_mark = true;  // without one, Excel does not take a file for UTF-8
    bool has_carriage_returns = false;
};

struct Table {
    Dialect dialect;
    std::vector<Row> rows;  // without those that are empty
};

// The first line shows whether commas, semicolons or tabs separate the cells.
std::optional<Table> read(const SourceFile& file, Diagnostics& diagnostics);

// Cells of `number_column` are left as numbers.
std::string write(const std::vector<std::vector<std::string>>& rows, Dialect dialect, size_t number_column);

}  // namespace cw::tool::csv
