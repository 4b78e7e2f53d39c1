#pragma once

#include <cstdint>

#include "engine/core/static_vector.hpp"
#include "engine/input/buttons.hpp"

namespace cw::story {

// The buttons for one who does not look in every tick. Presses wait, and come one tick's at a time, in their order.
class PressQueue {
public:
    // More than a hand can make while a menu is drawn. Further ones are lost, or a turbo button would run on.
    static constexpr size_t most_waiting = 2;

    // In every tick.
    void note(const Buttons& buttons) {
        held_ = buttons.held_bits();
        if (buttons.pressed_bits() != 0 && !waiting_.full()) waiting_.push_back(buttons.pressed_bits());
    }

    // Moves buttons() on to the oldest press, or to none.
    void advance() {
        uint16_t press = 0;
        if (!waiting_.empty()) {
            press = waiting_.front();
            waiting_.erase(waiting_.begin());
        }
        uint16_t held = held_;
        for (const uint16_t later : waiting_) held &= ~later;
        buttons_.update((buttons_.held_bits() | held) & ~press);
        buttons_.update(held | press);
    }

    [[nodiscard]] const Buttons& buttons() const { return buttons_; }
    [[nodiscard]] bool is_empty() const { return waiting_.empty(); }

private:
    StaticVector<uint16_t, most_waiting> waiting_;
    uint16_t held_ = 0;
    Buttons buttons_;
};

}  // namespace cw::story
