#pragma once

#include <vector>

#include "tool/import/aseprite/aseprite.hpp"
#include "tool/project/sprite_sheet.hpp"

namespace cw::tool {

inline constexpr size_t most_sheet_frames = 0xFFFF;

// What an Aseprite file says of its frames. It is empty for a sheet that is cut from one picture.
struct Timeline {
    std::vector<int> milliseconds;
    std::vector<aseprite::Tag> tags;
};

// Gives a sheet the animations of its [sprites.NAME.animations] table, those of its tags, and ways to stand and walk.
void add_animations(SpriteSheet& sheet, const TomlTable& table, const Timeline& timeline, Diagnostics& diagnostics);

}  // namespace cw::tool
