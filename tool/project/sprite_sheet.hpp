#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/geometry.hpp"
#include "engine/format/sprites.hpp"
#include "tool/import/toml.hpp"
#include "tool/project/files.hpp"
#include "tool/support/image.hpp"

namespace cw::tool {

inline constexpr int largest_frame_side = 64;
inline constexpr int most_sheet_colours = 255;

struct SheetAnimation {
    std::string name;
    std::vector<format::AnimationStep> steps;
};

struct SpriteSheet {
    std::string name;
    Place place;
    Size frame;
    int columns = 1;                  // frames in a row of the file
    std::optional<int> most_colours;  // where the author has set a limit
    std::vector<Image> frames;        // none after a fault
    std::vector<SheetAnimation> animations;
    // Indices into `animations`, by Direction.
    std::array<size_t, 4> stand{};
    std::array<size_t, 4> walk{};
};

// `settings` is the sheet's [sprites.NAME] table.
SpriteSheet read_sprite_sheet(const AssetFile& file, const TomlTable& settings, Inputs& inputs);

// A sheet whose one frame is the whole picture.
SpriteSheet read_portrait(const AssetFile& file, Inputs& inputs);

}  // namespace cw::tool
