// Shows the text panel over a 3D scene. The bitmap mode has no tile layer for it, and its pages lie where the panel's
// tiles were. So the panel works on a copy of its video memory, and each strip of four cells that is not clear is
// copied from there to a hardware sprite. Text that does not change costs next to nothing.
#pragma once

#include <array>
#include <cstdint>

#include "engine/text/panel.hpp"

namespace cw::mesh {

// A bitmap mode leaves sprites the tiles from here on.
inline constexpr int first_sprite_tile_beside_bitmap = 512;

class PanelOverlay {
public:
    static constexpr int most_strips = 56;
    static constexpr int strip_cells = 4;
    // What it takes from the sprites, after the bitmap's share.
    static constexpr int sprite_tiles = most_strips * strip_cells;
    static constexpr int sprite_palettes = 1;

    // All of these are for VBlank. The game has `game_sprites` at the start of the hardware's list, and the strips lie
    // at its end.
    void open(Panel& panel);
    void commit(Panel& panel, int game_sprites);
    void close(Panel& panel, int game_sprites);

private:
    void copy_row(const Panel& panel, int y);
    void write_sprites(int game_sprites);

    bool is_new_ = false;
    int end_ = 0;  // no strip from here on is used, or was when last written
    // The first word of each strip's sprite, or 0 if it is free.
    std::array<uint32_t, most_strips> strips_{};
};

// For a game with no SpriteRenderer, which would do this.
void switch_on_hidden_sprites();

}  // namespace cw::mesh
