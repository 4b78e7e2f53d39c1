#pragma once

#include "tool/play/explore/prospects.hpp"

namespace cw::tool::explore {

// Some states at one vertex, and perhaps the edge that is then to be taken.
struct Goal {
    VertexId vertex;
    Set states;
    std::optional<EdgeId> last{};
};
// Any one of them will do.
using Goals = std::vector<Goal>;

// The steps from a state with prospects to one without, gathered by their cause: a deed, or walking on one map.
// `may_take` is what `reached` has gone by.
std::vector<Goals> find_dead_ends(Graph& graph, const Spread& reached, const Prospects& prospects,
                                  const Spread::Filter& may_take);

}  // namespace cw::tool::explore
