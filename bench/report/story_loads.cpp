#include "bench/report/story_loads.hpp"

#include <fmt/core.h>

#include "bench/report/games.hpp"
#include "bench/report/workload.hpp"
#include "tests/support/paths.hpp"

namespace cw::bench {
namespace {

std::string numbered(std::string_view pattern, int number) {
    std::string text;
    for (const char character : pattern) text += character == '@' ? std::to_string(number) : std::string{character};
    return text;
}

bool answers(const format::DebugBlock& state) {
    return state.player_free || state.text_open || state.menu_open || state.entering_name;
}

std::vector<Figure> play_load(const StoryLoad& load) {
    const test::StoryProject project;
    std::filesystem::create_directory(project.folder / "audio");
    for (const char* sound : {"module.mod", "tone_0.wav"})
        copy(test::source_dir() / "bench/music/tracks/audio" / sound, project.folder / "audio");
    load.write(project);
    const std::string steps = fmt::format(R"({{"steps": [{}{{"op": "advance"}}]}})", load.steps);
    project.folder.write("tests/load.json", steps);
    // For `cartwright profile`.
    const std::filesystem::path kept = test::output_dir() / "bench" / ("story_" + load.name);
    remove_all(kept);
    copy(project.folder.path(), kept, std::filesystem::copy_options::recursive);
    const tool::BuiltGame game = project.build();

    tool::Emulator emulator{std::span(game.rom)};
    emulator.draws = false;
    emulator.finish_booting();
    std::vector<int> frames;
    std::optional<int> waited;  // since the game first answered
    int longest_wait = 0;
    emulator.after_frame = [&](int busy_cycles) {
        if (!emulator.was_starting_up()) frames.push_back(busy_cycles);
        if (answers(emulator.read<format::DebugBlock>(format::debug_block_address))) {
            waited = 0;
        } else if (waited) {
            longest_wait = std::max(longest_wait, ++*waited);
        }
    };
    play_scenario({kept / "tests/load.json", steps}, game, emulator);
    return {figure_of(frames), {longest_wait, longest_wait}};
}

}  // namespace

std::vector<Workload> story_loads() {
    std::vector<Workload> workloads;
    for (const auto& family : {script_loads(), map_loads(), menu_loads()}) {
        for (const StoryLoad& load : family) {
            workloads.push_back({{"story_" + load.name}, [load] { return play_load(load); }});
            if (load.times_waits) workloads.back().names.push_back("story_" + load.name + "_wait");
        }
    }
    return workloads;
}

std::string repeated(int count, std::string_view pattern) {
    std::string text;
    for (int number = 0; number < count; ++number) text += numbered(pattern, number);
    return text;
}

std::string prose(size_t bytes) {
    constexpr std::string_view words = "The keeper never found out why the old lamp was lit on quiet nights. ";
    std::string text = repeated(static_cast<int>(bytes / words.size() + 1), words).substr(0, bytes);
    text.back() = '.';
    return text;
}

test::TestMap field(test::Rows ground, const std::string& objects) {
    return {std::move(ground), test::map_object("entrance", "start", {0, 0}) + objects, "", {{"music", "module"}}};
}

std::string crowd(const test::TiledProperties& properties) {
    std::string objects;
    for (int actor = 0; actor < format::most_actors; ++actor) {
        test::TiledProperties own{{"sprite", "person"}};
        for (const auto& [key, value] : properties) own[key] = numbered(value, actor);
        objects += test::map_object("actor", numbered("a@", actor), Cell::at(1 + actor % 13, 1 + actor / 13 * 2), own);
    }
    return objects;
}

std::string press(std::string_view button, int frames, int release) {
    return fmt::format(R"({{"op": "press", "buttons": ["{}"], "frames": {}, "release": {}}},)", button, frames,
                       release);
}

std::string choose(std::string_view option) { return fmt::format(R"({{"op": "choose", "option": "{}"}},)", option); }

std::string read_until(std::string_view text) { return fmt::format(R"({{"op": "continue", "until": "{}"}},)", text); }

}  // namespace cw::bench
