#include "tool/play/save_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>

#include "engine/format/save_memory.hpp"
#include "tool/support/output.hpp"
#include "tool/support/paths.hpp"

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

SaveFile::SaveFile(std::filesystem::path path) : path_(std::move(path)), kept_(format::save_memory_bytes, 0xFF) {}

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
    owns_file_ = true;
    return true;
}

std::optional<std::string> SaveFile::keep(std::span<const uint8_t> sram) {
    constexpr int frames_between_tries = 60;
    if (frames_since_failure_ % frames_between_tries == 0) {
        try {
            write(sram);
            frames_since_failure_ = 0;
            return std::nullopt;
        } catch (const std::runtime_error& error) {
            if (frames_since_failure_++ == 0) return error.what();
            return std::nullopt;
        }
    }
    ++frames_since_failure_;
    return std::nullopt;
}

void SaveFile::write(std::span<const uint8_t> sram) {
    if (std::ranges::equal(sram, kept_)) return;
    const bool sets_aside = !owns_file_ && std::filesystem::exists(path_);
    if (!sets_aside || holds_a_record(sram)) {
        Inputs inputs;
        std::vector<OutputFile> files;
        if (sets_aside) {
            const SourceFile* earlier = inputs.read_bytes(path_);
            if (earlier == nullptr) throw std::runtime_error(inputs.diagnostics().all().front().message);
            files.emplace_back(with_extension(path_, ".old.sav"), std::as_bytes(earlier->bytes()));
        }
        files.emplace_back(path_, std::as_bytes(sram));
        write_files(files);
        owns_file_ = true;
    }
    std::ranges::copy(sram, kept_.begin());
}

}  // namespace cw::tool
