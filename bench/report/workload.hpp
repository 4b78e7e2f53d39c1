// What is measured. Each figure has a row of its name in docs/performance.md.
#pragma once

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <numeric>
#include <span>
#include <string>
#include <vector>

namespace cw::bench {

// Busy cycles a frame.
struct Figure {
    int mean = 0;
    int max = 0;
};

inline Figure figure_of(std::span<const int> frames) {
    const int64_t total = std::reduce(frames.begin(), frames.end(), int64_t{0});
    return {static_cast<int>(total / std::ssize(frames)), std::ranges::max(frames)};
}

// One run, which gives a figure for each name, or throws if the game did not do its work.
struct Workload {
    std::vector<std::string> names;
    std::function<std::vector<Figure>()> measure;  // empty if its input is not on this machine
};

std::vector<Workload> steady_roms(const std::filesystem::path& folder);
std::vector<Workload> pocketjs_cartridges();
std::vector<Workload> playthroughs();
std::vector<Workload> story_loads();

}  // namespace cw::bench
