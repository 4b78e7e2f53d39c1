#pragma once

#include <string_view>

// Defines a function `name()` that gives the bytes of a built-in file: CW_EMBEDDED(font_bdf) is tool/assets/font.bdf.
// Use it once a file, outside any unnamed namespace.
#define CW_EMBEDDED(name)                                                   \
    extern "C" const char cw_embedded_##name[], cw_embedded_##name##_end[]; \
    inline std::string_view name() { return {cw_embedded_##name, cw_embedded_##name##_end}; }
