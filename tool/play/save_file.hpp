#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

#include "tool/emulator/emulator.hpp"
#include "tool/support/inputs.hpp"

namespace cw::tool {

// Keeps an emulator's SRAM in a file, in the form that other emulators and flash carts use.
class SaveFile {
public:
    SaveFile(std::filesystem::path path, Emulator& emulator);

    // Before the first frame. Gives false after reporting why it cannot.
    bool load(Inputs& inputs);
    // Call it after each frame. A file that was not loaded stays until the game has saved, and then becomes
    // NAME.old.sav.
    void keep();

private:
    std::filesystem::path path_;
    Emulator& emulator_;
    std::vector<uint8_t> kept_;
    bool owns_file_ = false;
};

}  // namespace cw::tool
