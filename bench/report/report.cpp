// Runs each benchmark ROM in a folder, and prints its busy cycles a frame beside the peer's and the target.
#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "bench/report/targets.hpp"
#include "tool/emulator/emulator.hpp"
#include "tool/support/parallel.hpp"

namespace cw::bench {
namespace {

namespace fs = std::filesystem;

constexpr int settling_frames = 60;
constexpr int measured_frames = 600;

struct Row {
    std::string rom;
    Target target;
    int mean = 0;
    int max = 0;
    std::optional<std::string> fault;

    bool has_target() const { return target.limit.mean || target.limit.max; }
    bool missed() const { return mean > target.limit.mean.value_or(mean) || max > target.limit.max.value_or(max); }
    bool has_slipped() const { return missed() && mean > target.best_so_far.value_or(0); }
};

// In the order of the targets, then any that have none.
std::vector<Row> rows_for(const fs::path& folder) {
    std::set<std::string> roms;
    for (const auto& file : fs::directory_iterator(folder)) {
        if (file.path().extension() == ".gba") roms.insert(file.path().stem());
    }
    if (!roms.contains("empty")) throw std::runtime_error("there is no empty.gba in " + folder.string());
    std::vector<Row> rows;
    for (const Target& target : targets) {
        if (roms.erase(std::string(target.rom)) > 0) rows.push_back({std::string(target.rom), target});
    }
    for (const std::string& rom : roms) rows.push_back({rom});
    return rows;
}

void measure(const fs::path& folder, Row& row) {
    tool::Emulator emulator(folder / (row.rom + ".gba"));
    emulator.run_frames(settling_frames);
    int64_t total = 0;
    for (int frame = 0; frame < measured_frames; ++frame) {
        const int busy = emulator.run_frame();
        total += busy;
        row.max = std::max(row.max, busy);
    }
    row.mean = static_cast<int>(total / measured_frames);
    row.fault = emulator.fault();
    // A ROM that has ended costs nothing, and would meet any target.
    if (!emulator.log().empty() && emulator.log().back().starts_with("exit ")) row.fault = "main() returned";
}

std::string with_commas(int number) {
    return number < 1000 ? std::to_string(number) : fmt::format("{},{:03}", with_commas(number / 1000), number % 1000);
}

std::string to_text(Cycles cycles) {
    if (cycles.mean && cycles.max) return with_commas(*cycles.mean) + " / " + with_commas(*cycles.max);
    if (cycles.max) return "max " + with_commas(*cycles.max);
    return cycles.mean ? with_commas(*cycles.mean) : "";
}

std::string verdict(const Row& row) {
    if (row.fault) return "FAILED: " + *row.fault;
    if (!row.has_target()) return "no target";
    return row.missed() ? "MISSED" : "met";
}

void print_table(const std::vector<Row>& rows) {
    constexpr const char* line = "{:<18}{:>19}{:>17}  {:<26}{:>15}  {}\n";
    fmt::print("Busy cycles a frame, as mean / max over frames {} to {}. The ecs rows are less the empty one.\n\n",
               settling_frames, settling_frames + measured_frames);
    fmt::print(line, "ROM", "Cartwright", "Peer", "", "Target", "");
    for (const Row& row : rows) {
        fmt::print(line, row.rom, to_text({row.mean, row.max}), to_text(row.target.peer_cycles), row.target.peer,
                   to_text(row.target.limit), verdict(row));
    }
}

bool report(const fs::path& folder, bool require_targets) {
    std::vector<Row> rows = rows_for(folder);
    tool::for_each_in_parallel(rows.size(), [&](size_t index) { measure(folder, rows[index]); });
    const int frame_loop = rows.front().mean;
    for (Row& row : rows) {
        if (!is_net_of_frame_loop(row.rom)) continue;
        row.mean -= frame_loop;
        row.max -= frame_loop;
    }
    print_table(rows);
    return std::ranges::none_of(rows,
                                [&](const Row& row) { return row.fault || (require_targets && row.has_slipped()); });
}

}  // namespace
}  // namespace cw::bench

int main(int argc, char** argv) try {
    const bool require_targets = argc == 3 && argv[2] == std::string_view("--require-targets");
    if (argc != 2 && !require_targets) throw std::runtime_error("usage: bench_report FOLDER [--require-targets]");
    return cw::bench::report(argv[1], require_targets) ? 0 : 1;
} catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 2;
}
