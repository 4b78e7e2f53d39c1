// Measures the workloads, and holds each figure against its row in docs/performance.md.
#include <fmt/core.h>

#include <map>
#include <mutex>

#include "bench/report/page.hpp"
#include "bench/report/workload.hpp"
#include "tests/support/paths.hpp"
#include "tool/support/inputs.hpp"
#include "tool/support/output.hpp"
#include "tool/support/parallel.hpp"

namespace cw::bench {
namespace {

constexpr int tolerance_percent = 3;

struct Request {
    bool records = false;
    std::string prefix;  // of the names to measure
    std::filesystem::path page = test::source_dir() / "docs/performance.md";
    std::filesystem::path roms = test::output_dir() / "bench";
};

struct Result {
    std::optional<Figure> figure;  // none if it was skipped, or has a fault
    std::string fault;
};

using Results = std::map<std::string, Result>;

Results measure_all(const Request& request) {
    std::vector<Workload> workloads;
    for (const auto& family : {playthroughs(), story_loads(), pocketjs_cartridges(), steady_roms(request.roms)}) {
        std::ranges::copy_if(family, std::back_inserter(workloads), [&](const Workload& workload) {
            return std::ranges::any_of(workload.names,
                                       [&](const auto& name) { return name.starts_with(request.prefix); });
        });
    }
    Results results;
    std::mutex mutex;
    tool::for_each_in_parallel(workloads.size(), [&](size_t index) {
        const Workload& workload = workloads[index];
        std::vector<Figure> figures;
        std::string fault;
        try {
            if (workload.measure) figures = workload.measure();
        } catch (const std::exception& error) {
            fault = error.what();
        }
        const std::scoped_lock lock(mutex);
        for (size_t part = 0; part < workload.names.size(); ++part)
            results[workload.names[part]] = {figures.empty() ? std::nullopt : std::optional(figures.at(part)), fault};
    });
    return results;
}

bool is_over(Figure figure, Cycles limit, int percent) {
    const auto over = [&](int64_t value, std::optional<int> most) {
        return most && value * 100 > *most * int64_t{percent};
    };
    return over(figure.mean, limit.mean) || over(figure.max, limit.max);
}

// A gain must be recorded too, or it could be lost again unseen.
bool has_shrunk(Figure figure, Cycles recorded) {
    const auto under = [](int64_t value, std::optional<int> was) {
        return value * 100 < was.value_or(0) * int64_t{100 - tolerance_percent};
    };
    return under(figure.mean, recorded.mean) || under(figure.max, recorded.max);
}

struct Verdict {
    bool passes;
    std::string text;
};

Verdict judge(const PageRow& row, const Result& result, const Request& request) {
    if (!result.fault.empty()) return {false, "FAILED: " + result.fault};
    if (!result.figure) return {true, "skipped: CARTWRIGHT_SUITES is not set"};
    if (is_over(*result.figure, row.target, 100)) return {false, "MISSED"};
    if (!request.records) {
        if (row.recorded.is_empty()) return {false, "NOT RECORDED"};
        if (is_over(*result.figure, row.recorded, 100 + tolerance_percent))
            return {false, "SLOWER than the recorded " + row.recorded.text()};
        if (has_shrunk(*result.figure, row.recorded)) return {false, "FASTER than the recorded " + row.recorded.text()};
    }
    return {true, row.target.is_empty() ? "" : "met"};
}

bool print_table(const std::vector<PageRow>& rows, Results results, const Request& request) {
    constexpr const char* line = "{:<24}{:>19}  {:<36}{:>18}  {}\n";
    fmt::print("Busy cycles a frame, as mean / max. docs/performance.md gives the work and the method.\n\n");
    fmt::print(line, "", "Cartwright", "Best peer", "Target", "");
    bool passes = true;
    for (const PageRow& row : rows) {
        const auto found = results.extract(row.name);
        if (!found && !row.name.starts_with(request.prefix)) continue;
        const Result result = found ? found.mapped() : Result{.fault = "there is no such workload"};
        const Verdict verdict = judge(row, result, request);
        fmt::print(line, row.name, result.figure ? row.recorded.like_this(*result.figure).text() : "", row.peer,
                   row.target.text(), verdict.text);
        passes &= verdict.passes;
    }
    for (const auto& [name, result] : results) {
        fmt::print(line, name, result.figure ? Cycles{}.like_this(*result.figure).text() : result.fault, "", "",
                   "NO ROW in the page");
    }
    return passes && results.empty();
}

std::string with_figures(std::string page, const std::vector<PageRow>& rows, const Results& results) {
    for (size_t index = rows.size(); index-- > 0;) {
        const PageRow& row = rows[index];
        const auto found = results.find(row.name);
        if (found == results.end()) continue;
        if (const std::optional<Figure> figure = found->second.figure)
            page.replace(row.cell_offset, row.cell_size, fmt::format(" {} ", row.recorded.like_this(*figure).text()));
    }
    return page;
}

bool report(const Request& request) {
    tool::Inputs inputs;
    const tool::SourceFile* page = inputs.read_text(request.page);
    if (page == nullptr) throw std::runtime_error(inputs.diagnostics().report());
    const std::vector<PageRow> rows = rows_of(page->text());
    const Results results = measure_all(request);
    if (results.empty()) throw std::runtime_error("no workload's name starts with " + request.prefix);

    const bool passes = print_table(rows, results, request);
    if (request.records) {
        tool::write_file(request.page, with_figures(std::string(page->text()), rows, results));
    } else if (!passes) {
        fmt::print("\nA figure may differ from its record by {}%. If a change is meant, run `./dev bench --record`.\n",
                   tolerance_percent);
    }
    return passes;
}

}  // namespace
}  // namespace cw::bench

int main(int argc, char** argv) try {
    cw::bench::Request request;
    for (const std::string_view argument : std::span(argv + 1, argv + argc)) {
        if (argument == "--record") {
            request.records = true;
        } else if (argument.starts_with("--page=") || argument.starts_with("--roms=")) {
            (argument[2] == 'p' ? request.page : request.roms) = argument.substr(argument.find('=') + 1);
        } else if (argument.starts_with('-') || !request.prefix.empty()) {
            throw std::runtime_error("usage: bench_report [--record] [--page=FILE] [--roms=FOLDER] [START OF A NAME]");
        } else {
            request.prefix = argument;
        }
    }
    return cw::bench::report(request) ? 0 : 1;
} catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 2;
}
