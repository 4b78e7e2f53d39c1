// The search's Rules, run on single states along a way that was played on the ROM.
#pragma once

#include <fmt/core.h>

#include "tests/tool/play/explore/explored.hpp"
#include "tool/play/explore/rules.hpp"

namespace cw::test {

// What the ROM showed when the player was free, and what they then did.
struct Glimpse {
    MapId map;
    story::Pose pose;
    std::vector<explore::Setting> values{};
    std::optional<Direction> step{};  // or else they pressed A
};

class Shadow {
public:
    Shadow(const explore::Game& game, const explore::Usage& usage, explore::Variables& variables)
        : game_(game), usage_(usage), variables_(variables) {}

    struct Verdict {
        size_t glimpses = 0;  // that the rules bear out
        std::string difference;
    };

    // As in a search, the rooms are cut again when a script has sent an actor to a new cell.
    Verdict follow(const std::vector<Glimpse>& way) {
        for (explore::Stances stances;; stances = rules_->stances()) {
            rules_.emplace(game_, usage_, variables_, stances);
            Verdict verdict = follow_once(way);
            if (rules_->stances().by_map == stances.by_map) return verdict;
        }
    }

private:
    using Task = explore::Task;

    struct State {
        explore::Point point;
        std::vector<explore::Setting> values{};  // by Level
        bool operator==(const State&) const = default;
    };

    Verdict follow_once(const std::vector<Glimpse>& way) {
        std::vector<State> states{{explore::Rules::beginning()}};
        for (explore::Level level = 0; level < variables_.level_count(); ++level)
            states[0].values.push_back({variables_.at(level), variables_.value(level, 0)});
        Verdict verdict;
        for (const Glimpse& glimpse : way) {
            states = ends_from(std::move(states));
            const auto is_uncharted = [](const State& state) {
                return state.point.agenda.back().kind == Task::Kind::uncharted;
            };
            if (std::ranges::any_of(states, is_uncharted)) break;
            std::string differences;
            std::erase_if(states, [&](const State& state) {
                const std::string text = difference(state, glimpse);
                differences.append("\n  ").append(text);
                return !text.empty();
            });
            if (states.empty()) return {verdict.glimpses, "the rules lead to" + differences};
            ++verdict.glimpses;
            for (State& state : states) {
                state.point.cell = glimpse.pose.cell;
                state.point.facing = facing_of(glimpse.step.value_or(glimpse.pose.facing));
                state.point.agenda = {{glimpse.step ? Task::Kind::step : Task::Kind::press}};
            }
        }
        return verdict;
    }

    std::string difference(const State& state, const Glimpse& rom) {
        const explore::Point& point = state.point;
        if (point.is_final()) return "the game's end";
        const explore::Floor& floor = rules_->floor(rom.map);
        const bool is_there = point.map == rom.map &&
                              (point.facing == Facing::any ? &floor.room_at(point.cell) == &floor.room_at(rom.pose.cell)
                                                           : point.cell == rom.pose.cell);
        std::string text = is_there ? "" : fmt::format("{}:{},{} ", index_of(point.map), point.cell.x, point.cell.y);
        for (const auto& [variable, seen] : rom.values) {
            const explore::Value& value = state.values[variables_.level_of(variable)].value;
            if (value.admits(seen.word)) continue;
            const auto* stored = game_.stored_value_in(variable);
            text +=
                fmt::format("{} = {}, not {} ", stored != nullptr ? stored->name : std::to_string(index_of(variable)),
                            value.least(), seen.least());
        }
        return text;
    }

    // Wherever the player is free again. Where they cannot step, the search has them press A, which this one did not.
    std::vector<State> ends_from(std::vector<State> open) {
        std::vector<State> ends;
        std::vector<State> forks;
        const auto go_on = [&](State state, bool is_fork) {
            for (const explore::Setting& write : std::exchange(state.point.writes, {}))
                state.values[variables_.level_of(write.variable)] = write;
            const Task::Kind next = state.point.agenda.back().kind;
            const bool is_end = state.point.is_final() || next == Task::Kind::stand || next == Task::Kind::press;
            std::vector<State>& known = is_end ? ends : forks;
            if (is_end || is_fork) {
                if (std::ranges::count(known, state) > 0) return;
                known.push_back(state);
            }
            if (!is_end) open.push_back(std::move(state));
        };
        while (!open.empty()) {
            State state = std::move(open.back());
            open.pop_back();
            state.point.known = state.values;
            explore::Turn turn(variables_, state.point, nullptr);
            rules_->advance(turn);
            if (turn.is_refused && state.point.agenda.back().kind == Task::Kind::press)
                turn.choice().then(Task::Kind::stand);
            if (turn.forks.empty() && !turn.is_refused) go_on({turn.point, state.values}, false);
            for (const explore::Turn::Fork& fork : turn.forks) go_on({fork.point, state.values}, true);
        }
        return ends;
    }

    const explore::Game& game_;
    const explore::Usage& usage_;
    explore::Variables& variables_;
    std::optional<explore::Rules> rules_;
};

}  // namespace cw::test
