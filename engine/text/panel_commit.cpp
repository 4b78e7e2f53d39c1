// The panel's side of VBlank. Its tiles are numbered from the first that it owns: a clear one, the frame's nine, then
// those for ink. The background is scrolled so that the unseen rows of its screen block follow straight after them.
#include <numeric>

#include "engine/text/panel.hpp"

namespace cw {
namespace {

constexpr int tiles_per_character_block = 512;
constexpr int tiles_per_screen_block = 64;
constexpr int entries_per_row = 32;
constexpr int character_block = video::first_panel_tile / tiles_per_character_block;
constexpr int screen_block = video::first_screen_block + video::panel_background;
constexpr int unseen_rows = entries_per_row - screen_cells.height;
constexpr int first_entry = screen_block * entries_per_row * entries_per_row + unseen_rows * entries_per_row;
constexpr uint16_t entry_of_first_tile =
    video::panel_palette_bank << 12 | (video::first_panel_tile % tiles_per_character_block);

static_assert(video::first_panel_tile + video::panel_tiles == screen_block * tiles_per_screen_block);
static_assert(Panel::spare_tiles * video::words_per_tile * 2 == unseen_rows * entries_per_row);

platform::VideoWord* panel_tile(int tile) {
    return &platform::vram()[(video::first_panel_tile + tile) * video::words_per_tile];
}

platform::VideoHalf* panel_entry(int x) { return &platform::vram<platform::VideoHalf>()[first_entry + x]; }

// Ink has the high bit of its pixel set, and no colour of the frame has.
uint32_t ink_over(uint32_t ink, uint32_t box) {
    const uint32_t high_bits = ink & 0x8888'8888;
    return (box & ~(high_bits - (high_bits >> 3))) | ink;
}

}  // namespace

void Panel::commit_changes() {
    if (!video_is_ready_) set_up_video();
    // All tiles are released first, because another column may need them.
    for (int x = 0; x < screen_cells.width; ++x) {
        if ((changed_columns_ >> x & 1) != 0 && (columns_[x].has_tile & ~columns_[x].inked) != 0) release_tiles(x);
    }
    for (int x = 0; changed_columns_ != 0; changed_columns_ >>= 1, ++x) {
        if ((changed_columns_ & 1) != 0) show_column(x);
    }
}

void Panel::set_up_video() {
    const format::TextStyle& look = style();
    platform::fill_video(panel_tile(0), 0, video::words_per_tile);
    platform::copy_to_video(panel_tile(1), look.frame.data(), look.frame.size());
    platform::fill_video(&platform::vram()[first_entry / 2], entry_of_first_tile * 0x1'0001U,
                         screen_cells.height * entries_per_row / 2);
    platform::copy_to_video(&platform::palette()[video::panel_palette_bank * look.palette.size()], look.palette.data(),
                            look.palette.size());
    for (Column& column : columns_) column.has_tile = 0;
    std::iota(unused_tiles_.begin(), unused_tiles_.end(), uint8_t{shared_tiles});
    unused_tile_count_ = ink_tiles;

    platform::VideoRegisters& registers = platform::video_registers();
    registers.background_control[video::panel_background] =
        static_cast<int>(video::Priority::panel) | character_block << 2 | screen_block << 8;
    registers.background_scroll[video::panel_background] = unseen_rows * CellRect::side << 16;
    constexpr uint16_t shown = video::display_background(video::panel_background);
    video::set_display_bits(shown, shown);
    video_is_ready_ = true;
}

void Panel::release_tiles(int x) {
    Column& column = columns_[x];
    const platform::VideoHalf* entry = panel_entry(x);
    for (uint32_t cells = column.has_tile & ~column.inked; cells != 0; cells >>= 1, entry += entries_per_row) {
        if ((cells & 1) == 0) continue;
        unused_tiles_[unused_tile_count_++] = static_cast<uint8_t>(entry->read() - entry_of_first_tile);
    }
    column.has_tile &= column.inked;
}

void Panel::show_column(int x) {
    Column& column = columns_[x];
    const uint32_t changed = column.changed;
    const uint32_t inked = column.inked;
    const uint32_t boxed = column.boxed;
    platform::VideoHalf* const entries = panel_entry(x);
    for (int y = 0; changed >> y != 0; ++y) {
        const uint32_t bit = 1U << y;
        if ((changed & bit) == 0) continue;
        platform::VideoHalf& entry = entries[y * entries_per_row];
        int tile = (boxed & bit) != 0 ? column.box_tiles[y] : 0;
        if ((inked & bit) != 0) {
            const platform::VideoWord* box = panel_tile(tile);
            tile =
                (column.has_tile & bit) != 0 ? entry.read() - entry_of_first_tile : unused_tiles_[--unused_tile_count_];
            platform::VideoWord* to = panel_tile(tile);
            const uint32_t* ink = &ink_[x][y * CellRect::side];
#pragma GCC unroll 4
            for (int row = 0; row < CellRect::side; ++row) to[row] = ink_over(ink[row], box[row].read());
        }
        entry = static_cast<uint16_t>(entry_of_first_tile + tile);
    }
    column.has_tile = inked;
    column.changed = 0;
}

}  // namespace cw
