// Timer 0 plays the two FIFOs, and DMA 1 and 2 feed them. A block lasts exactly a frame, so an interrupt at line 0
// keeps in step with them for ever.
#include "engine/platform/sound.hpp"

#include <atomic>

#include "engine/platform/gba/interrupts.hpp"
#include "engine/platform/gba/registers.hpp"
#include "engine/platform/video_hardware.hpp"

extern "C" void cw_sound_interrupt(uint16_t raised);

namespace cw::platform {
namespace {

constexpr uint16_t interrupt_line = 1 << 2;
constexpr uint16_t status_line_0_interrupt = 1 << 5;
constexpr uint32_t timer_at_sound_rate = 1 << 23 | (0x10000 - cycles_per_sample);
constexpr uint32_t dma_to_fifo = gba::dma_enable | gba::dma_words | 3 << 28 | 1 << 25 | 2 << 21;
constexpr uint16_t fifo_a_left_b_right = 0x9A0C;  // both at full volume, on timer 0, and emptied
constexpr uintptr_t fifo_a = 0x0400'00A0;
constexpr uintptr_t fifo_b = 0x0400'00A4;

struct {
    SoundOutput* output;
    int turn;  // the block that was filled last
    bool is_running;
} speakers;

void feed_from(int channel, SoundRing& ring) {
    volatile gba::DmaChannel& dma = gba::dma(channel);
    dma.control = 0;
    dma.source = ring.block(0).data();
    dma.control = dma_to_fifo;
}

// A DMA asks for 16 samples at a time, and is sent back to its ring's start between two requests. This much silence
// puts the interrupt about half way between them.
[[gnu::noinline]] void start_fifos() {
    gba::timer(0) = 0;
    gba::sound_enable() = 0x80;
    gba::hardware<uint16_t>(0x0400'0080) = 0;       // no tone channels
    gba::hardware<uint16_t>(0x0400'0088) = 0x0200;  // the usual bias
    gba::hardware<uint16_t>(0x0400'0082) = fifo_a_left_b_right;
    for (int word = 0; word < 6; ++word) {
        gba::hardware<uint32_t>(fifo_a) = 0;
        gba::hardware<uint32_t>(fifo_b) = 0;
    }
    gba::dma(1).target = &gba::hardware<uint32_t>(fifo_a);
    gba::dma(2).target = &gba::hardware<uint32_t>(fifo_b);
    gba::timer(0) = timer_at_sound_rate;
    speakers.is_running = true;
}

}  // namespace

extern "C" void cw_feed_speakers() {
    SoundOutput& output = *speakers.output;
    speakers.turn ^= 1;
    if (speakers.turn == 1) {
        if (!speakers.is_running) start_fifos();
        feed_from(1, output.left);
        feed_from(2, output.right);
    }
    output.fill(output, speakers.turn);
}

void start_sound(SoundOutput& output) {
    const SoundLock lock;
    speakers = {&output};
    gba::set_interrupt_hook(cw_sound_interrupt);
    video_registers().display_status = gba::status_vblank_interrupt | status_line_0_interrupt;
    gba::interrupts_enabled() = gba::interrupts_enabled() | interrupt_line;
}

void stop_sound() {
    const SoundLock lock;
    gba::interrupts_enabled() = gba::interrupts_enabled() & ~interrupt_line;
    video_registers().display_status = gba::status_vblank_interrupt;
    gba::interrupts_raised() = interrupt_line;
    gba::set_interrupt_hook(nullptr);
    gba::timer(0) = 0;
    gba::dma(1).control = 0;
    gba::dma(2).control = 0;
    // Emptying a FIFO spares the word that it is playing, which would put the next start out of step. So they run dry.
    gba::timer(0) = timer_at_sound_rate;
}

// Where these are inlined, only the fences keep plain stores between the two volatile ones.
SoundLock::SoundLock() {
    gba::interrupt_master() = 0;
    std::atomic_signal_fence(std::memory_order_seq_cst);
}

SoundLock::~SoundLock() {
    std::atomic_signal_fence(std::memory_order_seq_cst);
    gba::interrupt_master() = 1;
}

}  // namespace cw::platform
