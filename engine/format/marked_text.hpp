// Text on its way to the screen is UTF-8, in which a few control bytes carry what the tool has worked out. Plain text
// is valid too: a line may always break at a space, and must at '\n'.
#pragma once

#include <cstdint>

namespace cw::format {

enum class TextMark : char {
    may_break = 1,  // a line may break here, though there is no space
    colour = 2,     // followed by one TextColour
    pause = 3,      // followed by one byte, 1 to 127: frames that typing rests
};

// No value is 0 or above 127, so that marked text stays valid UTF-8.
enum class TextColour : uint8_t { normal = 1, red, green, blue, yellow, purple, grey };

}  // namespace cw::format
