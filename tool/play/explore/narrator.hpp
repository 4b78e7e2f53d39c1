// Puts what a search has found into the author's names, with the places where they wrote them.
#pragma once

#include "tool/play/explore/explore.hpp"
#include "tool/play/explore/search.hpp"

namespace cw::tool::explore {

class Narrator {
public:
    Narrator(const Rules& rules, const Graph& graph) : game_(rules.game()), rules_(rules), graph_(graph) {}

    Remark remark_on(const Deed& deed) const;
    // The same, with its map if it is of one.
    Remark cause_of(const Deed& deed) const;
    Fault fault_at_the_end_of(const Way& way) const;
    std::vector<Remark> doubts(const std::vector<VertexId>& vertices) const;
    Remark too_large() const;
    std::vector<std::string> assumptions() const;
    void list_unreached(Findings& findings) const;

private:
    Remark actor(MapId map, uint32_t index) const;
    Remark zone(MapId map, uint32_t index) const;
    Remark remark_on_the_party(const Deed& deed) const;
    Remark code(uint32_t address) const;
    Remark remark_on(const Vertex& doubtful) const;
    std::string name_of(Variable variable) const;
    std::string text_of(Level level, ValueId value) const;
    std::vector<std::string> changes_after(const Trail& trail) const;

    const Game& game_;
    const Rules& rules_;
    const Graph& graph_;
};

}  // namespace cw::tool::explore
