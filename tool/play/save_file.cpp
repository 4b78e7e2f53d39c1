#include "tool/play/save_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>

#include "engine/format/save_memory.hpp"
#include "tool/support/output.hpp"

namespace cw::tool {
namespace {

bool holds_a_record(std::span<const uint8_t> sram) {
    for (size_t bank = 0; bank < format::save_banks; ++bank) {
        if (std::memcmp(&sram[format::save_bank_offset(bank)], format::save_mark.data(), format::save_mark.size()) == 0)
            return true;
    }
    return false;
}

}  // namespace

SaveFile::SaveFile(std::filesystem::path path, Emulator& emulator)
    : path_(std::move(path)),
      emulator_(emulator),
      kept_(emulator.save_memory().begin(), emulator.save_memory().end()) {}

bool SaveFile::load(Inputs& inputs) {
    if (!std::filesystem::exists(path_)) {
        inputs.diagnostics().error(
            {}, fmt::format("there is no saved game to continue: \"{}\" does not exist", path_.string()),
            "run without --continue, and save in the game");
        return false;
    }
    const SourceFile* file = inputs.read_bytes(path_);
    if (file == nullptr) return false;
    // Some flash carts pad it.
    std::copy_n(file->bytes().begin(), std::min(file->bytes().size(), kept_.size()), kept_.begin());
    std::ranges::copy(kept_, emulator_.save_memory().begin());
    owns_file_ = true;
    return true;
}

void SaveFile::keep() {
    const std::span<const uint8_t> sram = emulator_.save_memory();
    if (std::ranges::equal(sram, kept_)) return;
    std::ranges::copy(sram, kept_.begin());
    if (!owns_file_ && std::filesystem::exists(path_)) {
        if (!holds_a_record(sram)) return;
        std::filesystem::rename(path_, std::filesystem::path(path_).replace_extension(".old.sav"));
    }
    owns_file_ = true;
    write_file(path_, std::as_bytes(sram));
}

}  // namespace cw::tool
