// The GBA's video registers and memory. On the desktop they are plain memory, which is shown at each frame's end.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>

namespace cw::platform {

// A piece of video hardware that can only be written whole: single bytes are doubled or dropped there.
template <class T>
class [[gnu::may_alias]] VideoCell {
public:
    VideoCell() = default;
    VideoCell(const VideoCell&) = delete;
    VideoCell& operator=(const VideoCell&) = delete;

    VideoCell& operator=(T value) {
        value_ = value;
        return *this;
    }
    T read() const { return value_; }

private:
    static_assert(sizeof(T) == 2 || sizeof(T) == 4);
    volatile T value_;
};

using VideoHalf = VideoCell<uint16_t>;
using VideoWord = VideoCell<uint32_t>;

template <class T>
concept WholeVideoCell = std::is_same_v<T, VideoHalf> || std::is_same_v<T, VideoWord>;

// Only display_control, the background controls, the window contents and blend_control can be read back.
struct VideoRegisters {
    struct Affine {
        VideoHalf pa, pb, pc, pd;
        VideoWord x, y;
    };

    VideoHalf display_control;
    VideoHalf green_swap;
    VideoHalf display_status;
    VideoHalf scanline;
    std::array<VideoHalf, 4> background_control;
    std::array<VideoWord, 4> background_scroll;  // x in the low half, y in the high
    std::array<Affine, 2> background_affine;
    std::array<VideoHalf, 2> window_horizontal;
    std::array<VideoHalf, 2> window_vertical;
    VideoHalf window_inside;
    VideoHalf window_outside;
    VideoHalf mosaic;
    uint16_t unused;
    VideoHalf blend_control;
    VideoHalf blend_alpha;
    VideoHalf blend_brightness;
};
static_assert(sizeof(VideoRegisters) == 0x58);

inline constexpr size_t palette_bytes = 1024;
inline constexpr size_t vram_bytes = 96 * 1024;
inline constexpr size_t oam_bytes = 1024;

#ifdef CW_GBA

inline void* registers_address() { return reinterpret_cast<void*>(0x0400'0000); }
inline void* palette_address() { return reinterpret_cast<void*>(0x0500'0000); }
inline void* vram_address() { return reinterpret_cast<void*>(0x0600'0000); }
inline void* oam_address() { return reinterpret_cast<void*>(0x0700'0000); }

#else

void* registers_address();
void* palette_address();
void* vram_address();
void* oam_address();

#endif

inline VideoRegisters& video_registers() { return *static_cast<VideoRegisters*>(registers_address()); }

// Each memory as VideoWord or VideoHalf. All of them are zero at start-up.
template <WholeVideoCell Cell = VideoWord>
std::span<Cell> palette() {
    return {static_cast<Cell*>(palette_address()), palette_bytes / sizeof(Cell)};
}

template <WholeVideoCell Cell = VideoWord>
std::span<Cell> vram() {
    return {static_cast<Cell*>(vram_address()), vram_bytes / sizeof(Cell)};
}

template <WholeVideoCell Cell = VideoWord>
std::span<Cell> oam() {
    return {static_cast<Cell*>(oam_address()), oam_bytes / sizeof(Cell)};
}

// By DMA, in pieces short enough not to hold up an interrupt. Not for interrupt handlers.
void copy_to_video(VideoWord* to, const uint32_t* from, size_t words);
void fill_video(VideoWord* to, uint32_t value, size_t words);

}  // namespace cw::platform
