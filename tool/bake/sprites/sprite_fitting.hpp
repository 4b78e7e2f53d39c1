// Gives each sheet a palette, so that whatever can be on one screen fits the hardware.
//
// A sheet starts with all its colours: up to 15 in one of the 16 banks, or up to 255 in several, at 8 bits a pixel.
// Where a screen would overflow, sheets share palettes, and only if that is not enough do they lose colours.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "tool/bake/colour/colours.hpp"
#include "tool/bake/sprites/crowds.hpp"
#include "tool/support/diagnostics.hpp"

namespace cw::tool {

// A palette's first entry is transparent.
constexpr int banks_for(size_t colours) { return static_cast<int>(colours / 16 + 1); }

struct SheetNeeds {
    std::string name;
    Histogram colours;
    std::optional<int> chosen_colours;  // the author's own limit
    int tiles_per_frame = 0;            // at 4 bits a pixel
    int frames = 0;
};

struct FittedSheet {
    ColourSet palette;
    std::string crowded;  // where it had to give up colours, if it did
};

// Reports the screens whose sprites fit in no way.
std::vector<FittedSheet> fit_sprites(std::span<const SheetNeeds> sheets, const Staging& staging,
                                     Diagnostics& diagnostics);

}  // namespace cw::tool
