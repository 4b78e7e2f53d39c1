#pragma once

#include <string>
#include <string_view>

namespace cw::tool {

// Makes an author's words ready for the screen: joins accents to their letters (NFC), turns tabs into spaces, and puts
// a `may_break` mark wherever a line may break without a space. The text is UTF-8, and the marks already in it stay.
// Threads may call it.
std::string prepare_text(std::string_view marked);

}  // namespace cw::tool
