#pragma once

#include <cstdint>

#include "engine/core/angle.hpp"
#include "engine/core/fixed.hpp"
#include "engine/core/geometry.hpp"
#include "engine/core/panic.hpp"
#include "engine/format/assets.hpp"
#include "engine/video/sprites/attributes.hpp"

namespace cw {

// The point of a frame that lies on the entity's Position, and about which it turns and grows.
enum class Anchor : uint8_t { centre, feet };

enum class SpriteLayer : uint8_t {
    actors,  // under a map's `above` layers
    above,   // over the whole map
    panel,   // over text too
};

// Shows one frame of a sheet at the entity's Position. Frames count from 0, row by row.
class Sprite {
public:
    Sprite() = default;  // shows nothing
    explicit Sprite(SheetId sheet, Anchor anchor = Anchor::centre, SpriteLayer layer = SpriteLayer::actors,
                    Caller caller = {})
        : Sprite(asset(sheet, caller), sheet, anchor, layer) {}
    // For the tool, which has no cartridge of its own.
    Sprite(const format::Sheet& record, SheetId sheet, Anchor anchor, SpriteLayer layer)
        : attributes_(record.attributes),
          sheet_(sheet),
          frame_count_(static_cast<uint16_t>(record.frames.size())),
          visible_(true),
          anchor_(anchor),
          layer_(layer) {
        box_ = box_of({record.width, record.height}, to_top_left(record));
    }

    SheetId sheet() const { return sheet_; }
    // Goes to the new sheet's first frame.
    void set_sheet(SheetId sheet, Caller caller = {});

    int frame() const { return frame_; }
    void set_frame(int frame, Caller caller = {}) {
        if (frame == frame_) return;
        if (static_cast<unsigned>(frame) >= frame_count_) [[unlikely]] {
            panic(caller, "there is no frame {}: the sprite has {}, counted from 0", frame, +frame_count_);
        }
        frame_ = static_cast<uint16_t>(frame);
        forget_tiles();
    }

    // Of a frame as it was drawn, in pixels; 0 without a sheet.
    int height() const;

    bool visible() const { return visible_; }
    void set_visible(bool visible) {
        visible_ = visible && frame_count_ > 0;
        forget_tiles();
    }

    void set_flips(bool horizontal, bool vertical = false);

    // Clockwise. The hardware has 32 different combinations of rotation and scale on screen at once.
    void set_rotation(Angle angle);
    // From 1/64 to 2. What falls outside twice the frame's size is cut off.
    void set_scale(Fixed horizontal, Fixed vertical, Caller caller = {});
    void set_scale(Fixed scale, Caller caller = {}) { set_scale(scale, scale, caller); }

private:
    friend class SpriteRenderer;

    static constexpr int plain_scale = 256;
    static constexpr uint32_t never_placed = UINT32_MAX;
    static constexpr uint32_t not_ordinary = 1 << 16;  // in `tiles_`, where it keeps the sprite off the fastest way

    bool is_transformed() const { return angle_ != Angle{} || scale_x_ != plain_scale || scale_y_ != plain_scale; }
    void forget_tiles() { tiles_ = never_placed; }
    void lay_out();

    // From the anchor, before any flip.
    Point to_top_left(const format::Sheet& sheet) const {
        return {-sheet.centre_x, anchor_ == Anchor::feet ? -sheet.height : -sheet.centre_y};
    }
    static uint32_t box_of(Size size, Point top_left) {
        return size.width | size.height << 8 | (top_left.y & 0xFF) << 16 | static_cast<uint32_t>(top_left.x) << 24;
    }

    // Whether it may be drawn as any other with the same sheet and frame.
    bool is_ordinary() const {
        return visible_ && layer_ == SpriteLayer::actors && (attributes_ & video::sprite_affine) == 0;
    }
    uint32_t picture() const { return static_cast<uint32_t>(sheet_) | uint32_t{frame_} << 16; }

    // Drawing an unchanged sprite reads only these three words.
    uint32_t attributes_ = 0;        // the hardware's attributes 0 and 1, without the position
    uint32_t tiles_ = never_placed;  // attribute 2, with the SpriteMemory stamp under which that is right
    uint32_t box_ = 0;  // bytes from the lowest: width, height, and the signed way to the top and to the left

    SheetId sheet_ = SheetId::none;
    uint16_t frame_ = 0;
    uint16_t frame_count_ = 0;
    Angle angle_;
    uint32_t scale_x_ : 10 = plain_scale;
    uint32_t scale_y_ : 10 = plain_scale;
    bool visible_ : 1 = false;
    bool flip_x_ : 1 = false;
    bool flip_y_ : 1 = false;
    Anchor anchor_ : 1 = Anchor::centre;
    SpriteLayer layer_ : 2 = SpriteLayer::actors;
    uint32_t unused_ : 6 = 0;  // the tool writes sprites into cartridges, whose bytes must not vary
};

}  // namespace cw
