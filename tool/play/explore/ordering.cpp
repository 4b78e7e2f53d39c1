// Variables are tied by how closely the code uses them together. The strongest ties are joined first, into rows.
// Those that the whole game shares would tie everything together, and go before all the rows.
#include <algorithm>
#include <cmath>
#include <ranges>
#include <utility>

#include "tool/play/explore/variables.hpp"

namespace cw::tool::explore {
namespace {

constexpr size_t farthest_tie = 3;
constexpr double weakest_tie_in_a_block = 0.1;
constexpr int half_bits_of_a_block = 14;

using Row = std::vector<std::vector<Variable>>;  // of blocks

class Ties {
public:
    Ties(const Game& game, const Usage& usage, const std::vector<Variable>& variables) : game_(game), usage_(usage) {
        for (const Variable variable : variables) {
            if (usage.is_shared(variable)) {
                shared_.push_back({variable});
            } else {
                row_of_[variable] = rows_.size();
                rows_.push_back({{variable}});
            }
        }
        tie_by_code();
        for (size_t map = 0; map < game.story().levels.size(); ++map) tie_by_map(static_cast<MapId>(map));
    }

    Row order() && {
        std::vector<std::pair<Pair, double>> ties(strengths_.begin(), strengths_.end());
        std::ranges::stable_sort(ties, std::greater(), &std::pair<Pair, double>::second);
        for (const auto& [pair, strength] : ties) join(row_of_[pair.first], row_of_[pair.second], strength);
        for (const Row& row : rows_) shared_.insert(shared_.end(), row.begin(), row.end());
        return std::move(shared_);
    }

private:
    using Pair = std::pair<Variable, Variable>;
    struct Touch {
        Variable variable;
        bool writes;
    };

    void tie(Variable a, Variable b, double strength) {
        if (a != b && row_of_.contains(a) && row_of_.contains(b)) strengths_[std::minmax(a, b)] += strength;
    }

    // A node that goes through all the quests, as a journal does, says little about any two of them.
    void tie_neighbours(const std::vector<Touch>& touches) {
        std::set<Variable> all;
        for (const Touch touch : touches) all.insert(touch.variable);
        for (size_t later = 1; later < touches.size(); ++later) {
            for (size_t apart = 1; apart <= std::min(later, farthest_tie); ++apart) {
                const Touch earlier = touches[later - apart];
                const double strength = touches[later].writes ? 4 : earlier.writes ? 1 : 0.5;
                tie(earlier.variable, touches[later].variable, strength / static_cast<double>(apart * all.size()));
            }
        }
    }

    void tie_by_code() {
        std::vector<Touch> touches;
        uint32_t last = 0;
        for (const auto& [address, effects] : usage_.own_effects()) {
            for (; last < address; last = game_.code_at(last).next) {
                if (game_.begins_node(game_.code_at(last).next) || game_.code_at(last).op == format::Op::stop)
                    tie_neighbours(std::exchange(touches, {}));
            }
            for (const bool writes : {false, true}) {
                for (const Variable variable : writes ? effects.writes : effects.reads) {
                    if (row_of_.contains(variable)) touches.push_back({variable, writes});
                }
            }
        }
        tie_neighbours(touches);
    }

    void tie_to_all(Variable variable, const std::set<Variable>& others, double strength) {
        for (const Variable other : others) tie(variable, other, strength / static_cast<double>(others.size()));
    }

    void tie_by_map(MapId map) {
        const format::Level& level = game_.level(map);
        for (size_t index = 0; index < level.conditions.size(); ++index) {
            const auto when = static_cast<format::When>(index);
            tie_to_all(game_.truth_of(map, when), usage_.effects_from(game_.address_of(map, when)).reads, 4);
        }
        for (uint8_t index = 0; const format::Actor& actor : level.actors) {
            const auto own = static_cast<ActorIndex>(index++);
            const Variable standing = game_.standing_of(map, own);
            tie(standing, game_.thread_of(map, own), 4);
            if (actor.when != format::When::always) tie(standing, game_.truth_of(map, actor.when), 4);
            for (const NodeId node : {actor.talk, actor.notice, actor.script}) {
                if (node != NodeId::none) tie_to_all(standing, usage_.effects_from(game_.address_of(node)).writes, 0.5);
            }
        }
    }

    void join(size_t one, size_t other, double strength) {
        if (one == other) return;
        if (rows_[one].size() < rows_[other].size()) std::swap(one, other);
        Row& row = rows_[one];
        const Row added = std::exchange(rows_[other], {});
        for (const Variable variable : std::views::join(added)) row_of_[variable] = one;
        if (row.size() == 1 && strength >= weakest_tie_in_a_block &&
            half_bits_in(row[0]) + half_bits_in(added[0]) <= half_bits_of_a_block) {
            row[0].insert(row[0].end(), added[0].begin(), added[0].end());
        } else {
            row.insert(row.end(), added.begin(), added.end());
        }
    }

    // A guess. Most actors are never moved.
    int half_bits_in(const std::vector<Variable>& block) const {
        int bits = 0;
        for (const Variable variable : block)
            bits += game_.is_local(variable) ? 1 : 2 * std::ilogb(std::min(usage_[variable].largest, 1e6F) + 1);
        return bits;
    }

    const Game& game_;
    const Usage& usage_;
    Row shared_;
    std::vector<Row> rows_;
    std::map<Variable, size_t> row_of_;
    std::map<Pair, double> strengths_;
};

}  // namespace

std::vector<std::vector<Variable>> in_good_order(const Game& game, const Usage& usage,
                                                 const std::vector<Variable>& variables) {
    return Ties(game, usage, variables).order();
}

}  // namespace cw::tool::explore
