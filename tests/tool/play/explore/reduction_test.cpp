// The search against one that keeps every variable, and visits each state by itself in every order.
#include <gmock/gmock.h>

#include <deque>

#include "tests/tool/play/explore/explored.hpp"
#include "tool/play/explore/narrator.hpp"

namespace cw::test {
namespace {

using explore::Deed;
using explore::EdgeId;
using explore::VertexId;

// Nothing in these games grows without end, so that the plain search ends too.
class RandomGame {
public:
    explicit RandomGame(uint32_t seed) : random_(seed) {}

    Sketch sketch() {
        Sketch game{
            "[money]\nstart = 4\nmax = 6\n[items.key]\nmax = 1\nprice = 3\n[items.gem]\nmax = 2\n[shops.stall]\n"
            "[enemies.rat]\nhealth = 1\nmoney = 3\n"};
        game.nodes["Goal"] =
            fmt::format("<<if {}>>\n<<ending>>\n<<endif>>", one_in(2) ? test() : test() + " or " + test());
        for (const std::string map : {"field", "yard"}) {
            const auto node = [&] {
                const std::string title = fmt::format("Node{}", game.nodes.size());
                game.nodes[title] = block("", one_in(4) ? 2 : 1);
                return title;
            };
            const auto now_and_then = [&] { return one_in(2) ? test() : ""; };
            TestMap& drawn = game.maps[map];
            drawn.ground = {"...#...", ".......", one_in(4) ? "...#vvv" : "...#...", "...#..."};
            drawn.objects = start_at(1, 1) + talker("near", 0, 0, node());
            drawn.objects += talker("far", 6, 0, map == "yard" ? "Goal" : node());
            if (one_in(4)) drawn.objects += talker("guard", 3, 1, node(), {{"when", test()}});
            drawn.objects += map_object("trigger", "plate", Cell::at(one_in(2) ? 2 : 4, 1),
                                        {{"node", node()}, {"when", now_and_then()}});
            drawn.objects +=
                map_object("warp", "door", Cell::at(one_in(2) ? 0 : 6, 3),
                           {{"to", map == "yard" ? "field.start" : "yard.start"}, {"when", one_in(4) ? test() : ""}});
            if (one_in(4)) drawn.properties["enter"] = node();
        }
        return game;
    }

private:
    bool one_in(int count) { return random_.below(count) == 0; }
    std::string any_of(const std::vector<std::string>& texts) {
        return texts[random_.below(static_cast<int>(texts.size()))];
    }

    // Without quotes, so that it can stand in a map too.
    std::string test() {
        const auto simple = [&] {
            return any_of({"$a", "$b", "not $a", "not $b", "not $c", "$n >= 2", "money() >= 3"});
        };
        std::string text = simple();
        if (one_in(3)) text.append(one_in(2) ? " and " : " or ").append(simple());
        return text;
    }

    std::string statement(const std::string& indent, int depth) {
        const int kind = random_.below(depth > 0 ? 8 : 4);
        if (kind < 4) {
            return indent +
                   any_of({"<<set $a to true>>", "<<set $b to true>>", "<<set $c to true>>", "<<set $a to false>>",
                           "<<set $unread to not $b>>", "<<set $n to min($n + 1, 3)>>", "<<give key>>", "<<take key>>",
                           "<<give gem>>", "<<pay 2>>", "<<earn 3>>", "<<shop stall>>", "<<battle rat>>",
                           "<<hide near>>", "<<walk near 2,0>>", "<<set $b to count(\"key\") > 0>>",
                           "<<set $c to dice(2) == 1>>", "<<refresh>>"}) +
                   "\n";
        }
        if (kind < 6) {
            const std::string opening = kind == 4 ? fmt::format("if {}", test()) : "once";
            return fmt::format("{0}<<{1}>>\n{2}{0}<<end{3}>>\n", indent, opening, block(indent, depth - 1),
                               kind == 4 ? "if" : "once");
        }
        std::string menu = indent + "Well?\n";
        for (int option = 0; option < 2; ++option) {
            menu += fmt::format("{}-> Option {} {}\n", indent, ++options_, one_in(2) ? "<<if " + test() + ">>" : "");
            menu += block(indent + "    ", 0);
        }
        return menu;
    }

    std::string block(const std::string& indent, int depth) {
        std::string text = statement(indent, depth);
        if (one_in(3)) text += statement(indent, depth);
        return text;
    }

    Random random_;
    int options_ = 0;
};

std::vector<std::string> texts_of(const std::vector<explore::Remark>& remarks) {
    std::vector<std::string> texts(remarks.size());
    std::ranges::transform(remarks, texts.begin(), &explore::Remark::value);
    return texts;
}

class PlainSearch {
public:
    PlainSearch(const Explored& explored, bool goes_by_cells)
        : game_(explored.project, *explored.baked), goes_by_cells_(goes_by_cells) {
        visit({VertexId::beginning, explore::State(variables_.level_count())});
        for (size_t next = 0; next < nodes_.size() && is_complete(); ++next) {
            const auto [vertex, state] = *nodes_[next].at;
            graph_.learn(vertex, sets_.of(state));
            for (const EdgeId edge : graph_[vertex].out) {
                explore::State after = state;
                if (!graph_.take(edge, after)) continue;
                const size_t to = visit({graph_[edge].to, after});
                nodes_[next].out.emplace_back(edge, to);
                nodes_[to].in.push_back(next);
            }
        }
        for (size_t node = 0; node < nodes_.size(); ++node) {
            if (graph_[nodes_[node].at->first].point->is_final()) mark_good(node);
        }
    }

    bool is_complete() const { return nodes_.size() < most_nodes; }
    bool can_end() const { return nodes_[0].is_good; }
    std::vector<std::string> unreached() const {
        explore::Findings findings;
        narrator_.list_unreached(findings);
        return texts_of(findings.unreached);
    }

    // The deeds with which a good state turns bad, whether at once or by the steps that lead up to them.
    std::map<std::string, size_t> causes() const {
        std::map<std::string, size_t> found;
        std::vector<size_t> deeds(nodes_.size(), SIZE_MAX);
        deeds[0] = 0;
        for (std::deque<size_t> open{0}; !open.empty(); open.pop_front()) {
            for (const auto& [edge, to] : nodes_[open.front()].out) {
                const size_t count = deeds[open.front()] + (graph_[edge].is_deed() ? 1 : 0);
                if (count < std::exchange(deeds[to], std::min(deeds[to], count))) open.push_back(to);
            }
        }
        std::set<std::pair<size_t, size_t>> seen;
        const auto note = [&](const std::string& cause, size_t count) {
            found[cause] = std::min(found.try_emplace(cause, count).first->second, count);
        };
        const auto blame = [&](const auto& self, size_t from, size_t last_good) -> void {
            for (const auto& [edge, to] : nodes_[from].out) {
                if (nodes_[to].is_good) continue;
                if (graph_[edge].is_deed()) {
                    note(narrator_.cause_of(graph_[edge].deed).value, deeds[from] + 1);
                } else if (graph_[graph_[edge].to].point->is_at_rest()) {
                    note("walks", deeds[last_good] + 1);
                } else if (seen.emplace(to, deeds[last_good]).second) {
                    self(self, to, last_good);
                }
            }
        };
        for (size_t node = 0; node < nodes_.size(); ++node) {
            if (nodes_[node].is_good) blame(blame, node, node);
        }
        return found;
    }

private:
    static constexpr size_t most_nodes = 12'000;

    using At = std::pair<VertexId, explore::State>;
    struct Node {
        const At* at;
        std::vector<std::pair<EdgeId, size_t>> out{};
        std::vector<size_t> in{};
        bool is_good = false;
    };

    size_t visit(At at) {
        const auto [entry, is_new] = ids_.try_emplace(std::move(at), nodes_.size());
        if (is_new) nodes_.push_back({&entry->first});
        return entry->second;
    }

    void mark_good(size_t first) {
        for (std::vector<size_t> open{first}; !open.empty();) {
            Node& node = nodes_[open.back()];
            open.pop_back();
            if (!std::exchange(node.is_good, true)) open.insert(open.end(), node.in.begin(), node.in.end());
        }
    }

    // The cells to which scripts send an actor; or every cell, so that no room is larger than one.
    explore::Stances everywhere() const {
        explore::Stances stances;
        for (const MapId map : {MapId{0}, MapId{1}}) {
            for (int y = 0; y < game_.level(map).height; ++y) {
                for (int x = 0; x < game_.level(map).width; ++x)
                    if (goes_by_cells_ || (x <= 2 && y == 0))
                        stances.by_map[map].insert(
                            {story::ActorIndex{0}, Cell::at(x, y).x, Cell::at(x, y).y, Direction::down});
            }
        }
        return stances;
    }

    explore::Precision exact() const {
        explore::Precision precision{.keeps_unread = true};
        for (size_t variable = 0; variable < game_.variable_count(); ++variable)
            precision.scales[static_cast<explore::Variable>(variable)] = 100;
        return precision;
    }

    explore::Game game_;
    bool goes_by_cells_;
    explore::Usage usage_{game_};
    explore::Effort effort_{UINT32_MAX, UINT32_MAX};
    explore::Variables variables_{game_, usage_, exact()};
    explore::Rules rules_{game_, usage_, variables_, everywhere()};
    explore::StateSets sets_{variables_.block_sizes(), effort_};
    explore::Graph graph_{rules_, sets_, effort_};
    explore::Narrator narrator_{rules_, graph_};
    std::map<At, size_t> ids_;
    std::deque<Node> nodes_;
};

std::map<std::string, size_t> causes_in(const explore::Findings& findings) {
    std::map<std::string, size_t> causes;
    for (const explore::Fault& fault : findings.dead_ends)
        causes.try_emplace(fault.cause.value.starts_with("walks") ? "walks" : fault.cause.value, fault.way.size());
    return causes;
}

TEST(Reduction, LosesNoDeadEndAndNothingThatIsReached) {
    constexpr uint32_t games = 80;
    std::map<explore::Findings::Verdict, int> verdicts;
    size_t dead_ends = 0;
    for (uint32_t seed = 1; seed <= games; ++seed) {
        const Sketch sketch = RandomGame(seed).sketch();
        Explored explored(sketch);
        const PlainSearch plain(explored, seed % 4 == 0);
        if (!plain.is_complete()) continue;
        const explore::Findings findings = explored.findings(true);
        SCOPED_TRACE(
            fmt::format("seed {}\n{}{}", seed, explored.report(findings), testing::PrintToString(sketch.nodes)));
        EXPECT_EQ(findings.ending == explore::Findings::Ending::reached, plain.can_end());
        EXPECT_EQ(findings.was_played, plain.can_end());
        EXPECT_EQ(causes_in(findings), plain.causes());
        EXPECT_EQ(texts_of(findings.unreached), plain.unreached());
        EXPECT_THAT(findings.undecided, testing::IsEmpty());
        ++verdicts[findings.verdict()];
        dead_ends += findings.dead_ends.size();
    }
    EXPECT_GE(verdicts[explore::Findings::Verdict::sound], 3);
    EXPECT_GE(dead_ends, 10);
}

}  // namespace
}  // namespace cw::test
