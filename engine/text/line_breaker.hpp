#pragma once

#include <string_view>

#include "engine/core/geometry.hpp"
#include "engine/core/panic.hpp"
#include "engine/format/marked_text.hpp"
#include "engine/format/text_style.hpp"
#include "engine/platform/placement.hpp"

namespace cw {

struct TextLine {
    std::string_view text;  // marked, and without the spaces or the '\n' at which it broke
    int width = 0;
    format::TextColour colour{};  // at its start
};

// Cuts marked text into lines: at '\n', else at the last space or `may_break` mark that fits, else within the word.
class LineBreaker {
public:
    LineBreaker() = default;
    LineBreaker(const format::Font& font, std::string_view text, int width,
                format::TextColour colour = format::TextColour::normal)
        : font_(&font), rest_(text), width_(width), plain_(colour), colour_(colour) {}

    [[nodiscard]] bool done() const { return rest_.empty(); }
    TextLine next(Caller caller = {});

private:
    const format::Font* font_ = nullptr;
    std::string_view rest_;
    int width_ = 0;
    format::TextColour plain_{};
    format::TextColour colour_{};
};

// The room that Panel::print needs for a text.
Size measure_text(const format::Font& font, std::string_view text, Caller caller = {});

}  // namespace cw
