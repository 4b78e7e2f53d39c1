#pragma once

#include <set>
#include <span>
#include <string>
#include <vector>

#include "tool/bake/script/line_source.hpp"
#include "tool/emulator/emulator.hpp"

namespace cw::tool {

// Which lines a story game has shown, and which options were chosen.
class Coverage {
public:
    // Looking after every frame misses nothing: a line or a menu holds its script until a later tick.
    void look_at(const Emulator& emulator);
    void add(const Coverage& other);

    // "4 of 8 lines and 1 of 2 options". Empty for a game with no dialogue, or none that the story engine shows.
    std::string summary(std::span<const yarn::LineSource> lines) const;
    // "file:line: text" for each of the others, in order of file and line.
    std::vector<std::string> unreached(std::span<const yarn::LineSource> lines) const;

private:
    bool is_story_ = false;
    std::set<size_t> reached_;  // LineIds
};

}  // namespace cw::tool
