// From the text of a line, as Line::text and translations hold it, to the pieces that the engine shows.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "tool/support/diagnostics.hpp"

namespace cw::tool::yarn {

struct Piece {
    enum class Kind { text, value, select, plural, ordinal };
    struct Variant {
        std::string key;
        std::vector<Piece> pieces;
    };

    Kind kind = Kind::text;
    std::string text;  // marked text
    size_t value = 0;  // which of the line's values
    std::vector<Variant> variants;
};

struct Wording {
    std::vector<Piece> speaker;
    std::vector<Piece> text;
};

enum class Speaker {
    none,
    if_any,    // whatever stands before the first colon
    expected,  // the original has one, so a full-width colon counts too
};

// Faults are reported at `place`, and at the very spot if the text stands there as it is.
Wording parse_markup(std::string_view text, size_t value_count, Speaker speaker, Place place, Diagnostics& diagnostics);

// Without marks, and with {0} for the first value.
std::string plain_text(const std::vector<Piece>& pieces);

}  // namespace cw::tool::yarn
