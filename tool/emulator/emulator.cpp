#include "tool/emulator/emulator.hpp"

#include <algorithm>
#include <cstring>
#include <stdexcept>

#include "tool/emulator/junk.hpp"
#include "tool/support/inputs.hpp"

namespace cw::tool {
namespace {

using platform::desktop::Console;

// The halt that a VBlank ends reaches a few cycles into the next frame, which is no time to spare.
constexpr int waking_cycles = 64;

std::vector<uint8_t> read_rom(const std::filesystem::path& path) {
    Inputs inputs;
    const SourceFile* file = inputs.read_bytes(path);
    if (file == nullptr) throw std::runtime_error(inputs.diagnostics().all().front().message);
    return {file->bytes().begin(), file->bytes().end()};
}

}  // namespace

Emulator::Emulator(std::span<const uint8_t> rom, Boot boot)
    : rom_(rom.begin(), rom.end()), boot_(boot), save_(Console::largest_save, 0xFF) {
    power_cycle();
}

Emulator::Emulator(std::span<const std::byte> rom, Boot boot)
    : Emulator(std::span(reinterpret_cast<const uint8_t*>(rom.data()), rom.size()), boot) {}

Emulator::Emulator(const std::filesystem::path& rom, Boot boot) : Emulator(read_rom(rom), boot) {}

void Emulator::power_cycle_with(std::span<const uint8_t> rom) {
    console_.reset();
    console_ = std::make_unique<Console>(rom, std::span(save_).first<Console::largest_save>(),
                                         [this](Console::Message kind, std::string_view line) { hear(kind, line); });
    if (boot_ == Boot::with_junk) leave_junk(*console_);
    booted_ = false;
}

void Emulator::remember(Moment& moment) const {
    console_->save_state(moment.console);
    moment.save_memory.assign(save_.begin(), save_.begin() + sram_bytes);
    moment.frames_run = frames_run_;
    moment.buttons = buttons_;
    moment.booted = booted_;
}

void Emulator::return_to(const Moment& moment) {
    console_->load_state(moment.console);
    std::ranges::copy(moment.save_memory, save_.begin());
    frames_run_ = moment.frames_run;
    buttons_ = moment.buttons;
    booted_ = moment.booted;
    log_.clear();
    panic_.reset();
    invalid_accesses_.clear();
    dropped_frames_.clear();
}

void Emulator::read(uint32_t address, std::span<std::byte> into) const {
    constexpr uint32_t sram_address = 0x0E00'0000;  // which gives only bytes
    while (!into.empty()) {
        const Width width = address % 4 == 0 && into.size() >= 4 && address < sram_address ? Width::word : Width::byte;
        const uint32_t value = read(address, width);
        const auto size = static_cast<uint32_t>(width);
        std::memcpy(into.data(), &value, size);
        into = into.subspan(size);
        address += size;
    }
}

int Emulator::run_frame(uint16_t buttons) {
    if (!draws) console_->skip_drawing_next_frame();
    const Console::Cycles cycles = console_->run_frame(buttons, tracer);
    ++frames_run_;
    was_starting_up_ = !booted_;
    buttons_ = buttons;
    if (cycles.halted >= waking_cycles) {
        booted_ = true;
    } else if (booted_) {
        dropped_frames_.push_back(frames_run_);
    }
    if (booted_ && after_frame) after_frame(cycles.busy);
    return cycles.busy;
}

void Emulator::run_frames(int count, uint16_t buttons) {
    for (int frame = 0; frame < count; ++frame) run_frame(buttons);
}

bool Emulator::finish_booting() {
    for (int frame = 0; frame < 600 && !booted_; ++frame) run_frame();
    return booted_;
}

Image Emulator::picture() const {
    Image image(platform::desktop::screen_width, platform::desktop::screen_height);
    std::ranges::transform(screen(), image.pixels.begin(), [](uint32_t pixel) {
        return Rgba{static_cast<uint8_t>(pixel), static_cast<uint8_t>(pixel >> 8), static_cast<uint8_t>(pixel >> 16),
                    255};
    });
    return image;
}

std::optional<std::string> Emulator::fault() const {
    if (panic_) return "the game stopped: " + *panic_;
    if (!invalid_accesses_.empty()) return "the game made an invalid access: " + invalid_accesses_.front();
    return std::nullopt;
}

void Emulator::hear(Console::Message kind, std::string_view line) {
    if (kind == Console::Message::invalid_access) {
        if (invalid_accesses_.size() < most_invalid_accesses) invalid_accesses_.emplace_back(line);
        return;
    }
    // A ROM's control characters could drive the terminal, or pass for a line of our own.
    std::string& text = log_.emplace_back(line);
    std::ranges::replace_if(text, [](unsigned char c) { return c < ' ' || c == 0x7F; }, ' ');
    if (kind == Console::Message::panic && !panic_) panic_ = text;
}

}  // namespace cw::tool
