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
#include <thread>

#include "bench/wall_time/large_project.hpp"
#include "tests/support/background.hpp"
#include "tests/support/paths.hpp"

namespace cw::bench {
namespace {

struct Cost {
    double milliseconds = 0;
    double megabytes = 0;
};

using Clock = std::chrono::steady_clock;

double milliseconds_since(Clock::time_point start) {
    return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

std::filesystem::path tool_path() { return test::output_dir() / "bin/cartwright"; }

// In the current folder, with the cache there too.
Cost run_tool(std::vector<std::string> words) {
    const std::string command = words.front();
    words.insert(words.begin(), tool_path());
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, "log", O_WRONLY | O_CREAT | O_TRUNC, 0600);
    posix_spawn_file_actions_adddup2(&files, STDOUT_FILENO, STDERR_FILENO);

    const Clock::time_point start = Clock::now();
    pid_t process = 0;
    int status = posix_spawn(&process, arguments[0], &files, nullptr, arguments.data(), environ);
    rusage usage{};
    if (status == 0) wait4(process, &status, 0, &usage);
    const double milliseconds = milliseconds_since(start);
    posix_spawn_file_actions_destroy(&files);
    if (status != 0) {
        std::string first_line;
        std::ifstream log("log");
        std::getline(log, first_line);
        throw std::runtime_error(fmt::format("`cartwright {}` failed: {}", command, first_line));
    }
    return {milliseconds, static_cast<double>(usage.ru_maxrss) / 1024};
}

// A target of zero is none.
Cost report(std::string_view name, const std::function<Cost()>& measure, Cost target = {}) {
    constexpr size_t runs = 9;
    std::vector<Cost> costs(runs);
    std::ranges::generate(costs, measure);
    std::ranges::sort(costs, {}, &Cost::milliseconds);
    const Cost cost{costs[runs / 2].milliseconds, std::ranges::max(costs, {}, &Cost::megabytes).megabytes};
    std::string verdict;
    if (target.milliseconds > 0) {
        const bool fits = target.megabytes == 0 || cost.megabytes <= target.megabytes;
        verdict = fmt::format("{:.0f} ms{}: {}", target.milliseconds,
                              target.megabytes > 0 ? fmt::format(" and {:.0f} MB", target.megabytes) : "",
                              cost.milliseconds <= target.milliseconds && fits ? "met" : "MISSED");
    }
    fmt::print("{:<52}{:>7.0f} ms{:>9}  {}\n", name, cost.milliseconds,
               cost.megabytes > 0 ? fmt::format("{:.0f} MB", cost.megabytes) : "", verdict);
    return cost;
}

void edit(const char* script) {
    static int edits = 0;
    std::ofstream(script, std::ios::app) << fmt::format("\ntitle: Edit{0}\n---\nLine {0}.\n===\n", ++edits);
}

// From saving a script until `run` says that it has shown the new game. Its window is not on any display.
void report_reload(std::string_view name, const char* script, std::string_view place) {
    const test::Background run(
        std::filesystem::absolute("game"),
        fmt::format("env SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy '{}' run --at {}", tool_path().string(), place));
    const auto await = [&](std::string_view words, size_t from) {
        while (run.log().find(words, from) == std::string::npos) {
            if (!run.is_running()) throw std::runtime_error("`cartwright run` has ended: " + run.log());
            std::this_thread::sleep_for(std::chrono::milliseconds(2));
        }
    };
    await("watching", 0);
    const auto reload = [&] {
        std::this_thread::sleep_for(std::chrono::milliseconds(300));
        const size_t said = run.log().size();
        const Clock::time_point start = Clock::now();
        edit(script);
        await("reloaded ", said);
        return Cost{milliseconds_since(start)};
    };
    report(name, reload, {300});
}

void report_all() {
    const test::Scratch folder;
    current_path(folder.path());
    setenv("XDG_CACHE_HOME", (folder / "cache").c_str(), 1);
    const auto make_game = [&] {
        remove_all(folder / "game");
        return run_tool({"new", "game"});
    };
    const auto first_build = [&] {
        remove_all(folder / "cache");
        return run_tool({"build", "game"});
    };
    fmt::print("\nWall time of the tool, as the median of nine runs, and the most memory that one took.\n\n");

    report("new", make_game);
    report("build: the project of new, first time", first_build, {80});
    report("test: the same", [] { return run_tool({"test", "game"}); });

    grow_project(folder, 20);
    const Cost tenth = report("build: 20 maps and 5,000 lines, first time", first_build);
    grow_project(folder, 200);
    const Cost large = report("build: 200 maps and 50,000 lines, first time", first_build, {3000, 500});
    const double growth = std::max(large.milliseconds / tenth.milliseconds, large.megabytes / tenth.megabytes);
    fmt::print("{:<52}{:>7.1f} times        12 times: {}\n", "the one over the other", growth,
               growth <= 12 ? "met" : "MISSED");
    report_reload("run: the same, from saving a script to seeing it", "game/scripts/s0.yarn", "m0.in");
    report("strings: the same", [] { return run_tool({"strings", "game", "--language", "fr"}); });

    const auto explore = [] { return run_tool({"explore", "game", "-o", "ending.json"}); };
    write_side_quests(folder, 40);
    report("explore: 40 side quests", explore, {10'000});

    constexpr const char* sample_script = "game/scripts/story.yarn";
    const auto rebuild = [&] {
        edit(sample_script);
        return run_tool({"build", "game"});
    };
    remove_all(folder / "game");
    copy(test::source_dir() / "examples/harbour_lights", folder / "game", std::filesystem::copy_options::recursive);
    report("build: Harbour Lights, first time", first_build);
    report("build: the same, after an edit to a script", rebuild, {150});
    report_reload("run: the same, from saving a script to seeing it", sample_script, "village.dock");
    report("explore: the same", explore, {10'000});
    report("profile: the same, through first_steps.json",
           [] { return run_tool({"profile", "game/tests/first_steps.json"}); });
}

}  // namespace
}  // namespace cw::bench

int main() try { cw::bench::report_all(); } catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 2;
}
