// Names that fit a table. A World's type runs to thousands of characters, which is also more than a demangler takes.
#pragma once

#include <string>
#include <string_view>

namespace cw::tool::profile {

// From "_ZN2cw5story8Director7advanceEv" to "Director::advance".
std::string short_symbol_name(std::string_view mangled_name);

// The innermost class or namespace, the name, and those template arguments that are plain types: "commit<Panel>".
std::string short_function_name(std::string_view name, std::string_view mangled_name);

// The file with its folder, and the line: "story/director.cpp:67".
std::string short_place(std::string_view file, int line);

}  // namespace cw::tool::profile
