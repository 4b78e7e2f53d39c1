// Times the tool as an author meets it: a whole process, on files.
#include <fcntl.h>
#include <fmt/core.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <fstream>
#include <functional>

#include "bench/wall_time/large_project.hpp"
#include "tests/support/paths.hpp"

namespace cw::bench {
namespace {

struct Cost {
    double milliseconds = 0;
    double megabytes = 0;
};

// In the current folder, with the cache there too.
Cost run_tool(std::vector<std::string> words) {
    const std::string command = words.front();
    words.insert(words.begin(), test::output_dir() / "bin/cartwright");
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, "log", O_WRONLY | O_CREAT | O_TRUNC, 0600);
    posix_spawn_file_actions_adddup2(&files, STDOUT_FILENO, STDERR_FILENO);

    const auto start = std::chrono::steady_clock::now();
    pid_t process = 0;
    int status = posix_spawn(&process, arguments[0], &files, nullptr, arguments.data(), environ);
    rusage usage{};
    if (status == 0) wait4(process, &status, 0, &usage);
    const std::chrono::duration<double, std::milli> time = std::chrono::steady_clock::now() - start;
    posix_spawn_file_actions_destroy(&files);
    if (status != 0) {
        std::string first_line;
        std::ifstream log("log");
        std::getline(log, first_line);
        throw std::runtime_error(fmt::format("`cartwright {}` failed: {}", command, first_line));
    }
    return {time.count(), static_cast<double>(usage.ru_maxrss) / 1024};
}

// A target of zero is none.
Cost report(std::string_view name, const std::vector<std::string>& command, Cost target = {},
            const std::function<void()>& before_each = {}) {
    constexpr size_t runs = 9;
    std::vector<Cost> costs(runs);
    for (Cost& cost : costs) {
        if (before_each) before_each();
        cost = run_tool(command);
    }
    std::ranges::sort(costs, {}, &Cost::milliseconds);
    const Cost cost{costs[runs / 2].milliseconds, std::ranges::max(costs, {}, &Cost::megabytes).megabytes};
    std::string verdict;
    if (target.milliseconds > 0) {
        const bool fits = target.megabytes == 0 || cost.megabytes <= target.megabytes;
        verdict = fmt::format("{:.0f} ms{}: {}", target.milliseconds,
                              target.megabytes > 0 ? fmt::format(" and {:.0f} MB", target.megabytes) : "",
                              cost.milliseconds <= target.milliseconds && fits ? "met" : "MISSED");
    }
    fmt::print("{:<52}{:>7.0f} ms{:>6.0f} MB  {}\n", name, cost.milliseconds, cost.megabytes, verdict);
    return cost;
}

void report_all() {
    const test::Scratch folder;
    current_path(folder.path());
    setenv("XDG_CACHE_HOME", (folder / "cache").c_str(), 1);
    const auto forget = [&] { remove_all(folder / "cache"); };
    const auto remove_game = [&] { remove_all(folder / "game"); };
    const std::vector<std::string> build{"build", "game"};
    fmt::print("\nWall time of the tool, as the median of nine runs, and the most memory that one took.\n\n");

    report("new", {"new", "game"}, {}, remove_game);
    report("build: the project of new, first time", build, {80}, forget);
    report("test: the same", {"test", "game"});

    grow_project(folder, 20);
    const Cost tenth = report("build: 20 maps and 5,000 lines, first time", build, {}, forget);
    grow_project(folder, 200);
    const Cost large = report("build: 200 maps and 50,000 lines, first time", build, {3000, 500}, forget);
    const double growth = std::max(large.milliseconds / tenth.milliseconds, large.megabytes / tenth.megabytes);
    fmt::print("{:<52}{:>7.1f} times        12 times: {}\n", "the one over the other", growth,
               growth <= 12 ? "met" : "MISSED");
    report("strings: the same", {"strings", "game", "--language", "fr"});

    remove_game();
    copy(test::source_dir() / "examples/harbour_lights", folder / "game", std::filesystem::copy_options::recursive);
    report("build: Harbour Lights, first time", build, {}, forget);
    report("build: the same, after an edit to a script", build, {150}, [&, edits = 0]() mutable {
        std::ofstream(folder / "game/scripts/story.yarn", std::ios::app)
            << fmt::format("\ntitle: Edit{0}\n---\n<<wait {0}>>\n===\n", ++edits);
    });
}

}  // namespace
}  // namespace cw::bench

int main() try { cw::bench::report_all(); } catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 2;
}
