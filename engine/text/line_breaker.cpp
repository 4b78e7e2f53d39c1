#include "engine/text/line_breaker.hpp"

#include <algorithm>
#include <climits>

#include "engine/platform/placement.hpp"
#include "engine/text/glyphs.hpp"

namespace cw {
namespace {

struct LineEnd {
    const char* at = nullptr;
    int width = 0;
    const char* last_colour = nullptr;  // the line's last mark of that kind
};

// Spaces may hang over the end of a line, and one glyph always fits.
CW_IWRAM_CODE LineEnd find_line_end(const format::Font& font, const TextLine& rest, const Caller& caller) {
    const char* const end = rest.text.data() + rest.text.size();
    const int room = rest.width;
    LineEnd here{rest.text.begin()};
    LineEnd best;
    for (int x = 0; here.at != end;) {
        const char byte = *here.at;
        GlyphInText next{ascii_glyph(font, byte), here.at + 1};
        if (next.glyph == nullptr) [[unlikely]] {
            if (byte == '\n') break;
            if (byte == static_cast<char>(format::TextMark::colour)) here.last_colour = here.at;
            if (byte == static_cast<char>(format::TextMark::may_break)) {
                here.at = next.after;
                if (here.width > 0) best = here;
                continue;
            }
            next = other_glyph(font, here.at, end, caller);
            if (next.glyph->advance == 0) {
                here.at = next.after;
                continue;
            }
        }
        const int after = x + next.glyph->advance;
        if (byte == ' ') {
            if (here.width > 0) best = {next.after, here.width, here.last_colour};
        } else {
            if (after > room && x > 0) return best.at != nullptr ? best : here;
            here.width = after;
        }
        x = after;
        here.at = next.after;
    }
    return here;
}

}  // namespace

TextLine LineBreaker::next(Caller caller) {
    const LineEnd end = find_line_end(*font_, rest_, caller);
    const TextLine line{{rest_.text.begin(), end.at}, end.width, rest_.colour, rest_.plain};
    if (end.last_colour != nullptr) {
        std::string_view mark(end.last_colour, end.at);
        rest_.colour = rest_.colour_for_mark(format::take_piece(mark).value);
    }
    rest_.text.remove_prefix(line.text.size());
    if (!done() && rest_.text.front() == '\n') rest_.text.remove_prefix(1);
    return line;
}

void LineBreaker::skip_blank_lines() {
    size_t blank = 0;
    for (size_t at = 0; at < rest_.text.size() && (rest_.text[at] == ' ' || rest_.text[at] == '\n'); ++at) {
        if (rest_.text[at] == '\n' || at + 1 == rest_.text.size()) blank = at + 1;
    }
    rest_.text.remove_prefix(blank);
}

Size measure_text(const format::Font& font, std::string_view text, Caller caller) {
    int width = 0;
    int count = 0;
    for (LineBreaker lines(font, text, INT_MAX); !lines.done(); ++count) {
        width = std::max(width, lines.next(caller).width);
    }
    return {width, font.height_of(count)};
}

}  // namespace cw
