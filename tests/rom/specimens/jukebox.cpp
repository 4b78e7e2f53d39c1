// Plays its cartridge's sounds as the buttons say. While L is down it does not wait for VBlank: it writes SRAM and
// video memory as fast as it can. While B is down it commits late, by a time that varies.
#include "tests/rom/specimens/jukebox.hpp"

#include "engine/platform/gba/registers.hpp"
#include "engine/platform/video_hardware.hpp"

namespace {

using namespace cw::platform;

cw::Audio audio;

void work_hard() {
    const auto* rom = reinterpret_cast<const uint32_t*>(0x0800'0000);
    constexpr size_t words = 1024;
    for (size_t at = 0; at < words; at += 4) copy_to_video(&vram()[at], rom + at, 4);
    copy_to_video(&vram()[words], rom, words);
    for (size_t at = 0; at < 2 * words; ++at) {
        if (vram()[at].read() != rom[at % words]) cw::panic({}, "the mixer has disturbed a copy to video memory");
    }
    fill_video(vram().data(), 0, 2 * words);
    for (uintptr_t at = 0x0E00'0000; at < 0x0E00'1000; ++at) gba::hardware<uint8_t>(at) = static_cast<uint8_t>(at);
}

}  // namespace

int main() {
    for (int frame = 0;; ++frame) {
        while ((read_buttons() & cw::bit_of(cw::Button::l)) != 0) work_hard();
        cw::test::obey_jukebox(read_buttons(), cw::cartridge(), audio);
        wait_for_vblank();
        while ((read_buttons() & cw::bit_of(cw::Button::b)) != 0 &&
               video_registers().scanline.read() < 160 + frame % 8) {
        }
        audio.commit();
    }
}
