#include "tool/play/explore/state_sets.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace cw::tool::explore {
namespace {

constexpr size_t first_table_size = 1 << 12;
constexpr size_t most_remembered = 1 << 20;

uint64_t pair_key(Set set, uint32_t other) { return uint64_t{static_cast<uint32_t>(set)} << 32 | other; }

uint64_t stirred(uint64_t hash, uint64_t word) {
    hash = (hash ^ word) * 0x9E37'79B9'7F4A'7C15;
    return hash ^ hash >> 29;
}

}  // namespace

StateSets::StateSets(std::span<const size_t> block_sizes, Effort& effort)
    : effort_(effort), nodes_(2), table_(first_table_size), remembered_(first_table_size) {
    for (const size_t size : block_sizes) {
        blocks_.emplace_back(static_cast<Level>(block_of_.size()), size);
        block_of_.insert(block_of_.end(), size, static_cast<uint32_t>(blocks_.size() - 1));
    }
}

StateSets::Branches StateSets::branches(Set set, Level level) const {
    const Node& own = node(set);
    const bool is_passed_over = own.level != level;
    return {&arcs_, own.first_arc, is_passed_over ? 1 : own.arc_count, set, is_passed_over};
}

Set StateSets::rest_of(Set set, Level level, ValueId value) const {
    if (node(set).level != level) return value == 0 ? set : Set::empty;
    const std::span<const Arc> arcs = arcs_of(set);
    const auto found = std::ranges::lower_bound(arcs, value, {}, &Arc::value);
    return found != arcs.end() && found->value == value ? found->rest : Set::empty;
}

uint32_t StateSets::hash_of(Level level, std::span<const Arc> arcs) {
    uint64_t mixed = level;
    for (const Arc arc : arcs) mixed = stirred(mixed, pair_key(arc.rest, arc.value));
    return static_cast<uint32_t>(mixed);
}

Set StateSets::make(Level level, size_t first) {
    const std::span<const Arc> arcs = std::span(open_arcs_).subspan(first);
    const auto close = [&](Set set) {
        open_arcs_.resize(first);
        return set;
    };
    if (arcs.empty()) return Set::empty;
    if (arcs.size() == 1 && arcs[0].value == 0) return close(arcs[0].rest);
    effort_.spend(1 + arcs.size() / 4);
    const uint32_t hash = hash_of(level, arcs);
    size_t slot = hash & (table_.size() - 1);
    for (; table_[slot] != 0; slot = (slot + 1) & (table_.size() - 1)) {
        const auto other = static_cast<Set>(table_[slot] >> 32);
        if (static_cast<uint32_t>(table_[slot]) == hash && node(other).level == level &&
            std::ranges::equal(arcs_of(other), arcs)) {
            return close(other);
        }
    }
    effort_.hold(bytes_of_a_node + arcs.size_bytes());
    const auto made = static_cast<Set>(nodes_.size());
    nodes_.push_back({level, static_cast<uint32_t>(arcs_.size()), static_cast<uint32_t>(arcs.size())});
    arcs_.insert(arcs_.end(), arcs.begin(), arcs.end());
    table_[slot] = pair_key(made, hash);
    if (3 * nodes_.size() > 2 * table_.size()) grow();
    return close(made);
}

Set StateSets::remake(Set like, Level level, size_t first) {
    if (node(like).level != level || !std::ranges::equal(arcs_of(like), std::span(open_arcs_).subspan(first)))
        return make(level, first);
    effort_.spend(1);
    open_arcs_.resize(first);
    return like;
}

void StateSets::enter_in_table(uint64_t entry) {
    size_t slot = static_cast<uint32_t>(entry) & (table_.size() - 1);
    while (table_[slot] != 0) slot = (slot + 1) & (table_.size() - 1);
    table_[slot] = entry;
}

void StateSets::grow() {
    for (const uint64_t entry : std::exchange(table_, Large<uint64_t>(2 * table_.size()))) {
        if (entry != 0) enter_in_table(entry);
    }
    if (remembered_.size() < most_remembered) remembered_.assign(table_.size(), {});
}

StateSets::Remembered& StateSets::memory_of(Operation operation, Set a, Set b) {
    const uint64_t hash = stirred(stirred(0, static_cast<uint64_t>(operation)), pair_key(a, static_cast<uint32_t>(b)));
    return remembered_[(hash >> 16) & (remembered_.size() - 1)];
}

Set StateSets::of(const State& state) {
    Set set = Set::all_zeros;
    for (auto block = static_cast<uint32_t>(blocks_.size()); block-- > 0;) {
        add_arc(blocks_[block].add(blocks_[block].part_of(state)), set);
        set = make(block, open_arcs_.size() - 1);
    }
    return set;
}

Set StateSets::combine(Operation operation, Set a, Set b) {
    if (operation != Operation::subtract && a > b) std::swap(a, b);
    if (a == b) return operation == Operation::subtract ? Set::empty : a;
    if (a == Set::empty) return operation == Operation::unite ? b : a;
    if (b == Set::empty) return a;
    if (const Remembered& old = memory_of(operation, a, b); old.operation == operation && old.a == a && old.b == b)
        return old.result;

    effort_.spend(1);
    const Level level = std::min(node(a).level, node(b).level);
    const Branches left = branches(a, level);
    const Branches right = branches(b, level);
    const size_t first = open_arcs_.size();
    bool is_a = true;
    bool is_b = true;
    for (uint32_t i = 0, j = 0; i < left.count || j < right.count;) {
        const ValueId value =
            std::min(i < left.count ? left[i].value : UINT32_MAX, j < right.count ? right[j].value : UINT32_MAX);
        const Set of_a = i < left.count && left[i].value == value ? left[i++].rest : Set::empty;
        const Set of_b = j < right.count && right[j].value == value ? right[j++].rest : Set::empty;
        const Set rest = combine(operation, of_a, of_b);
        is_a = is_a && rest == of_a;
        is_b = is_b && rest == of_b;
        add_arc(value, rest);
    }
    if (is_a || is_b) open_arcs_.resize(first);
    const Set result = is_a ? a : is_b ? b : make(level, first);
    memory_of(operation, a, b) = {operation, a, b, result};
    return result;
}

ChangesId StateSets::add_changes(Level level, const std::vector<Change>& changes) {
    effort_.spend(1 + changes.size() / 4);
    const auto [entry, is_new] = changes_ids_.try_emplace({level, changes}, static_cast<ChangesId>(changes_.size()));
    if (is_new) {
        changes_.push_back({block_of_[level], &entry->first});
        effort_.hold(std::span(changes).size_bytes());
    }
    return entry->second;
}

Set StateSets::after(Set set, ChangesId changes) {
    const uint64_t key = pair_key(set, static_cast<uint32_t>(changes));
    if (const auto known = known_after_.find(key); known != known_after_.end()) return known->second;
    ++visit_;
    const Set result = change(set, changes_[static_cast<size_t>(changes)]);
    return known_after_[key] = result;
}

// Block::no_id if the changes are closed to it.
uint32_t StateSets::changed(BlockChanges& changes, uint32_t combination) {
    constexpr uint32_t not_known = Block::no_id - 1;
    Block& block = blocks_[changes.block];
    if (combination >= changes.known.size()) {
        effort_.hold(sizeof(uint32_t) * (block.count() - changes.known.size()));
        changes.known.resize(block.count(), not_known);
    }
    uint32_t& known = changes.known[combination];
    if (known != not_known) return known;
    effort_.spend(1);
    const auto& [level, list] = *changes.of_level;
    State values = block[combination];
    ValueId& value = values[level - block.first()];
    const auto found = std::ranges::lower_bound(list, value, {}, &Change::from);
    if (found == list.end() || found->from != value) return known = Block::no_id;
    value = found->to;
    return known = block.add(std::move(values));
}

Set StateSets::change(Set set, BlockChanges& changes) {
    if (node(set).visit == visit_) return node(set).result;
    const Level level = node(set).level;
    Set result = set;
    if (level >= changes.block) {
        result = change_here(set, changes);
    } else {
        const Branches all = branches(set, level);
        const size_t first = open_arcs_.size();
        for (uint32_t index = 0; index < all.count; ++index)
            add_arc(all[index].value, change(all[index].rest, changes));
        result = remake(set, level, first);
    }
    node(set).visit = visit_;
    return node(set).result = result;
}

Set StateSets::change_here(Set set, BlockChanges& changes) {
    const Branches all = branches(set, changes.block);
    const size_t first = open_arcs_.size();
    for (uint32_t index = 0; index < all.count; ++index) {
        if (const uint32_t value = changed(changes, all[index].value); value != Block::no_id)
            add_arc(value, all[index].rest);
    }
    std::ranges::sort(std::span(open_arcs_).subspan(first), {}, &Arc::value);
    size_t end = first;
    for (size_t index = first; index < open_arcs_.size(); ++index) {
        const Arc arc = open_arcs_[index];
        if (end > first && open_arcs_[end - 1].value == arc.value) {
            const Set both = unite(open_arcs_[end - 1].rest, arc.rest);
            open_arcs_[end - 1].rest = both;
        } else {
            open_arcs_[end++] = arc;
        }
    }
    open_arcs_.resize(end);
    return make(changes.block, first);
}

Set StateSets::before(Set set, ChangesId changes, Set within) {
    if (set == Set::empty || within == Set::empty) return Set::empty;
    const auto operation =
        static_cast<Operation>(static_cast<uint32_t>(Operation::first_before) + static_cast<uint32_t>(changes));
    if (const Remembered& old = memory_of(operation, set, within);
        old.operation == operation && old.a == set && old.b == within) {
        return old.result;
    }
    effort_.spend(1);
    BlockChanges& list = changes_[static_cast<size_t>(changes)];
    const Level level = std::min({node(set).level, node(within).level, list.block});
    const Branches all = branches(within, level);
    const size_t first = open_arcs_.size();
    for (uint32_t index = 0; index < all.count; ++index) {
        const auto [value, rest] = all[index];
        if (level != list.block) {
            add_arc(value, before(rest_of(set, level, value), changes, rest));
        } else if (const uint32_t later = changed(list, value); later != Block::no_id) {
            add_arc(value, intersect(rest_of(set, level, later), rest));
        }
    }
    const Set result = remake(within, level, first);
    memory_of(operation, set, within) = {operation, set, within, result};
    return result;
}

std::vector<ValueId> StateSets::values_at(Set set, Level level) {
    const uint64_t key = pair_key(set, level);
    if (const auto known = known_values_.find(key); known != known_values_.end()) return known->second;
    std::vector<bool> found;
    ++visit_;
    gather_values(set, block_of_[level], found);
    const Block& block = blocks_[block_of_[level]];
    std::set<ValueId> different;
    for (uint32_t combination = 0; combination < found.size(); ++combination) {
        if (found[combination]) different.insert(block[combination][level - block.first()]);
    }
    const std::vector<ValueId> values(different.begin(), different.end());
    effort_.hold(std::span(values).size_bytes());
    return known_values_[key] = values;
}

void StateSets::gather_values(Set set, Level level, std::vector<bool>& found) {
    if (set == Set::empty || node(set).visit == visit_) return;
    node(set).visit = visit_;
    const Branches all = branches(set, std::min(level, node(set).level));
    effort_.spend(1 + all.count / 8);
    for (uint32_t index = 0; index < all.count; ++index) {
        if (node(set).level < level) {
            gather_values(all[index].rest, level, found);
            continue;
        }
        if (all[index].value >= found.size()) found.resize(all[index].value + 1);
        found[all[index].value] = true;
    }
}

}  // namespace cw::tool::explore
