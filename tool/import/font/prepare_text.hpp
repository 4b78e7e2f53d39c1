#pragma once

#include <string>
#include <string_view>

namespace cw::tool {

// Joins accents to their letters (NFC), and turns tabs and other control characters into spaces.
std::string compose_text(std::string_view plain);

// Makes an author's words ready for the screen: composes them, and puts a `may_break` mark wherever a line may break
// without a space. The marks already in the text stay. Threads may call it.
std::string prepare_text(std::string_view marked);

// The words alone.
std::string without_marks(std::string_view marked);

}  // namespace cw::tool
