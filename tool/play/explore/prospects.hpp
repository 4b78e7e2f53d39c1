#pragma once

#include "tool/play/explore/sweep.hpp"

namespace cw::tool::explore {

// Of the states that were reached, those from which the game can be brought to a stop, by an ending or a crash.
class Prospects final : public Sweep {
public:
    enum class Outlook : uint8_t {
        sure,     // however each doubt falls
        likely,   // if doubts fall well, but for what the search cannot follow
        hopeful,  // if that leads to an ending too
        // As `sure`, but a change that can never be undone counts as a stop. That is far cheaper where a stop needs
        // many quests, and if all states have these prospects then they have sure ones, since such changes run out.
        onward,
    };

    // Where a stop needs so many of the quests, the sets on the way stay small only if each quest is gone through to
    // its end before the next. That costs a walk round the world for each.
    enum class Pace : bool { all_at_once, block_by_block };

    Prospects(Graph& graph, const Spread& reached, Outlook outlook, Pace pace);

    bool lacks_any_at(VertexId id) const { return at(id) != reached_.at(id); }
    // Elsewhere a state may be that of a choice which is about to be refused.
    bool is_committed(VertexId id) const;
    bool are_everywhere() const;

private:
    // What may have happened between a room and a vertex.
    struct Past {
        std::set<uint32_t> blocks;  // that have changed, but for those that much of the game shares
        std::set<VertexId> rooms;   // from which it is reached with no such change; two are enough
        bool operator==(const Past&) const = default;
    };

    void start_at_lasting_changes();
    Past past_after(EdgeId id) const;
    void find_pasts();
    void run_block_by_block();
    bool is_due(EdgeId id) const override;
    const std::vector<EdgeId>& edges_at(VertexId id) override { return graph()[id].in; }
    void carry(EdgeId id) override;
    bool may_make_room() override { return true; }

    const Spread& reached_;
    Outlook outlook_;

    std::vector<Past> pasts_;                  // by VertexId
    std::optional<std::vector<bool>> is_due_;  // by EdgeId; with none, all are
    std::set<VertexId> changing_for_good_;
};

}  // namespace cw::tool::explore
