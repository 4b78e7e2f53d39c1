// Keeps the panel in step with the Text components, however they are made, copied, changed or destroyed.
//
// Each drawing of a text gets a slot with the cells that it covers, and a ticket that is never given out again. A text
// loses its ticket when it changes. A slot whose ticket nobody shows is erased.
#pragma once

#include <array>
#include <cstdint>

#include "engine/text/panel.hpp"
#include "engine/text/text.hpp"

namespace cw {

class TextLayer {
public:
    static constexpr uint32_t most_texts = 64;

    // `each_text(visit)` calls `visit` with every Text.
    template <class EachText>
    void draw(Panel& panel, EachText each_text) {
        if (panel.is_taken()) return;
        if (panel.times_cleared() != times_cleared_) forget_all(panel);
        const uint32_t round = ++round_;
        int texts = 0;
        int kept = 0;
        each_text([&](Text& text) {
            ++texts;
            Slot& slot = slots_[text.ticket_ % most_texts];
            if (text.ticket_ != 0 && slot.ticket == text.ticket_ && slot.round != round) {
                slot.round = round;
                ++kept;
            } else {
                text.ticket_ = 0;
            }
        });
        if (kept == texts && kept == drawn_) return;
        erase_unclaimed(panel);
        drawn_ = texts;
        each_text([&](Text& text) { draw_if_needed(panel, text); });
    }

private:
    struct Slot {
        uint32_t ticket = 0;  // 0: the slot is free
        uint32_t round = 0;   // in which the ticket was last shown
        CellRect cells;
        int x = 0;
        bool is_damaged = false;
    };

    void forget_all(const Panel& panel);
    void erase_unclaimed(Panel& panel);
    void draw_if_needed(Panel& panel, Text& text);

    uint32_t times_cleared_ = 0;
    uint32_t round_ = 0;
    uint32_t tickets_given_ = 0;
    int drawn_ = 0;
    size_t slots_in_use_ = 0;  // all others are free
    std::array<Slot, most_texts> slots_{};
};

}  // namespace cw
