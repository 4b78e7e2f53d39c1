// The GBA's memory as plain arrays. Nothing here shows a picture, so the tool and unit tests can link it.
#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include "engine/platform/platform.hpp"
#include "engine/platform/video_hardware.hpp"

namespace cw::platform {
namespace {

template <size_t Bytes>
using Memory = std::array<VideoWord, Bytes / 4>;

VideoRegisters registers_memory;
Memory<palette_bytes> palette_memory;
Memory<vram_bytes> vram_memory;
Memory<oam_bytes> oam_memory;
alignas(8) std::array<std::byte, 256 * 1024> ewram_memory;

// As the GBA's start-up code leaves them, before any constructor of the game.
[[gnu::constructor(101)]] void reset_registers() {
    for (auto& affine : registers_memory.background_affine) {
        affine.pa = 0x100;
        affine.pd = 0x100;
    }
}

}  // namespace

void* registers_address() { return &registers_memory; }
void* palette_address() { return palette_memory.data(); }
void* vram_address() { return vram_memory.data(); }
void* oam_address() { return oam_memory.data(); }

void copy_to_video(VideoWord* to, const uint32_t* from, size_t words) { std::copy_n(from, words, to); }
void fill_video(VideoWord* to, uint32_t value, size_t words) { std::fill_n(to, words, value); }

std::span<std::byte> free_ewram() { return ewram_memory; }

void log(std::string_view line) { std::fprintf(stderr, "%.*s\n", static_cast<int>(line.size()), line.data()); }

void fail(std::string_view message) {
    log(message);
    std::abort();
}

}  // namespace cw::platform
