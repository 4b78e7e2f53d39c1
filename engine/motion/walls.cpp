#include "engine/motion/walls.hpp"

#include <algorithm>

namespace cw {
namespace {

// The GBA has no divider, and most maps need none.
int cell_under(int pixel, int cell_size) {
    return cell_size == 16 ? pixel >> 4 : cell_size == 8 ? pixel >> 3 : pixel / cell_size;
}

}  // namespace

bool Walls::touch(const Bounds& bounds) const {
    if (walls_ == nullptr || bounds.empty()) return false;
    if (bounds.left < 0 || bounds.top < 0) return true;
    const int right = cell_under(bounds.right - 1, walls_->cell_width);
    const int bottom = cell_under(bounds.bottom - 1, walls_->cell_height);
    if (right >= walls_->width || bottom >= walls_->height) return true;
    const int left = cell_under(bounds.left, walls_->cell_width);
    for (int row = cell_under(bounds.top, walls_->cell_height); row <= bottom; ++row) {
        const format::Terrain* cells = walls_->terrain.get() + row * walls_->width;
        for (int column = left; column <= right; ++column) {
            if (cells[column].is_solid()) return true;
        }
    }
    return false;
}

Velocity Walls::allow_near_wall(const Position& from, const Box& box, Velocity step) const {
    if (touch(box.at(from))) return step;
    step.x = allow_along(&Position::x, from, box, step.x);
    step.y = allow_along(&Position::y, from + Velocity{step.x, 0}, box, step.y);
    return step;
}

// A pixel at a time, so that no wall is too thin.
Fixed Walls::allow_along(Fixed Position::* axis, Position from, const Box& box, Fixed step) const {
    Fixed gone = 0;
    while (gone != step) {
        const Fixed part = std::clamp<Fixed>(step - gone, -1, 1);
        from.*axis += part;
        if (touch(box.at(from))) break;
        gone += part;
    }
    return gone;
}

}  // namespace cw
