// Each limit that the manual or a message states is tried at its value and one past it.
// Tests whose names start with DISABLED_ take seconds or a gigabyte, so only `./dev soak` runs them.
#pragma once

#include <fmt/core.h>

#include "tests/story/saves/console.hpp"

namespace cw::test {

inline const std::string hears_hello = "{'op': 'talk', 'to': 'clerk'}," + expect("'text': 'Hello'");
// For a limit of a file's reader, at which another limit refuses the game.
inline const std::string is_only_read = "is only read";

using Game = const StoryProject&;

struct Limit {
    int value;
    const char* refusal;
    // Changes field_with_clerk(), whose clerk says "Hello".
    void (*make)(Game project, int n);
    // They must pass at the limit, with no dropped frame.
    std::string steps = hears_hello;
    int step_past = 1;
};

// One past a limit, the error must also say what to do.
void try_limits(const std::vector<Limit>& limits);

// The pattern so many times, with {0} for 0, 1, 2 and so on.
std::string each(int count, std::string_view pattern);
std::string times(int count, std::string_view text);
// So many colours that differ on the GBA, in turn from pixel to pixel.
tool::Image colourful(int width, int height, int colours);
// Makes the file that long with zeros, which take no room on the disk.
void pad_with_zeros(const StoryProject& project, const std::string& path, size_t bytes);

}  // namespace cw::test
