// The panel's side of VBlank. Its tiles are numbered from the first that it owns: a clear one, the frame's nine, then
// those for ink. The background is scrolled so that the unseen rows of its screen block follow straight after them.
#include <numeric>
#include <utility>

#include "engine/core/bits.hpp"
#include "engine/platform/ink_kernels.hpp"
#include "engine/text/panel.hpp"

namespace cw {
namespace {

constexpr int tiles_per_character_block = 512;
constexpr int tiles_per_screen_block = 64;
constexpr int entries_per_row = 32;
constexpr int character_block = video::first_panel_tile / tiles_per_character_block;
constexpr int screen_block = video::first_screen_block + video::panel_background;
constexpr int unseen_rows = entries_per_row - screen_cells.height;
constexpr int first_entry = video::panel_tiles * video::words_per_tile * 2 + unseen_rows * entries_per_row;
constexpr uint16_t entry_of_first_tile =
    video::panel_palette_bank << 12 | (video::first_panel_tile % tiles_per_character_block);

static_assert(video::first_panel_tile + video::panel_tiles == screen_block * tiles_per_screen_block);
static_assert(Panel::spare_tiles * video::words_per_tile * 2 == unseen_rows * entries_per_row);
static_assert(Panel::memory_words * 2 == first_entry + screen_cells.height * entries_per_row);

platform::VideoWord* panel_home() { return &platform::vram()[video::first_panel_tile * video::words_per_tile]; }

platform::VideoWord* panel_tile(platform::VideoWord* memory, int tile) { return memory + tile * video::words_per_tile; }

platform::VideoHalf* panel_entries(platform::VideoWord* memory, int y) {
    return reinterpret_cast<platform::VideoHalf*>(memory) + first_entry + y * entries_per_row;
}

}  // namespace

inline platform::VideoWord* Panel::memory() const {
    return copy_ != nullptr ? reinterpret_cast<platform::VideoWord*>(copy_) : panel_home();
}

void Panel::move_to(std::span<uint32_t, memory_words> copy) {
    copy_ = copy.data();
    platform::copy_to_video(memory(), reinterpret_cast<const uint32_t*>(panel_home()), memory_words);
}

void Panel::move_back() { platform::copy_to_video(panel_home(), std::exchange(copy_, nullptr), memory_words); }

int Panel::tile_at(int x, int y) const { return panel_entries(memory(), y)[x].read() - entry_of_first_tile; }

bool Panel::has_large_commit() const {
    constexpr int most_cells = 32;
    int cells = 0;
    for (uint32_t rest = changed_rows_; rest != 0 && cells <= most_cells; rest &= rest - 1) {
        const Row& row = rows_[lowest_bit(rest)];
        cells += count_cells(row.changed | row.newly_inked);
    }
    return cells > most_cells;
}

void Panel::commit_changes() {
    if (std::exchange(is_postponed_, false)) return;
    if (!video_is_ready_) set_up_video();
    const uint32_t changed = std::exchange(changed_rows_, 0);
    committed_rows_ |= changed;
    // All tiles are released first, because another row may need them.
    for (uint32_t rest = changed; rest != 0; rest &= rest - 1) release_tiles(static_cast<int>(lowest_bit(rest)));
    for (uint32_t rest = changed; rest != 0; rest &= rest - 1) show_row(static_cast<int>(lowest_bit(rest)));
}

void Panel::set_up_video() {
    const format::TextStyle& look = style();
    platform::fill_video(memory(), 0, video::words_per_tile);
    platform::copy_to_video(panel_tile(memory(), 1), look.frame.data(), look.frame.size());
    platform::fill_video(memory() + first_entry / 2, entry_of_first_tile * 0x1'0001U,
                         screen_cells.height * entries_per_row / 2);
    platform::copy_to_video(&platform::palette()[video::panel_palette_bank * look.palette.size()], look.palette.data(),
                            look.palette.size());
    for (Row& row : rows_) row.has_tile = 0;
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

void Panel::release_tiles(int y) {
    Row& row = rows_[y];
    const platform::VideoHalf* entry = panel_entries(memory(), y);
    int count = unused_tile_count_;
    for (uint32_t cells = row.has_tile & ~row.inked; cells != 0; cells >>= 1, ++entry) {
        if ((cells & 1) != 0) unused_tiles_[count++] = static_cast<uint8_t>(entry->read() - entry_of_first_tile);
    }
    unused_tile_count_ = count;
}

void Panel::show_row(int y) {
    Row& row = rows_[y];
    const uint32_t changed = std::exchange(row.changed, 0);
    const uint32_t newly_inked = std::exchange(row.newly_inked, 0);
    const uint32_t had_tile = std::exchange(row.has_tile, row.inked);
    const uint32_t boxed = row.boxed;
    const auto box_tile = [&](int x) { return (boxed >> x & 1) != 0 ? row.box_tiles[x] : 0; };
    platform::VideoWord* const tiles = memory();
    platform::VideoHalf* const entries = panel_entries(tiles, y);

    int x = 0;
    for (uint32_t cells = (changed & ~newly_inked) | (newly_inked & ~had_tile); cells != 0; cells >>= 1, ++x) {
        if ((cells & 1) == 0) continue;
        const int tile = (newly_inked >> x & 1) != 0 ? unused_tiles_[--unused_tile_count_] : box_tile(x);
        entries[x] = static_cast<uint16_t>(entry_of_first_tile + tile);
    }
    const uint32_t adds_to_tile = had_tile & ~changed;
    x = 0;
    for (uint32_t cells = newly_inked; cells != 0; cells >>= 1, ++x) {
        if ((cells & 1) == 0) continue;
        platform::VideoWord* tile = panel_tile(tiles, entries[x].read() - entry_of_first_tile);
        platform::move_ink_over(tile, new_ink_.cell(x, y),
                                (adds_to_tile >> x & 1) != 0 ? tile : panel_tile(tiles, box_tile(x)));
    }
}

}  // namespace cw
