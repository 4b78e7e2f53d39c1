#pragma once

#include <cstdint>

namespace cw {

enum class Button : uint8_t { a, b, select, start, right, left, up, down, r, l };
inline constexpr int button_count = 10;

constexpr uint16_t bit_of(Button button) { return static_cast<uint16_t>(1U << static_cast<int>(button)); }

// The buttons as they stand in this frame.
class Buttons {
public:
    // Starts a new frame, with one bit for each button that is down.
    constexpr void update(uint16_t down) {
        before_ = down_;
        down_ = down;
    }

    [[nodiscard]] constexpr bool held(Button button) const { return (down_ & bit_of(button)) != 0; }
    [[nodiscard]] constexpr bool pressed(Button button) const { return (pressed_bits() & bit_of(button)) != 0; }
    [[nodiscard]] constexpr bool released(Button button) const { return (before_ & ~down_ & bit_of(button)) != 0; }

    [[nodiscard]] constexpr uint16_t held_bits() const { return down_; }
    [[nodiscard]] constexpr uint16_t pressed_bits() const { return static_cast<uint16_t>(down_ & ~before_); }

    // -1, 0 or 1 from the direction pad.
    [[nodiscard]] constexpr int horizontal() const { return int{held(Button::right)} - int{held(Button::left)}; }
    [[nodiscard]] constexpr int vertical() const { return int{held(Button::down)} - int{held(Button::up)}; }

private:
    uint16_t down_ = 0;
    uint16_t before_ = 0;
};

}  // namespace cw
