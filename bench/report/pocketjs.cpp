// PocketJS's own cartridges, under the buttons that its runtime was measured with.
#include "bench/report/games.hpp"
#include "bench/report/workload.hpp"
#include "engine/format/debug_block.hpp"
#include "engine/input/buttons.hpp"
#include "tests/support/paths.hpp"

namespace cw::bench {
namespace {

struct Held {
    int frames;
    uint16_t buttons;
};

struct Played {
    Figure figure;
    format::DebugBlock state;
};

Played play_cartridge(const std::string& name, std::initializer_list<Held> runs) {
    const tool::BuiltGame game = build_game(test::suites_dir().value() / "pjgb-v1" / (name + ".pjgb"));
    tool::Emulator emulator{std::span(game.rom)};
    emulator.run_frames(30);
    std::vector<int> busy;
    for (const Held& run : runs) {
        for (int frame = 0; frame < run.frames; ++frame) busy.push_back(emulator.run_frame(run.buttons));
    }
    if (const auto fault = emulator.fault()) throw std::runtime_error(*fault);
    return {figure_of(busy), emulator.read<format::DebugBlock>(format::debug_block_address)};
}

std::vector<Figure> measure_cartridges() {
    constexpr uint16_t left = bit_of(Button::left);
    constexpr uint16_t right = bit_of(Button::right);
    const Played village = play_cartridge("village", {{28, left}, {28, right}, {28, left}, {28, right}});
    const Played crowd = play_cartridge("crowd", {{16, left}, {32, right}, {32, left}, {16, right}});
    const Played warp = play_cartridge("crowd", {{4, bit_of(Button::down)}, {8, 0}});
    if (warp.state.map_low_byte != 1) throw std::runtime_error("the warp was not taken");

    constexpr int loop_frames = 101;
    constexpr int rounds = 10'000;
    const Played idle = play_cartridge("loop", {{loop_frames, 0}});
    const Played loop = play_cartridge("loop", {{1, bit_of(Button::a)}, {loop_frames - 1, 0}});
    if (loop.state.flags[0] != 1) throw std::runtime_error("the loop did not finish");
    const int round = ((loop.figure.mean - idle.figure.mean) * loop_frames + rounds - 1) / rounds;
    return {village.figure, crowd.figure, warp.figure, {round, round}};
}

}  // namespace

std::vector<Workload> pocketjs_cartridges() {
    Workload workload{{"pocketjs_village", "pocketjs_crowd", "pocketjs_warp", "pocketjs_loop"}};
    if (test::suites_dir()) workload.measure = measure_cartridges;
    return {workload};
}

}  // namespace cw::bench
