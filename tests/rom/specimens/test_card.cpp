// Uses every part of the video hardware, steered by the buttons, and logs each change of them with its frame.
// It is built for both platforms, which must give the same log and the same pictures.
#include "engine/core/panic.hpp"
#include "engine/input/buttons.hpp"
#include "engine/platform/platform.hpp"
#include "engine/platform/video_hardware.hpp"

using namespace cw;
using namespace cw::platform;

namespace {

void fill_with_noise(std::span<VideoWord> memory, uint32_t mask) {
    static uint32_t seed = 1;
    for (VideoWord& word : memory) {
        seed = seed * 1'664'525 + 1'013'904'223;
        word = (seed ^ seed >> 16) & mask;
    }
}

void commit(const Buttons& buttons, int x, int y, uint32_t frame) {
    VideoRegisters& registers = video_registers();
    const uint16_t tiled = 0x1741;   // mode 1: two plain layers, an affine one, and sprites
    const uint16_t bitmap = 0x1444;  // mode 4
    const uint16_t window = buttons.held(Button::l) ? 0x2000 : 0;
    registers.display_control = (buttons.held(Button::start) ? bitmap : tiled) | window;
    registers.background_scroll[0] = (x & 0x1FF) | (y & 0x1FF) << 16;
    registers.background_affine[0].x = static_cast<uint32_t>(y * 256);
    registers.mosaic = buttons.held(Button::b) ? 0x3333 : 0;
    registers.blend_control = buttons.held(Button::a) ? 0x00FF : buttons.held(Button::r) ? 0x3E41 : 0;
    oam()[0] = 0xC000'0000 | ((88 + x) & 0x1FF) << 16 | ((48 + y) & 0xFF);
    palette<VideoHalf>()[1 + frame % 15] = static_cast<uint16_t>(frame * 1057);
    vram()[frame % 64] = frame * 0x0101'0101;
}

}  // namespace

int main() {
    fill_with_noise(palette(), 0x7FFF'7FFF);
    fill_with_noise(vram(), 0x0330'3003);
    VideoRegisters& registers = video_registers();
    registers.background_control[0] = 0x1C40;
    registers.background_control[1] = 0x1D01;
    registers.background_control[2] = 0x3E02;
    registers.window_horizontal[0] = 0x2090;
    registers.window_vertical[0] = 0x1070;
    registers.window_inside = 0x0031;
    registers.window_outside = 0x0006;
    registers.blend_alpha = 0x0709;
    registers.blend_brightness = 8;

    Buttons buttons;
    int x = 0;
    int y = 0;
    for (uint32_t frame = 0;; ++frame) {
        const uint16_t down = read_buttons();
        if (down != buttons.held_bits()) cw::log("frame {}: buttons {}", frame, down);
        buttons.update(down);
        x += buttons.horizontal();
        y += buttons.vertical();
        wait_for_vblank();
        commit(buttons, x, y, frame);
    }
}
