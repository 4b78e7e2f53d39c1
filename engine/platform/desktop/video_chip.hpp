#pragma once

#include <vector>

#include "engine/platform/desktop/console.hpp"

namespace cw::platform::desktop {

// Draws the plain video memory of hardware.cpp as a GBA would: on a console whose CPU is halted for good.
class VideoChip {
public:
    VideoChip();

    const Screen& draw_frame();
    // The last frame that was drawn.
    std::string screen_as_png() const { return console_.screen_as_png(); }

private:
    // What the console holds of one memory, so that only changes go over the bus.
    struct Mirror {
        uint32_t address;
        const void* source;
        std::vector<uint32_t> words;
    };

    void update(Mirror& mirror);

    std::array<uint8_t, Console::largest_save> save_{};
    Console console_;
    std::array<Mirror, 3> mirrors_;
};

}  // namespace cw::platform::desktop
