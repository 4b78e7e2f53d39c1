#pragma once

#include <xmp.h>

#include <map>
#include <memory>
#include <mutex>
#include <span>

#include "tool/import/audio/module.hpp"

namespace cw::tool::audio {

// libxmp, playing one module. It throws Fault. Threads take turns, since its random effects share rand().
class Tracker {
public:
    Tracker(std::string_view bytes, int rate, int interpolation);

    // Plays a tick. False if the module has stopped, or has come to its jump for the `rounds`th time.
    bool play_tick(int rounds);

    const xmp_module& module() const { return *module_; }
    const xmp_frame_info& tick() const { return tick_; }
    // The tick's sound, left and right in turn. `full_scale` is one loudest sample on one side.
    std::span<const int16_t> sound() const {
        return {static_cast<const int16_t*>(tick_.buffer), tick_.buffer_size / 2U};
    }
    static constexpr float full_scale = 8192;

    // Known once the jump has been played: the tick that it leads to, and the first tick after it.
    struct Loop {
        size_t start;
        size_t end;
    };
    const std::optional<Loop>& loop() const { return loop_; }

private:
    std::unique_lock<std::mutex> turn_;
    std::unique_ptr<char, void (*)(xmp_context)> context_;
    const xmp_module* module_ = nullptr;
    xmp_frame_info tick_{};
    size_t ticks_ = 0;
    double seconds_ = 0;
    std::map<std::pair<int, int>, size_t> first_visits_;  // by order and row
    std::optional<Loop> loop_;
};

}  // namespace cw::tool::audio
