#include "engine/text/typewriter.hpp"

#include <algorithm>

namespace cw {
namespace {

constexpr int ticks_per_second = 60;
constexpr int colour_marks_a_tick = 12;  // after which no further line is begun

}  // namespace

void Typewriter::start(std::span<const TextLine> lines, Point corner) {
    lines_ = lines;
    rest_ = done() ? TextLine{} : lines.front();
    pen_ = corner;
    left_ = corner.x;
    credit_ = ticks_per_second - 1;  // so that the first letter comes at once
    pause_ = 0;
}

void Typewriter::type(Panel& panel, int letters_per_second) {
    if (pause_ > 0) {
        --pause_;
        return;
    }
    credit_ += letters_per_second;
    while (!done() && pause_ == 0) {
        if (rest_.text.empty()) {
            next_line(panel);
        } else if (credit_ >= ticks_per_second || format::is_mark(rest_.text.front())) {
            type_piece(panel);
        } else {
            break;
        }
    }
}

void Typewriter::hurry(Panel& panel) {
    for (std::ptrdiff_t marks = 0; !done() && marks < colour_marks_a_tick; next_line(panel)) {
        panel.print(pen_, rest_);
        if (lines_.size() > 1) marks += std::ranges::count(rest_.text, static_cast<char>(format::TextMark::colour));
    }
}

void Typewriter::finish(Panel& panel) {
    for (; !done(); next_line(panel)) panel.print(pen_, rest_);
}

void Typewriter::type_piece(Panel& panel) {
    TextLine letter = rest_;
    const format::TextPiece piece = format::take_piece(rest_.text);
    if (piece.is(format::TextMark::colour)) {
        rest_.colour = rest_.colour_for_mark(piece.value);
    } else if (piece.is(format::TextMark::pause)) {
        pause_ = piece.value;
        credit_ = 0;
    } else if (!piece.is(format::TextMark::may_break)) {
        letter.text.remove_suffix(rest_.text.size());
        pen_ = panel.print(pen_, letter);
        credit_ -= ticks_per_second;
    }
}

void Typewriter::next_line(const Panel& panel) {
    lines_ = lines_.subspan(1);
    if (!done()) rest_ = lines_.front();
    pen_ = {left_, pen_.y + panel.style().font.line_height};
}

}  // namespace cw
