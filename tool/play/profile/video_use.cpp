#include "tool/play/profile/video_use.hpp"

#include <bitset>

#include "engine/video/layout.hpp"

namespace cw::tool::profile {
namespace {

constexpr uint32_t video_registers = 0x0400'0000;
constexpr uint32_t video_memory = 0x0600'0000;
constexpr uint32_t object_attributes = 0x0700'0000;
constexpr int tile_bytes = 32;
constexpr int block_bytes = 2048;
constexpr int kibibyte = 1024;

constexpr int bits(int value, int first, int count) { return value >> first & ((1 << count) - 1); }

// Video memory in units of a tile, and palettes.
struct Marks {
    void mark(int offset, int bytes) {
        for (int at = offset; at < offset + bytes; at += tile_bytes) tiles.set(at / tile_bytes % tiles.size());
    }
    void mark_palette(bool has_256_colours, int bank) { palettes |= has_256_colours ? 0xFFFF : 1 << bank; }
    int bytes() const { return static_cast<int>(tiles.count()) * tile_bytes; }
    Usage palette_use() const { return {static_cast<int>(palettes.count()), static_cast<int>(palettes.size())}; }

    std::bitset<96 * kibibyte / tile_bytes> tiles;
    std::bitset<16> palettes;
};

void mark_text_background(const Emulator& emulator, int layer, int control, Marks& marks) {
    const int map = bits(control, 8, 5) * block_bytes;
    const int blocks_across = 1 + bits(control, 14, 1);
    const int blocks_down = 1 + bits(control, 15, 1);
    const int bytes_a_tile = tile_bytes << bits(control, 7, 1);
    marks.mark(map, blocks_across * blocks_down * block_bytes);
    const int left = emulator.peek(video_registers + 0x10 + 4 * layer);
    const int top = emulator.peek(video_registers + 0x12 + 4 * layer);
    for (int row = top / 8; row <= (top + screen_size.height - 1) / 8; ++row) {
        for (int column = left / 8; column <= (left + screen_size.width - 1) / 8; ++column) {
            const int block = (row / 32 & (blocks_down - 1)) * blocks_across + (column / 32 & (blocks_across - 1));
            const int entry = emulator.peek(video_memory + map + block * block_bytes + row % 32 * 64 + column % 32 * 2);
            marks.mark(bits(control, 2, 2) * 16 * kibibyte + bits(entry, 0, 10) * bytes_a_tile, bytes_a_tile);
            marks.mark_palette(bytes_a_tile > tile_bytes, bits(entry, 12, 4));
        }
    }
}

// Any part of it may be shown.
void mark_affine_background(const Emulator& emulator, int control, Marks& marks) {
    const int map = bits(control, 8, 5) * block_bytes;
    const int cells = 256 << 2 * bits(control, 14, 2);
    marks.mark(map, cells);
    marks.mark_palette(true, 0);
    for (int cell = 0; cell < cells; ++cell) {
        const auto tile = static_cast<int>(emulator.read(video_memory + map + cell, Width::byte));
        marks.mark(bits(control, 2, 2) * 16 * kibibyte + tile * 2 * tile_bytes, 2 * tile_bytes);
    }
}

Marks mark_backgrounds(const Emulator& emulator, int display) {
    // For each mode and layer: text, affine, bitmap or none.
    constexpr std::array<std::string_view, 8> kinds{"tttt", "tta-", "--aa", "--b-", "--b-", "--b-", "----", "----"};
    constexpr std::array bitmap_bytes{240 * 160 * 2, 2 * 240 * 160, 2 * 160 * 128 * 2};  // with both pages
    const int mode = bits(display, 0, 3);
    Marks marks;
    for (int layer = 0; layer < 4; ++layer) {
        if ((display & video::display_background(layer)) == 0) continue;
        const int control = emulator.peek(video_registers + 0x08 + 2 * layer);
        const char kind = kinds[mode][layer];
        if (kind == 't') mark_text_background(emulator, layer, control, marks);
        if (kind == 'a') mark_affine_background(emulator, control, marks);
        if (kind == 'b') marks.mark(0, bitmap_bytes[mode - 3]);
        if (kind == 'b' && mode == 4) marks.mark_palette(true, 0);
    }
    return marks;
}

void add_sprite(const Emulator& emulator, int index, int display, VideoUse& use, Marks& marks) {
    constexpr Size sizes[3][4] = {{{8, 8}, {16, 16}, {32, 32}, {64, 64}},
                                  {{16, 8}, {32, 8}, {32, 16}, {64, 32}},
                                  {{8, 16}, {8, 32}, {16, 32}, {32, 64}}};
    const auto attribute = [&](int which) -> int { return emulator.peek(object_attributes + 8 * index + 2 * which); };
    const int first = attribute(0);
    const bool is_affine = bits(first, 8, 1) != 0;
    const int doubling = bits(first, 9, 1);  // which hides a sprite that is not affine
    const int shape = bits(first, 14, 2);
    if ((!is_affine && doubling != 0) || shape == 3) return;

    // One that is off the screen to the left or right takes its time as well.
    const Size size = sizes[shape][bits(attribute(1), 14, 2)];
    const int cycles = is_affine ? 10 + 2 * (size.width << doubling) : size.width;
    for (int row = 0; row < size.height << doubling; ++row) {
        const int line = bits(first + row, 0, 8);
        if (line >= screen_size.height) continue;
        ++use.scanlines[line].sprites;
        use.scanlines[line].cycles += cycles;
    }
    ++use.sprites.used;

    const bool has_256_colours = bits(first, 13, 1) != 0;
    const int row_bytes = size.width / 8 * tile_bytes * (has_256_colours ? 2 : 1);
    const int stride = (display & video::display_linear_sprite_tiles) != 0 ? row_bytes : 32 * tile_bytes;
    const int tiles = bits(attribute(2), 0, 10) * tile_bytes;
    for (int row = 0; row < size.height / 8; ++row) marks.mark(tiles + row * stride, row_bytes);
    marks.mark_palette(has_256_colours, bits(attribute(2), 12, 4));
}

}  // namespace

VideoUse measure_video(const Emulator& emulator) {
    const int control = emulator.peek(video_registers);
    const bool is_blank = bits(control, 7, 1) != 0;
    const int display = is_blank ? bits(control, 0, 8) : control;
    const bool frees_hblank = bits(display, 5, 1) != 0;
    VideoUse use{.scanline_cycles = frees_hblank ? 954 : 1210, .sprites{0, video::hardware_sprites}};

    Marks sprites;
    if ((display & video::display_sprites) != 0) {
        for (int index = 0; index < video::hardware_sprites; ++index)
            add_sprite(emulator, index, display, use, sprites);
    }
    const Marks backgrounds = mark_backgrounds(emulator, display);
    const int background_room = (bits(display, 0, 3) >= 3 ? 80 : 64) * kibibyte;
    use.background_memory = {backgrounds.bytes(), background_room};
    use.sprite_memory = {sprites.bytes(), 96 * kibibyte - background_room};
    use.background_palettes = backgrounds.palette_use();
    use.sprite_palettes = sprites.palette_use();
    return use;
}

}  // namespace cw::tool::profile
