// The sound output: 8-bit stereo, a block of samples each frame.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace cw::platform {

inline constexpr int sound_block = 264;  // samples a frame
inline constexpr int cycles_per_sample = 280'896 / sound_block;
inline constexpr double sound_rate = 16'777'216.0 / cycles_per_sample;  // 15,768 Hz

// What one speaker plays: two blocks, in turns.
class alignas(4) SoundRing {
public:
    static constexpr size_t scratch_bytes = sound_block + 4;

    std::span<int8_t, sound_block> block(int turn) {
        return std::span<int8_t, sound_block>(&bytes_[margin + turn * sound_block], sound_block);
    }
    // The block and a margin, as working space until it is filled. The hardware fetches 16 bytes at a time, so the
    // last 8 of block 0 are still wanted when its turn starts, and are no part of this.
    int8_t* scratch(int turn) { return &bytes_[turn * (margin + sound_block)]; }

private:
    static constexpr size_t margin = 16;

    std::array<int8_t, margin + sound_block + scratch_bytes> bytes_{};
};

struct SoundOutput {
    SoundRing left;
    SoundRing right;
    // Fills that block of both rings. On the GBA an interrupt calls it as the picture starts, whatever the game is
    // doing, so that it takes nothing from the VBlank. On the desktop wait_for_vblank() does.
    void (*fill)(SoundOutput& output, int turn) = nullptr;
};

// The output must stay until stop_sound(). Its block 0 is played first, and must be silent.
void start_sound(SoundOutput& output);
void stop_sound();

// While one lives, `fill` is not called. It must live for less than 4,000 cycles.
class SoundLock {
public:
    SoundLock();
    ~SoundLock();  // NOLINT(performance-trivially-destructible): on the GBA it is not
    SoundLock(const SoundLock&) = delete;
    SoundLock& operator=(const SoundLock&) = delete;
};

}  // namespace cw::platform
