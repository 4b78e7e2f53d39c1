// SRAM as a file, in the form that emulators and flash carts keep it: the one that CARTWRIGHT_SAVE names, or else the
// program's own path with ".sav". A run of a set number of frames must be repeatable, so by default it has no file.
#include "engine/platform/sram.hpp"

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <vector>

#include "engine/platform/desktop/environment.hpp"
#include "engine/platform/platform.hpp"

namespace cw::platform {
namespace {

class SramFile {
public:
    SramFile() {
        if (const char* named = std::getenv("CARTWRIGHT_SAVE")) {
            path_ = named;
        } else if (!desktop::is_set("CARTWRIGHT_FRAMES") && !desktop::is_set("CARTWRIGHT_BUTTONS")) {
            path_ = std::filesystem::read_symlink("/proc/self/exe").concat(".sav");
        }
        std::ifstream(path_, std::ios::binary).read(reinterpret_cast<char*>(bytes_.data()), sram_bytes);
    }

    void read(size_t offset, std::span<std::byte> into) const {
        std::copy_n(&bytes_[offset], into.size(), into.begin());
    }

    // What the file does not take is not kept, so that reading back tells of it.
    void write(size_t offset, std::span<const std::byte> bytes) {
        if (!path_.empty() && !write_to_file(offset, bytes)) return log("cannot write " + path_.string());
        std::ranges::copy(bytes, &bytes_[offset]);
    }

private:
    bool write_to_file(size_t offset, std::span<const std::byte> bytes) {
        const auto put = [&](size_t at, std::span<const std::byte> part) {
            file_.seekp(static_cast<std::streamoff>(at));
            file_.write(reinterpret_cast<const char*>(part.data()), std::ssize(part));
        };
        if (!file_.is_open()) {
            std::ofstream(path_, std::ios::app).flush();
            file_.open(path_, std::ios::in | std::ios::out | std::ios::binary);
            put(0, bytes_);
        }
        put(offset, bytes);
        if (file_.flush()) return true;
        file_ = {};
        return false;
    }

    std::filesystem::path path_;
    std::fstream file_;
    std::vector<std::byte> bytes_{sram_bytes, std::byte{0xFF}};
};

SramFile& sram_file() {
    static SramFile instance;
    return instance;
}

}  // namespace

void read_sram(size_t offset, std::span<std::byte> into) { sram_file().read(offset, into); }
void write_sram(size_t offset, std::span<const std::byte> bytes) { sram_file().write(offset, bytes); }

}  // namespace cw::platform
