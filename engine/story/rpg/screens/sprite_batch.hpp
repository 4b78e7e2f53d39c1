#pragma once

#include "engine/core/static_vector.hpp"

#include "engine/video/sprites/renderer.hpp"

namespace cw::story {

// Draws frames that belong to no entity. It keeps their sprites from frame to frame, since most stay as they are.
class SpriteBatch {
public:
    void begin(SpriteRenderer& renderer, Point camera) {
        renderer_ = &renderer;
        camera_ = camera;
        count_ = 0;
    }

    // `at` is on the screen.
    void add(Sprite& sprite, Point at) const {
        const Position position{camera_.x + at.x, camera_.y + at.y};
        renderer_->add({&position, 1}, {&sprite, 1});
    }

    // Centred on `at`, and in front of all else.
    void add(SheetId sheet, int frame, Point at) {
        if (count_ == sprites_.size()) sprites_.push_back({});
        Sprite& sprite = sprites_[count_++];
        if (sprite.sheet() != sheet) sprite = Sprite(sheet, Anchor::centre, SpriteLayer::panel);
        sprite.set_frame(frame);
        add(sprite, at);
    }

private:
    SpriteRenderer* renderer_ = nullptr;
    Point camera_;
    size_t count_ = 0;
    StaticVector<Sprite, 64> sprites_;
};

}  // namespace cw::story
