#include "engine/mesh/panel_overlay.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "engine/video/sprites/attributes.hpp"

namespace cw::mesh {
namespace {

CW_EWRAM std::array<uint32_t, Panel::memory_words> panel_memory;

constexpr uint32_t sprite_32_by_8 = 1U << video::sprite_shape_shift | 1U << video::sprite_size_shift;
constexpr uint16_t display_panel = video::display_background(video::panel_background);

constexpr int first_tile_of(int strip) { return first_sprite_tile_beside_bitmap + strip * PanelOverlay::strip_cells; }

}  // namespace

void PanelOverlay::open(Panel& panel) {
    panel.move_to(panel_memory);
    is_new_ = true;
}

void PanelOverlay::commit(Panel& panel, int game_sprites) {
    panel.commit();
    const uint32_t rows =
        panel.take_committed_rows() | (std::exchange(is_new_, false) ? (1U << screen_cells.height) - 1 : 0);
    if (rows != 0 && panel.is_set_up()) {
        const auto& colours = panel.style().palette;
        platform::copy_to_video(&platform::palette()[platform::palette().size() / 2], colours.data(), colours.size());
        // All are released first, because another row may need them.
        for (uint32_t& strip : std::span(strips_).first(end_)) {
            if ((rows >> (strip & video::sprite_y_mask) / CellRect::side & 1) != 0) strip = 0;
        }
        for (int y = 0; rows >> y != 0; ++y) {
            if ((rows >> y & 1) != 0) copy_row(panel, y);
        }
    }
    write_sprites(game_sprites);
}

void PanelOverlay::copy_row(const Panel& panel, int y) {
    int strip = 0;
    const uint64_t shown = panel.shown_cells(y);
    for (int x = 0; shown >> x != 0; x += strip_cells) {
        while ((shown >> x & 1) == 0) ++x;
        while (strip < most_strips && strips_[strip] != 0) ++strip;
        if (strip == most_strips) {
            panic({}, "over a 3D scene, text and boxes can cover {} strips of 32x8 pixels: show less", most_strips);
        }
        strips_[strip] = sprite_32_by_8 | x * CellRect::side << video::sprite_x_shift | y * CellRect::side;
        end_ = std::max(end_, strip + 1);
        platform::VideoWord* to =
            &platform::vram()[(video::first_sprite_tile + first_tile_of(strip)) * video::words_per_tile];
        for (int cell = x; cell < x + strip_cells; ++cell, to += video::words_per_tile) {
            const int tile = (shown >> cell & 1) != 0 ? panel.tile_at(cell, y) : 0;
            platform::copy_to_video(to, &panel_memory[tile * video::words_per_tile], video::words_per_tile);
        }
    }
}

// Every frame, since the SpriteRenderer hides what it has just stopped using.
void PanelOverlay::write_sprites(int game_sprites) {
    int used = 0;
    for (int strip = 0; strip < end_; ++strip) {
        const int index = video::hardware_sprites - 1 - strip;
        const uint32_t attributes = strips_[strip];
        if (attributes != 0) used = strip + 1;
        if (index < game_sprites) continue;
        platform::oam()[2 * index] = attributes != 0 ? attributes : video::sprite_hidden;
        platform::oam<platform::VideoHalf>()[4 * index + 2] = static_cast<uint16_t>(first_tile_of(strip));
    }
    end_ = used;
    if (used + game_sprites > video::hardware_sprites) {
        panic({}, "over a 3D scene, text takes {} of the hardware's {} sprites, and {} more are on screen: show fewer",
              used, video::hardware_sprites, game_sprites);
    }
}

void PanelOverlay::close(Panel& panel, int game_sprites) {
    strips_ = {};
    write_sprites(game_sprites);
    // Hidden meanwhile, in case VBlank ends first.
    video::set_display_bits(display_panel, 0);
    panel.move_back();
    if (panel.is_set_up()) video::set_display_bits(display_panel, display_panel);
}

void switch_on_hidden_sprites() {
    platform::fill_video(platform::oam().data(), video::sprite_hidden, platform::oam().size());
    constexpr uint16_t bits = video::display_sprites | video::display_linear_sprite_tiles;
    video::set_display_bits(bits, bits);
}

}  // namespace cw::mesh
