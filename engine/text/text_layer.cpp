#include "engine/text/text_layer.hpp"

#include <algorithm>
#include <span>

namespace cw {

void TextLayer::forget_all(const Panel& panel) {
    for (Slot& slot : std::span(slots_).first(slots_in_use_)) slot.ticket = 0;
    times_cleared_ = panel.times_cleared();
}

// Whole cells are erased, so a neighbour that shares one must be printed again.
void TextLayer::erase_unclaimed(Panel& panel) {
    const std::span slots = std::span(slots_).first(slots_in_use_);
    for (Slot& slot : slots) {
        if (slot.ticket == 0 || slot.round == round_) continue;
        slot.ticket = 0;
        panel.erase_text(slot.cells);
        for (Slot& other : slots) {
            if (other.cells.overlaps(slot.cells)) other.is_damaged = true;
        }
    }
}

void TextLayer::draw_if_needed(Panel& panel, Text& text) {
    if (text.ticket_ == 0) {
        const auto index = static_cast<uint32_t>(std::ranges::find(slots_, 0U, &Slot::ticket) - slots_.begin());
        if (index == most_texts) panic({}, "a game can show {} Texts: print the others on the Panel", most_texts);
        const Size size = measure_text(panel.style().font, text.text());
        const int x = text.position_.x - size.width * static_cast<int>(text.align_) / 2;
        text.ticket_ = ++tickets_given_ * most_texts + index;
        slots_[index] = {text.ticket_, round_, CellRect::under({x, text.position_.y}, size), x, true};
        slots_in_use_ = std::max<size_t>(slots_in_use_, index + 1);
    }
    Slot& slot = slots_[text.ticket_ % most_texts];
    if (slot.is_damaged) panel.print({slot.x, text.position_.y}, text.text(), text.colour_);
    slot.is_damaged = false;
}

}  // namespace cw
