// The sample game from boot to its ending, with every frame counted.
#include "bench/report/games.hpp"
#include "bench/report/workload.hpp"
#include "tests/support/paths.hpp"

namespace cw::bench {
namespace {

enum class WaitStates { fast, four_and_two };

Figure play_sample(WaitStates wait_states) {
    const std::filesystem::path sample = test::source_dir() / "examples/harbour_lights";
    const tool::BuiltGame game = build_game(sample);
    std::vector<int> frames;
    tool::Emulator emulator{std::span(game.rom)};
    emulator.after_frame = [&](int busy_cycles) {
        constexpr uint32_t wait_state_control = 0x0400'0204;
        constexpr uint32_t slow = 0x0003;
        // Each time, as the scenario switches off and on.
        if (wait_states == WaitStates::four_and_two) emulator.write(wait_state_control, tool::Width::half, slow);
        if (!emulator.was_starting_up()) frames.push_back(busy_cycles);
    };
    emulator.finish_booting();
    tool::Inputs inputs;
    const tool::SourceFile* scenario = inputs.read_text(sample / "tests/lamps_ending.json");
    if (scenario == nullptr) throw std::runtime_error(inputs.diagnostics().report());
    play_scenario(*scenario, game, emulator);
    return figure_of(frames);
}

}  // namespace

std::vector<Workload> playthroughs() {
    return {{{"sample"}, [] { return std::vector{play_sample(WaitStates::fast)}; }},
            {{"sample_slow"}, [] { return std::vector{play_sample(WaitStates::four_and_two)}; }}};
}

}  // namespace cw::bench
