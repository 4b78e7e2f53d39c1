// The engine's own words in the languages that come with the tool: tool/assets/words.csv.
#pragma once

#include <optional>
#include <string_view>

#include "tool/project/script/host.hpp"

namespace cw::tool::yarn {

// What a word is in a language whose file leaves it out. Nothing if it would then be in another language: the engine's
// in English, or the author's in that of the scripts.
std::optional<std::string_view> stock_text(const Word& word, std::string_view language,
                                           std::string_view language_of_scripts);

}  // namespace cw::tool::yarn
