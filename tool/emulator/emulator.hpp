#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/platform/desktop/console.hpp"
#include "tool/support/image.hpp"

namespace cw::tool {

using platform::desktop::Screen;
using platform::desktop::Width;

// What a game finds in RAM, video memory and registers. A flash cart's menu leaves junk.
enum class Boot { with_junk, clean };

// Runs any ROM, and watches it from outside. Threads may each have their own.
class Emulator {
public:
    static constexpr size_t sram_bytes = 32 * 1024;
    static constexpr size_t most_invalid_accesses = 20;  // a crashed game makes millions

    // These throw std::runtime_error if there is no such ROM, or no libmgba.
    explicit Emulator(std::span<const uint8_t> rom, Boot boot = Boot::with_junk);
    explicit Emulator(std::span<const std::byte> rom, Boot boot = Boot::with_junk);
    explicit Emulator(const std::filesystem::path& rom, Boot boot = Boot::with_junk);
    Emulator(const Emulator&) = delete;
    Emulator& operator=(const Emulator&) = delete;

    // Runs to the start of the next VBlank, with cw::bit_of each button that is down. Gives the cycles in which the
    // CPU was not halted.
    int run_frame(uint16_t buttons = 0);
    void run_frames(int count, uint16_t buttons = 0);
    // Runs to the end of the frame in which the game first waits for VBlank. False if it has not in ten seconds.
    bool finish_booting();
    // Switches off and on. Of the console only the save memory stays; the frame count and what was seen go on.
    void power_cycle() { power_cycle_with(rom_); }
    // The same with a changed copy of the ROM, until the next time.
    void power_cycle_with(std::span<const uint8_t> rom);
    // It counts as no frame.
    void run_instruction(uint16_t buttons = 0) { console_->run_instruction(buttons); }

    // All that is needed to go on from between two frames, in this emulator or in another with the same ROM.
    struct Moment {
        std::vector<std::byte> console;
        std::vector<uint8_t> save_memory;
        int frames_run = 0;
        uint16_t buttons = 0;
        bool booted = false;
    };
    // It uses the moment's memory again, so it is quick enough for every frame.
    void remember(Moment& moment) const;
    // The log and the faults so far are forgotten. The screen is that of the next frame.
    void return_to(const Moment& moment);

    uint32_t read(uint32_t address, Width width) const { return console_->read(address, width); }
    void write(uint32_t address, Width width, uint32_t value) { console_->write(address, width, value); }
    uint16_t peek(uint32_t address) const { return console_->peek(address); }
    template <class T>
    T read(uint32_t address) const {
        std::array<uint8_t, sizeof(T)> bytes{};
        read(address, std::as_writable_bytes(std::span(bytes)));
        return std::bit_cast<T>(bytes);
    }
    void read(uint32_t address, std::span<std::byte> into) const;

    // The last frame.
    Image picture() const;
    const Screen& screen() const { return console_->screen(); }
    // At 32,768 Hz.
    std::span<const platform::desktop::StereoSample> sound() const { return console_->sound(); }

    std::span<const uint8_t> rom() const { return rom_; }
    // All 0xFF at first. It may be read and written between frames.
    std::span<uint8_t, sram_bytes> save_memory() { return std::span(save_).first<sram_bytes>(); }

    int frames_run() const { return frames_run_; }
    // Whether some of the last frame went on starting up.
    bool was_starting_up() const { return was_starting_up_; }
    // Those of the last frame.
    uint16_t buttons() const { return buttons_; }
    // The game's own lines, a panic's too.
    const std::vector<std::string>& log() const { return log_; }
    // The first line that the game logged at the error level.
    const std::optional<std::string>& panic() const { return panic_; }
    const std::vector<std::string>& invalid_accesses() const { return invalid_accesses_; }
    // The frames after booting, counted from 1, in which the CPU never halted.
    const std::vector<int>& dropped_frames() const { return dropped_frames_; }
    // The panic or else the first invalid access, as a message.
    std::optional<std::string> fault() const;

    // While it is false, frames take less time and leave the screen as it was.
    bool draws = true;
    // Hears what run_frame() gives, for each frame after booting.
    std::function<void(int busy_cycles)> after_frame;
    // Is told of each instruction from power-on, which makes a frame several times as slow to run.
    platform::desktop::Tracer* tracer = nullptr;

private:
    void hear(platform::desktop::Console::Message kind, std::string_view line);

    std::vector<uint8_t> rom_;
    Boot boot_;
    std::vector<uint8_t> save_;
    std::unique_ptr<platform::desktop::Console> console_;
    bool booted_ = false;
    bool was_starting_up_ = false;
    int frames_run_ = 0;
    uint16_t buttons_ = 0;
    std::vector<std::string> log_;
    std::optional<std::string> panic_;
    std::vector<std::string> invalid_accesses_;
    std::vector<int> dropped_frames_;
};

}  // namespace cw::tool
