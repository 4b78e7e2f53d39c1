#pragma once

#include "tool/play/explore/search.hpp"

namespace cw::tool::explore {

using Outlook = Prospects::Outlook;

// What a search has shown, before it is put into words.
struct Conclusions {
    bool may_end = false;
    bool surely_ends = false;
    std::vector<Goals> dead_ends;
    std::vector<Goals> possible_dead_ends;
    std::vector<VertexId> doubts;  // that matter
    bool is_complete = false;
};

// The search is complete, and `may_end` is set. If the effort runs out, what has been found by then holds.
void conclude(Search& search, Conclusions& found);

}  // namespace cw::tool::explore
