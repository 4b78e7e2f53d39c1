#pragma once

#include <iosfwd>

#include "tool/play/talk/dialogue.hpp"

namespace cw::tool::yarn {

// Prints a dialogue that has been started, and reads the number of each choice, until it or the input ends.
void play_in_terminal(Dialogue& dialogue, std::istream& in, std::ostream& out);

// `Start` if there is one, or else the first node of the first file. NodeId::none if there are no nodes.
NodeId usual_start(const CompiledScripts& scripts, const ScriptSources& sources);

}  // namespace cw::tool::yarn
