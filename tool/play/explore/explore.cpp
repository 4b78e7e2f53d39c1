#include "tool/play/explore/explore.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "tool/play/explore/conclusions.hpp"
#include "tool/play/explore/narrator.hpp"
#include "tool/play/explore/player.hpp"

namespace cw::tool::explore {
namespace {

constexpr uint64_t usual_work = 200'000'000;
constexpr size_t usual_bytes = size_t{768} << 20;
constexpr int most_cuts_of_rooms = 6;
constexpr int most_refinements = 4;
constexpr uint64_t work_of_a_small_game = 100'000;
constexpr uint64_t work_for_a_closer_look = 1'000'000;
constexpr uint64_t work_for_more_faults = 15'000'000;
constexpr float refinement = 8;
constexpr float largest_scale = 64;

void add_unless_known(std::vector<Fault>& faults, Fault fault) {
    const auto is_the_same = [&](const Fault& other) {
        return other.cause.value == fault.cause.value && other.cause.place.offset == fault.cause.place.offset;
    };
    if (std::ranges::none_of(faults, is_the_same)) faults.push_back(std::move(fault));
}

class Explorer {
public:
    Explorer(const Project& project, const BakedCartridge& baked, const Options& options)
        : options_(options),
          game_(project, baked),
          usage_(game_),
          work_(usual_work * options.effort),
          effort_(work_, usual_bytes * options.effort, [this] { tell_progress(); }) {}

    Findings run() && {
        Conclusions found = search();
        describe(found);
        // A finer search may decide more. If it is too large, the last one stands.
        for (int round = 0; round < most_refinements && found.is_complete; ++round) {
            const std::set<Variable> counters = counters_in_doubt(found);
            if (counters.empty()) break;
            refine(counters);
            const uint64_t work = found.doubts.empty()                               ? work_for_a_closer_look
                                  : findings_.verdict() == Findings::Verdict::faulty ? work_for_more_faults
                                                                                     : work_;
            effort_.suffices_for([&] { found = search(); }, work);
            if (found.is_complete) describe(found);
        }
        if (options_.has_systems) allow_for_systems();
        return std::move(findings_);
    }

private:
    void allow_for_systems() {
        findings_.undecided.push_back({"the game's C++ may start scripts, set variables or end the game on its own"});
        findings_.has_seen_all = findings_.rules_out_other_dead_ends = false;
        if (!findings_.was_played) findings_.ending = Findings::Ending::undecided;
        for (std::vector<Fault>* faults : {&findings_.dead_ends, &findings_.crashes}) {
            for (Fault& fault : *faults) fault.is_sure = false;
        }
    }

    void tell_progress() const {
        if (options_.on_progress)
            options_.on_progress({stage_, static_cast<double>(effort_.spent()) / static_cast<double>(work_)});
    }

    void reach() {
        stage_ = "finding all that can be reached";
        for (int cut = 1;; ++cut) {
            stances_.are_final = cut == most_cuts_of_rooms;
            search_.reset();
            effort_.release(effort_.held());
            search_.emplace(game_, usage_, precision_, stances_, effort_);
            has_sound_rooms_ = search_->rules().stances().by_map == stances_.by_map;
            if (has_sound_rooms_ || !search_->is_complete()) break;
            stances_ = search_->rules().stances();
        }
    }

    Conclusions search() {
        reach();
        stage_ = "looking for dead ends";
        Conclusions found;
        found.may_end = !search_->reached_ends(search_->reached(), Task::Kind::ending).empty();
        found.is_complete = search_->is_complete() && effort_.suffices_for([&] { conclude(*search_, found); });
        if (!found.is_complete && has_sound_rooms_ && !search_->has_doubts()) found.surely_ends = found.may_end;
        return found;
    }

    std::set<Variable> counters_in_doubt(const Conclusions& found) {
        // A finer search of a small game costs little, and may show more that is never reached.
        const bool looks_closer =
            found.doubts.empty() && effort_.spent() < work_of_a_small_game && precision_.scales.empty();
        std::set<Variable> counters;
        for (const VertexId id : looks_closer ? search_->doubts() : found.doubts) {
            const Doubt doubt = search_->graph()[id].doubt;
            if (doubt.kind == Doubt::Kind::counter) counters.insert(static_cast<Variable>(doubt.subject));
        }
        for (const auto& [counter, scale] : precision_.scales) {
            if (scale >= largest_scale) counters.erase(counter);
        }
        return counters;
    }

    // What has not been counted at all comes first.
    void refine(const std::set<Variable>& counters) {
        const auto is_kept = [&](Variable counter) { return search_->variables().keeps(counter); };
        const float factor = std::ranges::all_of(counters, is_kept) ? refinement : 1;
        for (const Variable counter : counters) precision_.scales.try_emplace(counter, 1).first->second *= factor;
    }

    void describe(const Conclusions& found) {
        stage_ = "finding the shortest ways";
        effort_.ensure(work_ / 8, usual_bytes / 8);
        Search& search = *search_;
        const Narrator narrator(search.rules(), search.graph());
        Findings earlier = std::exchange(findings_, {.states = search.state_count()});
        findings_.has_seen_all =
            search.is_complete() && search.reached_ends(search.reached(), Task::Kind::uncharted).empty();
        if (search.is_complete()) narrator.list_unreached(findings_);
        findings_.may_go_on = found.may_end && usage_.has_command(format::Command::save);
        findings_.assumptions = narrator.assumptions();
        findings_.undecided = narrator.doubts(found.doubts);
        const bool is_described =
            search.is_complete() && effort_.suffices_for([&] { describe_faults(found, narrator); });
        if (!found.is_complete || !is_described) findings_.undecided.push_back(narrator.too_large());
        effort_.ensure(work_ / 8, usual_bytes / 8);
        findings_.rules_out_other_dead_ends = findings_.undecided.empty();

        using enum Findings::Ending;
        const bool is_written = usage_.has_command(format::Command::ending);
        findings_.ending = found.surely_ends                          ? reached
                           : !is_written                              ? not_written
                           : !found.may_end && findings_.has_seen_all ? unreachable
                                                                      : undecided;
        if (earlier.was_played) {
            findings_.was_played = true;
            findings_.scenario = std::move(earlier.scenario);
            findings_.ending = reached;
        } else if (found.may_end && !effort_.suffices_for([&] { finish_the_game(narrator); })) {
            if (!findings_.assumptions.empty()) findings_.ending = undecided;
            if (found.is_complete && is_described) findings_.undecided.push_back(narrator.too_large());
        }
    }

    // The nearest comes first.
    void add_faults(std::vector<Fault>& faults, const std::vector<Goals>& all, const Spread& known) {
        const Narrator narrator(search_->rules(), search_->graph());
        const size_t first = faults.size();
        for (const Way& way : search_->ways_to(all, known)) {
            Fault fault = narrator.fault_at_the_end_of(way);
            fault.is_sure = &known == &search_->surely_reached();
            add_unless_known(faults, std::move(fault));
        }
        std::ranges::stable_sort(std::span(faults).subspan(first), {}, [](const Fault& one) { return one.way.size(); });
    }

    void describe_faults(const Conclusions& found, const Narrator& narrator) {
        Search& search = *search_;
        if (!found.dead_ends.empty()) add_faults(findings_.dead_ends, found.dead_ends, search.surely_reached());
        if (!found.possible_dead_ends.empty())
            add_faults(findings_.dead_ends, found.possible_dead_ends, search.reached());
        const auto crashes_in = [&](const Spread& known) {
            std::vector<Goals> crashes;
            for (const Goal& goal : search.reached_ends(known, Task::Kind::crash)) crashes.push_back({goal});
            return crashes;
        };
        const std::vector<Goals> possible = crashes_in(search.reached());
        if (possible.empty()) return;
        const std::vector<Goals> sure = crashes_in(search.surely_reached());
        add_faults(findings_.crashes, sure, search.surely_reached());
        if (sure.size() == possible.size()) return;
        // A function in C++ often guards against the very crash that a wrong guess at it leads to.
        const std::vector<VertexId> doubts = search.doubts();
        const auto is_of_cpp = [&](VertexId id) { return search.graph()[id].doubt.kind == Doubt::Kind::cpp_function; };
        if (std::ranges::none_of(doubts, is_of_cpp)) add_faults(findings_.crashes, possible, search.reached());
        if (findings_.undecided.empty()) findings_.undecided = narrator.doubts(doubts);
    }

    // The search takes on trust that a battle can be won, and that the player is quick enough. The ROM does not.
    void finish_the_game(const Narrator& narrator) {
        stage_ = "playing the game to its ending";
        const bool rests_on_trust =
            findings_.ending != Findings::Ending::reached || !findings_.assumptions.empty() || options_.has_systems;
        if (!rests_on_trust && !options_.wants_scenario) return;
        if (!built_ && options_.build) built_ = options_.build();
        const Play play = built_ ? play_to_the_end(game_, *search_, *built_)
                                 : Play{.failure = "its C++ is not at hand: give it with --runtime"};
        if (play.failure.empty()) {
            findings_.was_played = true;
            findings_.scenario = play.scenario;
            findings_.ending = Findings::Ending::reached;
        } else if (options_.wants_scenario || !ends_without_trust()) {
            if (!ends_without_trust()) findings_.ending = Findings::Ending::undecided;
            findings_.undecided.push_back({"the way to the ending could not be played on the ROM: " + play.failure,
                                           play.deed ? narrator.remark_on(*play.deed).place : Place{}});
        }
    }

    bool ends_without_trust() {
        Graph& graph = search_->graph();
        const auto is_plain = [&](const Edge& edge) {
            const Point& point = *graph[edge.from].point;
            const auto is_busy = [&](const format::Actor& actor) { return search_->variables().matters(actor); };
            return graph[edge.from].kind != Vertex::Kind::doubt && edge.deed.kind != Deed::Kind::win &&
                   edge.deed.kind != Deed::Kind::lose && std::ranges::none_of(game_.level(point.map).actors, is_busy);
        };
        if (findings_.ending != Findings::Ending::reached) return false;
        return findings_.assumptions.empty() ||
               search_->trail_from(VertexId::beginning, State(search_->variables().level_count()),
                                   search_->reached_ends(search_->reached(), Task::Kind::ending), is_plain);
    }

    const Options& options_;
    Game game_;
    Usage usage_;
    uint64_t work_;
    Effort effort_;
    Precision precision_;
    Stances stances_;
    bool has_sound_rooms_ = false;
    std::optional<Search> search_;
    std::optional<BuiltGame> built_;
    std::string_view stage_;
    Findings findings_;
};

}  // namespace

Findings::Verdict Findings::verdict() const {
    if (ending == Ending::unreachable || ending == Ending::not_written ||
        std::ranges::any_of(dead_ends, &Fault::is_sure) || std::ranges::any_of(crashes, &Fault::is_sure)) {
        return Verdict::faulty;
    }
    return ending == Ending::reached && undecided.empty() ? Verdict::sound : Verdict::undecided;
}

Findings explore(const Project& project, const BakedCartridge& baked, const Options& options) {
    return Explorer(project, baked, options).run();
}

}  // namespace cw::tool::explore
