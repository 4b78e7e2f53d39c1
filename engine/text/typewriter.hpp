#pragma once

#include <span>

#include "engine/text/line_breaker.hpp"
#include "engine/text/panel.hpp"

namespace cw {

// Prints lines letter by letter, and rests at `pause` marks.
class Typewriter {
public:
    // The lines must stay where they are until done().
    void start(std::span<const TextLine> lines, Point corner);
    // One tick's worth.
    void type(Panel& panel, int letters_per_second);
    // All that is left, unless it changes colour so often that a frame could not hold it: call it until done().
    void hurry(Panel& panel);
    // All that is left.
    void finish(Panel& panel);

    [[nodiscard]] bool done() const { return lines_.empty(); }

private:
    void next_line(const Panel& panel);
    void type_piece(Panel& panel);

    std::span<const TextLine> lines_;  // the first is being typed
    TextLine rest_;                    // of that one
    Point pen_;
    int left_ = 0;
    int credit_ = 0;  // in sixtieths of a letter
    int pause_ = 0;
};

}  // namespace cw
