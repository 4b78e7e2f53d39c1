#include "tool/play/explore/player.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "tool/play/explore/hands.hpp"

namespace cw::tool::explore {
namespace {

constexpr int most_attempts = 6;
constexpr int most_new_ways = 150;
constexpr int most_defeats = 12;
constexpr int most_frames = 60 * 60 * 90;

class Player {
public:
    Player(const Game& game, Search& search, const BuiltGame& built, int attempt)
        : game_(game),
          search_(search),
          graph_(search.graph()),
          hands_(game, search.rules(), built, attempt),
          state_(search.variables().level_count()) {}

    Play play() {
        try {
            for (int ways = 0; !follow(way_on()); ++ways) {
                if (ways == most_new_ways)
                    throw scenario::Failure("the game keeps taking another turn than the way needs");
            }
            return {hands_.scenario()};
        } catch (const scenario::Failure& failure) {
            return {.failure = failure.what(), .deed = deed_};
        }
    }

    bool is_out_of_its_depth() const {
        return defeats_ > most_defeats || hands_.game().emulator().frames_run() > most_frames;
    }

private:
    // The kinds of way are tried from the one that is easiest to play.
    std::optional<Trail> way_to(const Goals& goals) {
        using enum Deed::Kind;
        const auto is_playable = [](const Edge& edge) { return edge.deed.kind != lose && edge.deed.kind != spend; };
        const auto is_certain = [&](const Edge& edge) {
            return is_playable(edge) && graph_[edge.from].kind != Vertex::Kind::doubt;
        };
        const auto is_plain = [&](const Edge& edge) {
            return is_certain(edge) && edge.deed.kind != encounter && (edge.deed.kind != drop || edge.deed.detail == 0);
        };
        const auto is_peaceful = [&](const Edge& edge) { return is_plain(edge) && edge.deed.kind != win; };
        const std::array<Spread::Filter, 5> filters{is_peaceful, is_plain, is_certain, is_playable, nullptr};
        for (size_t& kind = ease_; kind < filters.size(); ++kind) {
            if (std::optional<Trail> way = search_.trail_from(at_, state_, goals, filters[kind])) return way;
        }
        return std::nullopt;
    }

    std::vector<EdgeId> way_on() {
        if (std::exchange(wants_training_, false)) {
            Goals encounters;
            for (const EdgeId id : graph_.edges()) {
                const Edge& edge = graph_[id];
                if (edge.deed.kind == Deed::Kind::encounter)
                    encounters.push_back({edge.from, search_.reached().at(edge.from), id});
            }
            const auto is_safe = [](const Edge& edge) { return edge.deed.kind != Deed::Kind::lose; };
            if (const std::optional<Trail> way = search_.trail_from(at_, state_, encounters, is_safe))
                return way->edges;
        }
        const std::optional<Trail> way = way_to(search_.reached_ends(search_.reached(), Task::Kind::ending));
        if (!way) throw scenario::Failure("the ROM's luck has led to where no ending can be reached");
        return way->edges;
    }

    // Gives whether the game has ended. If not, the ROM has left the way.
    bool follow(const std::vector<EdgeId>& edges) {
        std::deque<Deed> deeds;
        bool is_beginning = at_ == VertexId::beginning;
        for (size_t index = 0; index < edges.size(); ++index) {
            const Edge& edge = graph_[edges[index]];
            graph_.take(edges[index], state_);
            at_ = edge.to;
            if (edge.is_deed()) deeds.push_back(edge.deed);
            const bool is_last = index + 1 == edges.size();
            if (!(graph_[at_].point->is_at_rest() || is_last) || (deeds.empty() && !is_beginning)) continue;
            if (!deeds.empty()) deed_ = deeds.front();
            if (std::exchange(is_beginning, false)) {
                hands_.begin(std::exchange(deeds, {}));
            } else if (is_last && deeds.back().kind == Deed::Kind::encounter) {
                hands_.train(deeds.back());
            } else {
                hands_.perform(std::exchange(deeds, {}));
            }
            if (hands_.game().state().ended) return true;
            const bool is_in_the_room = catch_up();
            if (note_defeat() || !is_in_the_room || !is_open(std::span(edges).subspan(index + 1))) return false;
        }
        return false;
    }

    bool is_open(std::span<const EdgeId> edges) const {
        State state = state_;
        return std::ranges::all_of(edges, [&](EdgeId edge) { return graph_.take(edge, state); });
    }

    bool note_defeat() {
        const std::optional<Deed> defeat = hands_.take_defeat();
        if (defeat) {
            deed_ = defeat;
            wants_training_ = ++defeats_ % 2 == 0;
            hands_.dress();
        }
        if (defeats_ > most_defeats) {
            throw scenario::Failure(
                fmt::format("the battle {} was lost {} times",
                            scenario::in_quotes(game_.project().rpg.battles.names.names()[deed_->subject]), defeats_));
        }
        if (is_out_of_its_depth()) throw scenario::Failure("it takes more than an hour and a half");
        return defeat.has_value();
    }

    // Takes the state that is most like the ROM's. Gives whether that is in the room which was expected.
    bool catch_up() {
        constexpr int64_t mismatch = int64_t{1} << 40;
        const Variables& variables = search_.variables();
        const format::DebugBlock& rom = hands_.game().state();
        std::vector<std::optional<Value>> seen(state_.size());
        for (Level level = 0; level < seen.size(); ++level) seen[level] = hands_.observe(variables.at(level));
        const auto cost = [&](Level level, ValueId id) -> int64_t {
            const Value& value = variables.value(level, id);
            if (!seen[level]) return id != state_[level] ? 1 : 0;
            if (value == *seen[level]) return 0;
            if (seen[level]->kind == Value::Kind::text) return id != state_[level] ? 1 : 0;
            if (value.is_known() || !value.admits(seen[level]->word)) return mismatch;
            return id == state_[level] ? 0 : 1 + static_cast<int64_t>(std::min(seen[level]->least() - value.low, 1e6F));
        };
        const Cell room = search_.rules().floor(rom.map).room_at(rom.player.cell).first;
        const auto is_here = [&](const Vertex& vertex) {
            return vertex.point->is_at_rest() && vertex.point->map == rom.map && vertex.point->cell == room;
        };
        bool agrees = is_here(graph_[at_]);
        for (Level level = 0; agrees && level < seen.size(); ++level) agrees = cost(level, state_[level]) == 0;
        if (agrees) return true;

        std::optional<std::tuple<int64_t, bool, VertexId, State>> best;
        for (const VertexId id : search_.vertices_where(is_here)) {
            const State state = graph_.sets().cheapest(search_.reached().at(id), cost);
            int64_t sum = 0;
            for (Level level = 0; level < state.size(); ++level) sum += cost(level, state[level]);
            best =
                std::min(best.value_or(std::tuple(sum, id != at_, id, state)), std::tuple(sum, id != at_, id, state));
        }
        if (!best || std::get<0>(*best) >= mismatch)
            throw scenario::Failure("the ROM has come to a state that the search has not");
        std::tie(std::ignore, std::ignore, at_, state_) = *best;
        return !std::get<1>(*best);
    }

    const Game& game_;
    Search& search_;
    Graph& graph_;
    Hands hands_;
    VertexId at_ = VertexId::beginning;
    State state_;
    std::optional<Deed> deed_;
    size_t ease_ = 0;
    int defeats_ = 0;
    bool wants_training_ = false;
};

}  // namespace

Play play_to_the_end(const Game& game, Search& search, const BuiltGame& built) {
    Play first;
    for (int attempt = 0; attempt < most_attempts; ++attempt) {
        Player player(game, search, built, attempt);
        Play play = player.play();
        if (play.failure.empty() || player.is_out_of_its_depth()) return play;
        if (attempt == 0) first = std::move(play);
    }
    return first;
}

}  // namespace cw::tool::explore
