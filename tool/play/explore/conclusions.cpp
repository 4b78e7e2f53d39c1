#include "tool/play/explore/conclusions.hpp"

#include <algorithm>

namespace cw::tool::explore {
namespace {

// Whether it matters to any of these states which of the guesses is right.
bool splits_prospects(Search& search, VertexId id, Set at_risk) {
    Graph& graph = search.graph();
    const Prospects& sure = search.prospects(Outlook::sure);
    const Prospects& hopeful = search.prospects(Outlook::hopeful);
    const Set unsure = graph.sets().intersect(hopeful.at(id), at_risk);
    return std::ranges::any_of(graph[id].out, [&](EdgeId edge) {
        const VertexId to = graph[edge].to;
        return graph[to].ends_in(Task::Kind::uncharted) || graph.sets().intersect(unsure, sure.at(to)) != Set::empty ||
               graph.sets().subtract(unsure, hopeful.at(to)) != Set::empty;
    });
}

}  // namespace

void conclude(Search& search, Conclusions& found) {
    const bool leaves_the_chart = !search.reached_ends(search.reached(), Task::Kind::uncharted).empty();
    if (!found.may_end && !leaves_the_chart) return;
    const Prospects& onward = search.prospects(Outlook::onward);
    const bool is_all_well = onward.are_everywhere();
    // These are dead ends too, if later ones than need be. They stand if the effort runs out.
    if (!is_all_well && !search.has_doubts()) found.dead_ends = search.dead_ends(search.reached(), onward);
    const Prospects& sure = is_all_well ? onward : search.prospects(Outlook::sure);
    const bool starts_well = sure.at(VertexId::beginning) != Set::empty;
    found.surely_ends = (starts_well && search.reached_ends(search.reached(), Task::Kind::crash).empty()) ||
                        !search.reached_ends(search.surely_reached(), Task::Kind::ending).empty();
    const std::vector<Goals> risks = search.dead_ends(search.reached(), sure);
    if (!search.has_doubts()) found.dead_ends = risks;
    if (!search.has_doubts() || (starts_well && risks.empty() && !leaves_the_chart && found.surely_ends)) return;
    found.dead_ends = search.dead_ends(search.surely_reached(), search.prospects(Outlook::hopeful));
    found.possible_dead_ends = search.dead_ends(search.reached(), search.prospects(Outlook::likely));
    const std::vector<VertexId> all = search.doubts();
    Spread at_risk(search.graph(), [](const Edge& edge) { return !edge.is_deed(); });
    for (const VertexId id : search.vertices_where([](const Vertex& /*vertex*/) { return true; })) {
        if (sure.is_committed(id) && sure.lacks_any_at(id))
            at_risk.start_at(id, search.graph().sets().subtract(search.reached().at(id), sure.at(id)));
    }
    at_risk.run_to_the_end();
    std::ranges::copy_if(all, std::back_inserter(found.doubts),
                         [&](VertexId id) { return splits_prospects(search, id, at_risk.at(id)); });
    if (found.doubts.empty() && found.possible_dead_ends.size() != found.dead_ends.size()) found.doubts = all;
    if (found.doubts.empty() && found.dead_ends.empty()) found.doubts = all;
    // With nothing worse to show, where prospects that were sure cease to be.
    if (starts_well && found.possible_dead_ends.size() == found.dead_ends.size() && !found.doubts.empty() &&
        !leaves_the_chart)
        found.possible_dead_ends = risks;
}

}  // namespace cw::tool::explore
