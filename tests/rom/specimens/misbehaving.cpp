// Does one thing that the emulator should notice for each button.
#include "engine/core/panic.hpp"
#include "engine/input/buttons.hpp"
#include "engine/platform/gba/interrupts.hpp"
#include "engine/platform/gba/registers.hpp"
#include "engine/platform/gba/stack_guard.hpp"
#include "engine/platform/placement.hpp"
#include "engine/platform/platform.hpp"
#include "engine/platform/video_hardware.hpp"

extern "C" [[gnu::long_call]] void cw_interrupt(volatile uint32_t* registers);

using namespace cw;
using platform::gba::hardware;

namespace {

constexpr const char* long_message =
    "The quick brown fox jumps over the lazy dog; PACK MY BOX WITH FIVE DOZEN LIQUOR JUGS! 0123456789 caf\u00E9\n"
    "a/path/that/is/too/long/for/one/line/of/the/screen.cpp \"#$%&'()*+,-.<=>?@[\\]^_`{|}~";

CW_EWRAM_START volatile uint32_t frames_seen;

void spin_until_line(int line) {
    while (platform::video_registers().scanline.read() != line) {
    }
}

[[gnu::noinline]] void use_stack(size_t bytes) {
    auto* memory = static_cast<volatile uint32_t*>(__builtin_alloca(bytes));
    for (size_t i = 0; i < bytes / 4; ++i) memory[i] = 0;
}

CW_IWRAM_CODE int count_in_sram() {
    const auto count = static_cast<uint8_t>(hardware<uint8_t>(0x0E00'0000) + 1);
    hardware<uint8_t>(0x0E00'0000) = count;
    return count;
}

// No program can raise that interrupt, so the handler is shown other registers.
void pull_the_cartridge() {
    auto* registers = reinterpret_cast<volatile uint32_t*>(0x0201'0000);
    registers[0x84 / 4] = 0x80;
    registers[0x200 / 4] = platform::gba::interrupt_cartridge_out * 0x1'0001;
    cw_interrupt(registers);
}

}  // namespace

int main() {
    platform::palette<platform::VideoHalf>()[0] = 0x7C1F;
    const size_t stack_room =
        reinterpret_cast<uintptr_t>(__builtin_frame_address(0)) - platform::gba::stack_guard_value() + 16;
    for (Buttons buttons;; platform::wait_for_vblank()) {
        buttons.update(platform::read_buttons());
        frames_seen = frames_seen + 1;
        if (buttons.pressed(Button::a)) panic({"game.cpp", 7}, "the {} is at {}", "limit", 128);
        if (buttons.pressed(Button::b)) hardware<uint8_t>(0x0700'0000) = 1;
        if (buttons.pressed(Button::r)) asm volatile(".hword 0xDE00");  // undefined
        if (buttons.pressed(Button::select)) cw::log("saved {}", count_in_sram());
        if (buttons.pressed(Button::start)) pull_the_cartridge();
        if (buttons.pressed(Button::left)) use_stack(stack_room - 256);
        if (buttons.pressed(Button::right)) use_stack(stack_room);
        if (buttons.pressed(Button::l))
            platform::gba::set_interrupt_hook([](uint16_t) { panic({"hook.cpp", 1}, long_message); });
        if (buttons.pressed(Button::up)) spin_until_line(159);
        if (buttons.pressed(Button::down)) {
            spin_until_line(159);
            spin_until_line(161);
        }
    }
}
