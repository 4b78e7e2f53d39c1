#pragma once

#include <string_view>

#include "engine/core/geometry.hpp"
#include "engine/core/panic.hpp"
#include "engine/format/marked_text.hpp"
#include "engine/format/text_style.hpp"

namespace cw {

struct TextLine {
    std::string_view text;        // marked, and without the '\n' that ended it
    int width = 0;                // without the spaces at its end
    format::TextColour colour{};  // at its start
    format::TextColour plain{};   // what the mark `normal` goes back to

    [[nodiscard]] format::TextColour colour_for_mark(int value) const {
        const bool is_other = value > static_cast<int>(format::TextColour::normal) && value <= format::text_colours;
        return is_other ? static_cast<format::TextColour>(value) : plain;
    }
};

// Cuts marked text into lines: at '\n', else at the last space or `may_break` mark that fits, else within the word.
class LineBreaker {
public:
    LineBreaker() = default;
    LineBreaker(const format::Font& font, std::string_view text, int width,
                format::TextColour colour = format::TextColour::normal)
        : font_(&font), rest_{text, width, colour, colour} {}

    [[nodiscard]] bool done() const { return rest_.text.empty(); }
    TextLine next(Caller caller = {});
    void skip_blank_lines();
    // For the lines that are yet to come.
    void narrow_by(int pixels) { rest_.width -= pixels; }

private:
    const format::Font* font_ = nullptr;
    TextLine rest_;  // with the width to fill
};

// The room that Panel::print needs for a text.
Size measure_text(const format::Font& font, std::string_view text, Caller caller = {});

}  // namespace cw
