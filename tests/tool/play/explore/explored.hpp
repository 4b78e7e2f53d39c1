// Small games for the search, and a way to try its scenarios.
#pragma once

#include <fmt/core.h>

#include "tests/fixtures/story_game.hpp"
#include "tool/play/explore/explore.hpp"
#include "tool/play/scenario/run_scenario.hpp"

namespace cw::test {

namespace explore = tool::explore;

using Nodes = std::map<std::string, std::string>;

struct Sketch {
    std::string settings{};
    std::map<std::string, TestMap> maps{};  // the game starts at field.start
    Nodes nodes{};
    std::map<std::string, std::string> files{};
};

inline std::string start_at(int x, int y) { return map_object("entrance", "start", Cell::at(x, y)); }

inline std::string talker(const std::string& name, int x, int y, const std::string& node, TiledProperties more = {}) {
    more.insert({{"talk", node}, {"sprite", "person"}});
    return map_object("actor", name, Cell::at(x, y), more);
}

class Explored {
public:
    explicit Explored(const Sketch& sketch) {
        files_.settings(sketch.settings);
        for (const auto& [name, map] : sketch.maps) files_.map(name, map);
        for (const auto& [name, text] : sketch.files) files_.folder.write(name, text);
        files_.script(sketch.nodes);
        project = tool::read_project(files_.folder.path(), tool::Purpose::story, inputs_);
        baked = tool::bake_cartridge(project, inputs_);
        if (!baked) throw std::runtime_error(inputs_.diagnostics().report());
    }

    tool::explore::Findings findings(bool wants_scenario) {
        const auto build = [&] { return tool::build_project({files_.folder.path()}, inputs_); };
        return tool::explore::explore(project, *baked, {.wants_scenario = wants_scenario, .build = build});
    }

    tool::BuiltGame build() const { return files_.build(); }

    // Without the folder's name.
    std::string report(const tool::explore::Findings& found) const {
        std::string text = tool::explore::report_of(found);
        const std::string folder = (files_.folder.path() / "").string();
        for (size_t at = 0; (at = text.find(folder, at)) != std::string::npos;) text.erase(at, folder.size());
        return text;
    }

    // From power-on, as `cartwright test` does. Gives the faults.
    std::string play(const std::string& scenario) const {
        const tool::BuiltGame game = build();
        const tool::SourceFile file("ending.json", scenario);
        const tool::SourceFile names("game.debug.json", game.debug_json);
        tool::Diagnostics diagnostics;
        tool::Emulator emulator(game.rom);
        emulator.draws = false;
        if (const auto steps = tool::scenario::read_steps(file, tool::scenario::UnknownKeys::refused, diagnostics))
            tool::scenario::run_steps(*steps, emulator, &names, {.requires_health = true}, diagnostics);
        return diagnostics.report();
    }

private:
    StoryProject files_;
    tool::Inputs inputs_;

public:
    tool::Project project;
    std::optional<tool::BakedCartridge> baked;
};

}  // namespace cw::test
