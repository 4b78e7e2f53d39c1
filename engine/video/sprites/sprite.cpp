#include "engine/video/sprites/sprite.hpp"

namespace cw {

void Sprite::set_sheet(SheetId sheet, Caller caller) {
    if (frame_count_ == 0) visible_ = true;
    frame_count_ = static_cast<uint16_t>(asset(sheet, caller).frames.size());
    sheet_ = sheet;
    frame_ = 0;
    forget_tiles();
    lay_out();
}

int Sprite::height() const {
    if (frame_count_ == 0) return 0;
    const format::Sheet& sheet = cartridge().sheets[index_of(sheet_)];
    return 2 * (sheet.height - sheet.centre_y);
}

void Sprite::set_flips(bool horizontal, bool vertical) {
    if (horizontal == flip_x_ && vertical == flip_y_) return;
    flip_x_ = horizontal;
    flip_y_ = vertical;
    lay_out();
}

void Sprite::set_rotation(Angle angle) {
    angle_ = angle;
    lay_out();
}

void Sprite::set_scale(Fixed horizontal, Fixed vertical, Caller caller) {
    const auto in_256ths = [&](Fixed scale) {
        const int value = scale.raw() >> (Fixed::fraction_bits - 8);
        if (value < plain_scale / 64 || value > 2 * plain_scale) {
            panic(caller, "a sprite's scale must be from 1/64 to 2, not {}/256: draw it at another size", value);
        }
        return static_cast<uint32_t>(value);
    };
    scale_x_ = in_256ths(horizontal) & 0x3FF;
    scale_y_ = in_256ths(vertical) & 0x3FF;
    lay_out();
}

void Sprite::lay_out() {
    if (frame_count_ == 0) return;
    if (is_transformed() != ((attributes_ & video::sprite_affine) != 0)) forget_tiles();
    const format::Sheet& sheet = cartridge().sheets[index_of(sheet_)];
    Size box{sheet.width, sheet.height};
    Point to_centre = to_top_left(sheet) + Point{box.width / 2, box.height / 2};
    if (flip_x_) to_centre.x = -to_centre.x;
    if (flip_y_ && anchor_ == Anchor::centre) to_centre.y = -to_centre.y;

    attributes_ = sheet.attributes;
    if (is_transformed()) {
        attributes_ |= video::sprite_affine | video::sprite_double_size;
        box = {2 * box.width, 2 * box.height};
        if (to_centre != Point{}) {
            const int x = to_centre.x * static_cast<int>(scale_x_);
            const int y = to_centre.y * static_cast<int>(scale_y_);
            const int sine = sin(angle_).raw();
            const int cosine = cos(angle_).raw();
            to_centre = {Fixed::from_raw((x * cosine - y * sine) >> 8).round(),
                         Fixed::from_raw((x * sine + y * cosine) >> 8).round()};
        }
    } else {
        if (flip_x_) attributes_ |= video::sprite_flip_x;
        if (flip_y_) attributes_ |= video::sprite_flip_y;
    }
    box_ = box_of(box, to_centre - Point{box.width / 2, box.height / 2});
}

}  // namespace cw
