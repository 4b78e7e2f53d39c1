// A project's tests: finding them, and playing them on its ROM.
#pragma once

#include <deque>
#include <filesystem>

#include "tool/bake/build.hpp"
#include "tool/play/scenario/run_scenario.hpp"
#include "tool/play/suite/coverage.hpp"
#include "tool/play/suite/junit.hpp"

namespace cw::tool {

struct SuiteTest {
    std::filesystem::path file;
    Inputs inputs;  // its own, so that each fault is known to be this test's
    std::optional<std::vector<scenario::Step>> steps;

    scenario::Outcome outcome;
    int frames = 0;
    std::chrono::duration<double> time{};
    std::filesystem::path screenshot;  // of a failure
    Coverage coverage;
};

struct Suite {
    // `path` is a project, or one of its tests. Reads the tests, and keeps their faults with them.
    explicit Suite(const std::filesystem::path& path);

    // Those that could be read, on all cores.
    void play(const BuiltGame& game, const std::filesystem::path& screenshots, bool accepts_pictures);

    // With an error among `build_faults`, the build is a case of its own, and the tests are skipped.
    std::string junit(const Diagnostics& build_faults);

    std::filesystem::path project;
    std::filesystem::path folder;  // of the project
    bool is_whole = true;          // and not one test that was named
    std::deque<SuiteTest> tests;
    std::optional<SourceFile> debug_json;  // the tests' faults may point into it
};

}  // namespace cw::tool
