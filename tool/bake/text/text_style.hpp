#pragma once

#include <span>
#include <string_view>

#include "engine/format/text_style.hpp"
#include "tool/bake/record_writer.hpp"
#include "tool/project/text_settings.hpp"
#include "tool/support/diagnostics.hpp"

namespace cw::tool {

// A marked text that the game can show, and the line where the author wrote it.
using ShownText = Placed<std::string_view>;

// Bakes the glyphs that the texts need, besides printable ASCII and the settings' own characters. A character that no
// font has is an error at the first text that uses it. After any error the result is empty.
Baked<format::TextStyle> bake_text_style(const TextSettings& settings, std::span<const ShownText> texts,
                                         Diagnostics& diagnostics);

}  // namespace cw::tool
