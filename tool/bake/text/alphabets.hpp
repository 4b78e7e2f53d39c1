#pragma once

#include "engine/format/program.hpp"
#include "tool/support/diagnostics.hpp"

namespace cw::tool {

// Reports each language whose alphabet the screen of <<ask_name>> cannot show.
void check_alphabets(const format::Program& program, Place setting, Diagnostics& diagnostics);

}  // namespace cw::tool
