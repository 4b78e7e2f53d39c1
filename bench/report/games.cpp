#include "bench/report/games.hpp"

#include "tests/support/paths.hpp"
#include "tool/play/scenario/run_scenario.hpp"

namespace cw::bench {

tool::BuiltGame build_game(const std::filesystem::path& project) {
    tool::Inputs inputs;
    std::optional<tool::BuiltGame> game = tool::build_project({project}, inputs);
    if (!game) throw std::runtime_error(inputs.diagnostics().report());
    return std::move(*game);
}

void play_scenario(const tool::SourceFile& scenario, const tool::BuiltGame& game, tool::Emulator& emulator) {
    tool::Diagnostics diagnostics;
    const auto steps = tool::scenario::read_steps(scenario, tool::scenario::UnknownKeys::refused, diagnostics);
    const tool::SourceFile debug_json("game.debug.json", game.debug_json);
    const tool::scenario::Options options{.requires_health = true,
                                          .failure_screenshot = test::output_dir() / "bench/failure.png"};
    if (!steps || !tool::scenario::run_steps(*steps, emulator, &debug_json, options, diagnostics).passed)
        throw std::runtime_error(diagnostics.report());
}

}  // namespace cw::bench
