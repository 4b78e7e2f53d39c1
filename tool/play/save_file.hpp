#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <vector>

#include "tool/support/inputs.hpp"

namespace cw::tool {

// Keeps a game's SRAM in a file, in the form that other emulators and flash carts use.
class SaveFile {
public:
    explicit SaveFile(std::filesystem::path path);

    // Gives false after reporting why it cannot.
    bool load(Inputs& inputs);
    // Blank, unless it has been loaded or kept.
    std::span<const uint8_t> contents() const { return kept_; }

    // Call it after each frame. A file that was not loaded stays until the game has saved, and then becomes
    // NAME.old.sav. If it cannot write it gives the cause, once, and tries again every second.
    std::optional<std::string> keep(std::span<const uint8_t> sram);
    // Tries at once. Throws std::runtime_error.
    void write(std::span<const uint8_t> sram);

private:
    std::filesystem::path path_;
    std::vector<uint8_t> kept_;
    bool owns_file_ = false;
    int frames_since_failure_ = 0;
};

}  // namespace cw::tool
