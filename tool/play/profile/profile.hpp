// All that was measured in one run, as plain data.
#pragma once

#include "tool/play/profile/call_tree.hpp"
#include "tool/play/profile/story_watch.hpp"
#include "tool/play/profile/video_use.hpp"

namespace cw::tool::profile {

using platform::desktop::cycles_per_frame;

// Cycles that went to one thing without a break. They count from the start of the frame.
template <class Id>
struct Span {
    Id id;
    int start = 0;
    int cycles = 0;

    int end() const { return start + cycles; }
};

struct Frame {
    int number = 0;     // from 1 at power-on, as tests count
    int64_t start = 0;  // in cycles
    int length = 0;
    int busy = 0;
    bool is_dropped = false;
    std::optional<size_t> step;  // of the scenario
    Happenings happenings;
    std::vector<Span<SystemId>> systems;  // without the shortest
    ScanlineUse busiest_scanline;
    int sprites = 0;
    int stack_bytes = 0;
};

struct DetailedFrame {
    size_t index = 0;  // among all frames
    std::vector<Span<CallId>> calls;
};

struct Cost {
    int64_t cycles = 0;  // in all frames
    int most = 0;        // in one frame
    int most_in = 0;     // its number
};

struct Peak : Usage {
    int frame = 0;
};

struct ScanlinePeaks {
    std::array<ScanlineUse, platform::desktop::screen_height> lines{};  // the most that each ever had
    Peak cycles;
    int line = 0;  // of that peak
    int sprites_there = 0;
    int overloaded_frames = 0;
};

struct StackPeaks {
    Peak program;  // start-up and interrupts included
    CallId deepest{};
    int outside_interrupts = 0;
    int by_an_interrupt = 0;  // on top of whatever it has interrupted
    Peak interrupts;          // their own stack
};

struct Profile {
    int64_t start_up_cycles = 0;  // the longest, if it was switched on again
    std::vector<Frame> frames;
    std::vector<DetailedFrame> worst_frames;  // the worst first
    int64_t longest_stretch = 0;              // of cycles without a halt

    std::vector<int64_t> calls;   // by CallId, each without those that it makes
    std::vector<Cost> functions;  // by FunctionId, the same
    std::vector<Cost> systems;    // by SystemId

    ScanlinePeaks scanlines;
    StackPeaks stack;
    Peak sprites;
    Peak background_memory;
    Peak sprite_memory;
    Peak background_palettes;
    Peak sprite_palettes;
};

}  // namespace cw::tool::profile
