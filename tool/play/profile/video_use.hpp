// What the picture asks of the video hardware, read from its registers and memory.
#pragma once

#include <array>

#include "tool/emulator/emulator.hpp"

namespace cw::tool::profile {

struct Usage {
    int used = 0;
    int limit = 0;
};

struct ScanlineUse {
    int sprites = 0;
    int cycles = 0;  // that drawing them takes
};

struct VideoUse {
    std::array<ScanlineUse, platform::desktop::screen_height> scanlines{};
    int scanline_cycles = 0;  // the hardware leaves out the sprites that do not fit in these
    Usage sprites;
    // Bytes, of the tiles and maps that are shown.
    Usage background_memory;
    Usage sprite_memory;
    // Of 16 colours each.
    Usage background_palettes;
    Usage sprite_palettes;
};

// Between frames, this is of the picture that was just drawn.
VideoUse measure_video(const Emulator& emulator);

}  // namespace cw::tool::profile
