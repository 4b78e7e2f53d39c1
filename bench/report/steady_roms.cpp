// The ROMs of bench/, which need no buttons and check their own results.
#include "bench/report/workload.hpp"
#include "tool/emulator/emulator.hpp"

namespace cw::bench {
namespace {

constexpr int settling_frames = 60;
constexpr int measured_frames = 600;
// A ROM checks its results before the measured frames, and again within so many after them.
constexpr int checking_frames = 140;

Figure measure_rom(const std::filesystem::path& folder, const std::string& name) {
    tool::Emulator emulator(folder / (name + ".gba"));
    emulator.draws = false;
    emulator.run_frames(settling_frames);
    std::vector<int> frames(measured_frames);
    for (int& busy : frames) busy = emulator.run_frame();
    emulator.run_frames(checking_frames);
    if (const auto fault = emulator.fault()) throw std::runtime_error(*fault);
    // A ROM that has ended costs nothing, and would meet any target.
    if (!emulator.log().empty() && emulator.log().back().starts_with("exit "))
        throw std::runtime_error("main() returned");

    Figure figure = figure_of(frames);
    if (name.starts_with("ecs_")) {  // a figure for one pass of a system
        const int frame_loop = measure_rom(folder, "empty").mean;
        figure = {figure.mean - frame_loop, figure.max - frame_loop};
    }
    return figure;
}

}  // namespace

std::vector<Workload> steady_roms(const std::filesystem::path& folder) {
    std::vector<Workload> workloads;
    for (const auto& file : std::filesystem::directory_iterator(folder)) {
        if (file.path().extension() != ".gba") continue;
        const std::string name = file.path().stem();
        workloads.push_back({{name}, [=] { return std::vector{measure_rom(folder, name)}; }});
    }
    return workloads;
}

}  // namespace cw::bench
