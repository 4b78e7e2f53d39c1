#include "engine/platform/desktop/video_chip.hpp"

#include <bit>
#include <utility>

#include "engine/platform/video_hardware.hpp"

namespace cw::platform::desktop {
namespace {

constexpr auto halting_rom = [] {
    std::array<uint32_t, 64> words{};
    words[0x00 / 4] = 0xEA00'002F;  // b 0xC4
    words[0xB0 / 4] = 0x0096'0000;  // the header's fixed byte
    words[0xC0 / 4] = 0xEAFF'FFFE;  // b .  which tells mGBA that this is no multiboot image
    words[0xC4 / 4] = 0xEF02'0000;  // swi Halt, with no interrupt enabled to end it
    return std::bit_cast<std::array<uint8_t, sizeof(words)>>(words);
}();

constexpr bool shapes_the_picture(size_t offset) {
    return offset != offsetof(VideoRegisters, display_status) && offset != offsetof(VideoRegisters, scanline) &&
           offset != offsetof(VideoRegisters, unused);
}

}  // namespace

VideoChip::VideoChip()
    : console_(halting_rom, save_, [](Console::Message, std::string_view) {}),
      mirrors_{{{0x0500'0000, palette_address(), std::vector<uint32_t>(palette_bytes / 4)},
                {0x0600'0000, vram_address(), std::vector<uint32_t>(vram_bytes / 4)},
                {0x0700'0000, oam_address(), std::vector<uint32_t>(oam_bytes / 4)}}} {
    console_.run_frame(0);  // a console starts in the middle of a picture
}

const Screen& VideoChip::draw_frame() {
    for (Mirror& mirror : mirrors_) update(mirror);
    const auto* registers = static_cast<const VideoHalf*>(registers_address());
    for (uint32_t offset = 0; offset <= offsetof(VideoRegisters, blend_brightness); offset += 2) {
        if (shapes_the_picture(offset)) console_.write(0x0400'0000 + offset, Width::half, registers[offset / 2].read());
    }
    console_.run_frame(0);
    return console_.screen();
}

void VideoChip::update(Mirror& mirror) {
    const auto* source = static_cast<const VideoWord*>(mirror.source);
    for (uint32_t index = 0; index < mirror.words.size(); ++index) {
        const uint32_t word = source[index].read();
        if (std::exchange(mirror.words[index], word) != word)
            console_.write(mirror.address + index * 4, Width::word, word);
    }
}

}  // namespace cw::platform::desktop
