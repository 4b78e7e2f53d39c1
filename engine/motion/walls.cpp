#include "engine/motion/walls.hpp"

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

// A pixel at a time, so that no wall is too thin. A box that is stopped goes to the very end of its last free pixel:
// with any fraction left, one that has landed would go on falling for some frames.
Fixed Walls::allow_along(Fixed Position::* axis, Position from, const Box& box, Fixed step) const {
    const Fixed start = from.*axis;
    const int way = step < 0 ? -1 : 1;
    const Bounds free = box.at(from);
    for (int pixel = start.floor(); pixel != (start + step).floor(); pixel += way) {
        from.*axis = pixel + way;
        const Bounds next = box.at(from);
        if (on_same_cells(free, next) || !touch(next)) continue;
        return pixel + Fixed::from_raw(way < 0 ? 0 : Fixed::one - 1) - start;
    }
    return step;
}

}  // namespace cw
