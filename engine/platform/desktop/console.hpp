// One emulated GBA, and the only code that knows libmgba. The tool runs ROMs on it; a desktop game uses its video chip.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/platform/desktop/screen.hpp"
#include "engine/platform/desktop/sound.hpp"

struct ARMCore;
struct mCore;  // NOLINT(readability-identifier-naming)

namespace cw::platform::desktop {

enum class Width { byte = 1, half = 2, word = 4 };

// What the CPU did for some cycles.
struct Activity {
    enum class Kind { instruction, interrupt_entry, interrupt_return, dma, halt };

    Kind kind;
    int cycles;
    uint32_t address = 0;        // of an instruction
    uint32_t link = 0;           // before it
    uint32_t stack_pointer = 0;  // after it
};

// Is told of every cycle, in order. The game cannot tell that it is there.
class Tracer {
public:
    virtual void note(const Activity& activity) = 0;

protected:
    ~Tracer() = default;
};

class Console {
public:
    enum class Message { log, panic, invalid_access };
    using Listener = std::function<void(Message, std::string_view)>;

    static constexpr size_t largest_save = 128 * 1024;  // SRAM is its first 32 KiB

    // Switches on, with no BIOS file. The ROM is copied; the save memory is the caller's, and must outlive this.
    // Throws std::runtime_error if libmgba is missing or the ROM is not one.
    Console(std::span<const uint8_t> rom, std::span<uint8_t, largest_save> save, Listener listener);
    ~Console();
    Console(const Console&) = delete;
    Console& operator=(const Console&) = delete;

    // Runs to the start of the next VBlank, with one bit for each button that is down.
    struct Cycles {
        int busy = 0;
        int halted = 0;
    };
    Cycles run_frame(uint16_t buttons, Tracer* tracer = nullptr);
    void run_instruction(uint16_t buttons = 0);
    // A frame that is not drawn takes less time, and leaves the screen as it was.
    void skip_drawing_next_frame();

    // All of the console but its save memory. Another console with the same game can go on from it.
    void save_state(std::vector<std::byte>& state) const;
    void load_state(std::span<const std::byte> state);

    // These go over the bus, as the CPU's would, but take no time and report no invalid access.
    uint32_t read(uint32_t address, Width width) const;
    void write(uint32_t address, Width width, uint32_t value);
    // It also gives what was written to a register that cannot be read.
    uint16_t peek(uint32_t address) const;
    void patch_rom(uint32_t address, uint32_t word);

    const Screen& screen() const { return screen_; }
    // What the speakers played in the last frame, a sample every `cycles_per_output` cycles.
    std::span<const StereoSample> sound() const { return sound_; }
    static constexpr int cycles_per_output = 512;
    std::string screen_as_png() const;

private:
    friend struct Callbacks;

    mCore* core_;
    Listener listener_;
    void (*process_events_)(ARMCore*) = nullptr;
    int halted_cycles_ = 0;
    Screen screen_{};
    std::vector<StereoSample> sound_;
};

}  // namespace cw::platform::desktop
