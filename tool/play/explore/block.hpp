// A few variables that belong together share one level of a diagram, whose values number their combinations. That
// takes several times fewer nodes.
#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <span>
#include <vector>

namespace cw::tool::explore {

using Level = uint32_t;  // of a variable
using ValueId = uint32_t;
using State = std::vector<ValueId>;  // by Level

class Block {
public:
    static constexpr uint32_t no_id = UINT32_MAX;

    // The combination of all zeros is 0.
    Block(Level first, size_t size) : first_(first), size_(size) { add(State(size)); }

    Level first() const { return first_; }
    size_t count() const { return combinations_.size(); }
    const State& operator[](uint32_t id) const { return *combinations_[id]; }

    State part_of(const State& state) const {
        const auto part = std::span(state).subspan(first_, size_);
        return {part.begin(), part.end()};
    }
    uint32_t add(State combination) {
        const auto [entry, is_new] = ids_.try_emplace(std::move(combination), static_cast<uint32_t>(count()));
        if (is_new) combinations_.push_back(&entry->first);
        return entry->second;
    }
    uint32_t find_in(const State& state) const {
        const auto found = ids_.find(std::span(state).subspan(first_, size_));
        return found != ids_.end() ? found->second : no_id;
    }

private:
    struct Order {
        using is_transparent = void;  // NOLINT(readability-identifier-naming): the library's
        bool operator()(std::span<const ValueId> a, std::span<const ValueId> b) const {
            return std::lexicographical_compare(a.begin(), a.end(), b.begin(), b.end());
        }
    };

    Level first_;
    size_t size_;
    std::map<State, uint32_t, Order> ids_;
    std::vector<const State*> combinations_;
};

}  // namespace cw::tool::explore
