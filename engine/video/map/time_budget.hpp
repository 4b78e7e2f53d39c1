#pragma once

#include "engine/platform/video_hardware.hpp"
#include "engine/video/layout.hpp"

namespace cw::video {

inline int scanline() { return platform::video_registers().scanline.read(); }

// Never on the desktop, where drawing takes no time.
inline bool in_vblank() { return scanline() >= screen_size.height; }

// The map's share of one VBlank, in estimated cycles. Work that does not fit waits for the next.
class TimeBudget {
public:
    // Between these two it also ends with the VBlank, which slow wait states or a late start bring nearer.
    TimeBudget(int least, int most) : least_(in_vblank() ? least : most), most_(most) {}

    void spend(int cycles) { used_ += cycles; }
    int used() const { return used_; }
    int left() const { return most_ - used_; }
    bool spent() const { return used_ >= least_ && (used_ >= most_ || vblank_is_ending()); }

private:
    // The lines after it have 14,000 cycles, which is the longest piece of work.
    static constexpr int last_scanline_for_work = 215;

    static bool vblank_is_ending() { return scanline() > last_scanline_for_work || !in_vblank(); }

    int least_;
    int most_;
    int used_ = 0;
};

inline constexpr int cycles_per_copied_word = 6;

}  // namespace cw::video
