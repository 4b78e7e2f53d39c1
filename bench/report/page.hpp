// docs/performance.md is the one record of figures, peers and targets. A table counts if it has a column "Cartwright",
// and a row of it if its first cell is a `name`.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bench/report/workload.hpp"

namespace cw::bench {

// A cell: "1,234" is a mean, "1,234 / 5,678" a mean and a max, and "max 5,678" a max. Words may follow.
struct Cycles {
    std::optional<int> mean;
    std::optional<int> max;

    static Cycles read(std::string_view cell);
    [[nodiscard]] bool is_empty() const { return !mean && !max; }
    // The parts of a figure that this has, or both if it has none.
    [[nodiscard]] Cycles like_this(Figure figure) const;
    [[nodiscard]] std::string text() const;
};

struct PageRow {
    std::string name;
    Cycles recorded;
    std::string peer;
    Cycles target;
    size_t cell_offset = 0;  // of `recorded`, in the page
    size_t cell_size = 0;
};

std::vector<PageRow> rows_of(std::string_view page);

}  // namespace cw::bench
