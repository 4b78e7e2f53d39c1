#include "tool/bake/rom/assemble.hpp"

#include <algorithm>
#include <string>

#include "tool/bake/record_writer.hpp"

#include "tool/project/letters.hpp"

namespace cw::tool {
namespace {

constexpr size_t title_offset = 0xA0;
constexpr size_t title_bytes = 12;
constexpr size_t checksum_offset = 0xBD;

// The header takes capitals of ASCII only.
std::string header_title(std::string_view title) {
    std::string result;
    for (const char c : without_accents(title)) {
        if (c >= ' ' && c <= '~') result += c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
    }
    result.resize(title_bytes);
    return result;
}

}  // namespace

std::vector<std::byte> assemble_rom(const Runtime& runtime, std::span<const std::byte> cartridge,
                                    std::string_view title, std::string_view code) {
    if (runtime.image.size() + cartridge.size() > largest_rom) throw CartridgeFull();
    std::vector<std::byte> rom = runtime.image;
    rom.insert(rom.end(), cartridge.begin(), cartridge.end());

    const std::string names = header_title(title).append(code);
    std::ranges::copy(std::as_bytes(std::span(names)), &rom[title_offset]);
    unsigned sum = 0x19;
    for (size_t at = title_offset; at < checksum_offset; ++at) sum += std::to_integer<unsigned>(rom[at]);
    rom[checksum_offset] = static_cast<std::byte>(-sum);
    return rom;
}

}  // namespace cw::tool
