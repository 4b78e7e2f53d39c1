// Copies to video memory are whole at every length, and short enough not to keep an interrupt waiting.
#include "engine/platform/gba/interrupts.hpp"
#include "engine/platform/gba/registers.hpp"
#include "engine/platform/placement.hpp"
#include "engine/platform/video_hardware.hpp"
#include "tests/rom/check.hpp"

using namespace cw::platform;

namespace {

constexpr auto words_in_rom = [] {
    std::array<uint32_t, 4096> words{};
    for (uint32_t i = 0; i < words.size(); ++i) words[i] = i * 0x0001'0003 + 5;
    return words;
}();

constexpr uint32_t timer_period = 10'000;
constexpr uint32_t timer_start = 0x10000 - timer_period;
volatile uint32_t longest_delay;

CW_IWRAM_CODE void note_delay(uint16_t raised) {
    const uint32_t delay = (gba::timer(0) & 0xFFFF) - timer_start;
    if (raised != gba::interrupt_vblank && delay > longest_delay) longest_delay = delay;
}

}  // namespace

int main() {
    constexpr uint32_t guard = 0xAAAA'5555;
    for (const size_t count : {0, 1, 255, 256, 257, 512, 4096}) {
        fill_video(vram().data(), guard, count + 2);
        copy_to_video(&vram()[1], words_in_rom.data(), count);
        CHECK(vram()[0].read() == guard && vram()[count + 1].read() == guard);
        CHECK_EQ(vram()[count + 2].read(), 0);
        for (size_t i = 0; i < count; ++i) CHECK_EQ(vram()[i + 1].read(), words_in_rom[i]);
    }

    gba::set_interrupt_hook(note_delay);
    gba::interrupts_enabled() = gba::interrupt_vblank | 1 << 3;
    gba::timer(0) = 0x00C0'0000 | timer_start;
    for (int round = 0; round < 20; ++round) copy_to_video(vram().data(), words_in_rom.data(), words_in_rom.size());
    CHECK(longest_delay > 0 && longest_delay < 2000);
}
