// Story games that use one feature at or near its limits, with music playing. Nothing in the engine is tuned to them.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "tests/fixtures/story_game.hpp"

namespace cw::bench {

struct StoryLoad {
    std::string name;
    std::function<void(const test::StoryProject&)> write;
    std::string steps;  // of a scenario, each followed by a comma
    // Whether it has a second row, for the most frames on end in which the player has to wait.
    bool times_waits = false;
};

std::vector<StoryLoad> script_loads();
std::vector<StoryLoad> map_loads();
std::vector<StoryLoad> menu_loads();

// The pattern `count` times, with 0, 1, 2 and so on for each @.
std::string repeated(int count, std::string_view pattern);
// Words of so many bytes in all.
std::string prose(size_t bytes);

// A field with music, on which the player starts at 0,0.
test::TestMap field(test::Rows ground, const std::string& objects = {});
// The actors a0 to a63, on the screen that the player starts on. An @ in a property is the actor's number.
std::string crowd(const test::TiledProperties& properties = {});

std::string press(std::string_view button, int frames = 1, int release = 1);
std::string choose(std::string_view option);
// Reads on to the line with that text.
std::string read_until(std::string_view text);

}  // namespace cw::bench
