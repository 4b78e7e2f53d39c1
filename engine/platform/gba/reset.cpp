#include "engine/platform/gba/reset.hpp"

#include "engine/platform/gba/registers.hpp"
#include "engine/platform/video_hardware.hpp"

namespace cw::platform {
namespace {

void reset_video() {
    VideoRegisters& registers = video_registers();
    registers.display_control = gba::display_forced_blank;
    for (const auto memory : {palette(), vram(), oam()}) fill_video(memory.data(), 0, memory.size());
    constexpr size_t first_plain = offsetof(VideoRegisters, background_control) / 4;
    constexpr size_t end_of_plain = offsetof(VideoRegisters, mosaic) / 4;
    fill_video(static_cast<VideoWord*>(registers_address()) + first_plain, 0, end_of_plain - first_plain);
    for (VideoHalf* other : {&registers.green_swap, &registers.mosaic, &registers.blend_control, &registers.blend_alpha,
                             &registers.blend_brightness}) {
        *other = 0;
    }
    for (auto& affine : registers.background_affine) {
        affine.pa = 0x100;
        affine.pd = 0x100;
    }
    registers.display_control = 0;
}

}  // namespace

void gba::reset_hardware() {
    interrupt_master() = 0;
    interrupts_enabled() = 0;
    for (int number = 0; number < 4; ++number) {
        dma(number).control = 0;
        timer(number) = 0;
    }
    sound_enable() = 0;
    button_interrupt() = 0;
    reset_video();
}

}  // namespace cw::platform
