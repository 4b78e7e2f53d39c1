// Sets of states, as decision diagrams that share their parts.
//
// A state gives each variable a small number. A set is a node that branches on one Block and leads to sets over the
// later ones; a block that is passed over is 0. Each set exists once, so equal sets have one id. What does not depend
// on each other is therefore stored side by side and not multiplied out: 40 quests of 3 stages take about 40 nodes, not
// 3^40.
#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <span>
#include <unordered_map>
#include <vector>

#include "tool/play/explore/block.hpp"
#include "tool/play/explore/effort.hpp"
#include "tool/play/explore/large.hpp"

namespace cw::tool::explore {

enum class Set : uint32_t { empty, all_zeros };

// What a step does to one level. It is closed to the values that it does not list.
struct Change {
    ValueId from;
    ValueId to;
    auto operator<=>(const Change&) const = default;
};
enum class ChangesId : uint32_t { none = UINT32_MAX };

// All that makes a set spends effort.
class StateSets {
public:
    // The blocks take the levels in turn.
    StateSets(std::span<const size_t> block_sizes, Effort& effort);

    uint32_t block_of(Level level) const { return block_of_[level]; }

    Set of(const State& state);
    Set unite(Set a, Set b) { return combine(Operation::unite, a, b); }
    Set intersect(Set a, Set b) { return combine(Operation::intersect, a, b); }
    Set subtract(Set a, Set b) { return combine(Operation::subtract, a, b); }

    // They are in order.
    ChangesId add_changes(Level level, const std::vector<Change>& changes);
    Set after(Set set, ChangesId changes);
    // The states of `within` that the changes take into `set`.
    Set before(Set set, ChangesId changes, Set within);

    // Forgets the sets that were made since then, but for the kept ones, which get new ids.
    enum class Moment : uint32_t {};
    Moment now() const { return static_cast<Moment>(nodes_.size()); }
    size_t bytes_since(Moment moment) const;
    void forget_since(Moment moment, std::initializer_list<std::vector<Set>*> kept = {});

    std::vector<ValueId> values_at(Set set, Level level);
    bool contains(Set set, const State& state) const;
    double count(std::span<const Set> sets) const;
    using Cost = std::function<int64_t(Level, ValueId)>;
    State cheapest(Set set, const Cost& cost) const;

private:
    enum class Operation : uint32_t { unite, intersect, subtract, first_before };
    static constexpr size_t bytes_of_a_node = 44;  // with its share of the table
    static constexpr Level no_level = UINT32_MAX;

    struct Arc {
        ValueId value;
        Set rest;
        bool operator==(const Arc&) const = default;
    };
    struct Node {
        Level level = no_level;
        uint32_t first_arc = 0;
        uint32_t arc_count = 0;
        uint32_t visit = 0;  // the last walk that came by, and what it made of this node
        Set result{};
    };
    struct Remembered {
        Operation operation{};
        Set a{};
        Set b{};
        Set result{};
    };
    // A set's arcs at a level that it may pass over.
    struct Branches {
        Arc operator[](uint32_t index) const { return is_passed_over ? Arc{0, set} : (*arcs)[first + index]; }

        const Large<Arc>* arcs;
        uint32_t first;
        uint32_t count;
        Set set;
        bool is_passed_over;
    };
    using LevelChanges = std::pair<Level, std::vector<Change>>;
    struct BlockChanges {
        uint32_t block;
        const LevelChanges* of_level;
        std::vector<uint32_t> known{};  // by combination, as far as they have been asked for
    };

    Node& node(Set set) { return nodes_[static_cast<size_t>(set)]; }
    const Node& node(Set set) const { return nodes_[static_cast<size_t>(set)]; }
    std::span<const Arc> arcs_of(Set set) const { return {arcs_.data() + node(set).first_arc, node(set).arc_count}; }
    Branches branches(Set set, Level level) const;
    Set rest_of(Set set, Level level, ValueId value) const;

    void add_arc(ValueId value, Set rest) {
        if (rest != Set::empty) open_arcs_.push_back({value, rest});
    }
    // From the open arcs that follow `first`.
    Set make(Level level, size_t first);
    // The same, and quicker if they are those of that set.
    Set remake(Set like, Level level, size_t first);
    static uint32_t hash_of(Level level, std::span<const Arc> arcs);
    void enter_in_table(uint64_t entry);
    void grow();
    Remembered& memory_of(Operation operation, Set a, Set b);

    Set combine(Operation operation, Set a, Set b);
    uint32_t changed(BlockChanges& changes, uint32_t combination);
    Set change(Set set, BlockChanges& changes);
    Set change_here(Set set, BlockChanges& changes);
    void gather_values(Set set, Level level, std::vector<bool>& found);

    Effort& effort_;
    std::deque<Block> blocks_;
    std::vector<uint32_t> block_of_;  // by Level
    Large<Node> nodes_;
    Large<Arc> arcs_;
    std::vector<Arc> open_arcs_;
    Large<uint64_t> table_;  // a hash and a Set in each
    Large<Remembered> remembered_;
    std::map<LevelChanges, ChangesId> changes_ids_;
    std::vector<BlockChanges> changes_;
    std::unordered_map<uint64_t, Set> known_after_;
    std::unordered_map<uint64_t, std::vector<ValueId>> known_values_;
    uint32_t visit_ = 0;
};

}  // namespace cw::tool::explore
