// The variables that the search keeps: their levels in a State, and a number for each value that they take.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "tool/play/explore/state_sets.hpp"
#include "tool/play/explore/usage.hpp"
#include "tool/play/explore/value.hpp"

namespace cw::tool::explore {

struct Precision {
    // A counter is told apart up to the largest number that it meets in the scripts, times this.
    // An item that is only for sale is not counted at all until it is among them.
    std::map<Variable, float> scales;
    bool keeps_unread = false;  // only of use to check the search
};

class Variables {
public:
    Variables(const Game& game, const Usage& usage, const Precision& precision);

    bool keeps(Variable variable) const { return levels_[index_of(variable)] != no_level; }
    Level level_of(Variable variable) const { return levels_[index_of(variable)]; }
    Variable at(Level level) const { return kept_[level].variable; }
    bool is_local(Level level) const { return game_.is_local(at(level)); }
    bool is_shared(Level level) const { return usage_.is_shared(at(level)); }
    size_t level_count() const { return kept_.size(); }
    const std::vector<size_t>& block_sizes() const { return block_sizes_; }

    // Its first value is 0. A number past what is told apart becomes a range.
    ValueId id_of(Variable variable, Value value);
    const Value& value(Level level, ValueId id) const { return kept_[level].values[id]; }
    size_t value_count(Level level) const { return kept_[level].values.size(); }

    Value text_value(std::string_view text);
    const std::string& text(const Value& value) const { return texts_[value.text]; }

    // Whether an actor's background script does anything that the search keeps.
    bool matters(const format::Actor& actor) const;

private:
    static constexpr Level no_level = UINT32_MAX;

    struct Kept {
        Variable variable;
        float horizon = endless;  // from here on a number is only "so many or more"
        float limit = endless;
        std::vector<Value> values{};
        std::map<Value, ValueId> ids{};
    };

    std::vector<Variable> choose(const Precision& precision) const;
    void choose_local(MapId map, std::vector<Variable>& chosen) const;
    Value first_value_of(Variable variable);

    const Game& game_;
    const Usage& usage_;
    std::vector<Level> levels_;
    std::vector<Kept> kept_;
    std::vector<size_t> block_sizes_;
    std::vector<std::string> texts_;
    std::map<std::string, uint32_t, std::less<>> text_ids_;
};

// Puts side by side what is used together, since sets stay small only if what depends on each other is near.
// It gives them block by block.
std::vector<std::vector<Variable>> in_good_order(const Game& game, const Usage& usage,
                                                 const std::vector<Variable>& variables);

enum class Membership : uint8_t { never, member, former };

}  // namespace cw::tool::explore
