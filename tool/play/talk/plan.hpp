// Yarn Spinner's test plans: what a script should say, and what to answer.
#pragma once

#include <string>
#include <vector>

#include "tool/play/talk/dialogue.hpp"

namespace cw::tool::yarn {

struct PlanStep {
    enum class Kind { line, option, command, stop, select, set, saliency, node, new_run };

    Kind kind{};
    Place place;
    std::optional<std::string> text;  // a line has none if any will do; for the others it may be a name
    Value value;
    size_t number = 0;  // of an option, from 1, or of a format::Saliency
    bool is_disabled = false;
};

std::vector<PlanStep> read_plan(const SourceFile& file, Diagnostics& diagnostics);

// Each run begins at `start`. Reports the first step that the dialogue does not follow.
void check_plan(const std::vector<PlanStep>& plan, Dialogue& dialogue, NodeId start, Diagnostics& diagnostics);

}  // namespace cw::tool::yarn
