#pragma once

#include <filesystem>

#include "tool/bake/build.hpp"
#include "tool/emulator/emulator.hpp"

namespace cw::bench {

// These throw std::runtime_error with the tool's messages.
tool::BuiltGame build_game(const std::filesystem::path& project);
// A dropped frame fails it, as in `cartwright test`.
void play_scenario(const tool::SourceFile& scenario, const tool::BuiltGame& game, tool::Emulator& emulator);

}  // namespace cw::bench
