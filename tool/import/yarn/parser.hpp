// Reads Yarn, version 3. Faults are reported, and what could be read is still given.
#pragma once

#include "tool/import/yarn/syntax.hpp"
#include "tool/support/diagnostics.hpp"

namespace cw::tool::yarn {

Script parse_script(const SourceFile& file, Diagnostics& diagnostics);

// One expression on its own, such as a Tiled property holds.
Expression parse_condition(const Placed<std::string>& text, Diagnostics& diagnostics);

// False after reporting a character that the engine would take for one of its own marks.
bool check_for_control_characters(std::string_view text, Place place, Diagnostics& diagnostics);

}  // namespace cw::tool::yarn
