#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace cw::platform::desktop {

// How a desktop game is played with no window. docs/cpp-reference.md describes the environment variables.
class HeadlessRun {
public:
    // Nothing if none of the variables is set. Throws std::runtime_error if one is faulty.
    static std::optional<HeadlessRun> from_environment();

    // Frames count from 0.
    uint16_t buttons_in(int64_t frame) const;
    // An earlier picture stays until this one is whole. Throws std::runtime_error with the path and the cause.
    void write_screenshot(std::string_view png) const;

    std::optional<int64_t> frames;
    std::string screenshot;

private:
    struct Hold {
        int64_t end;  // the first frame after it
        uint16_t buttons;
    };

    std::vector<Hold> holds_;
};

}  // namespace cw::platform::desktop
