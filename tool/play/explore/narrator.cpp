#include "tool/play/explore/narrator.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "tool/play/scenario/playthrough.hpp"

namespace cw::tool::explore {
namespace {

using scenario::in_quotes;

Remark phrased(fmt::format_string<const std::string&> pattern, const Remark& subject) {
    return {fmt::format(pattern, subject.value), subject.place};
}

// A node's outline has its commands in the order of the code.
std::optional<Place> place_of_command(const Game& game, NodeId node, uint32_t address) {
    const Code wanted = game.code_at(address);
    if (wanted.op != format::Op::command) return std::nullopt;
    int earlier = 0;
    for (uint32_t at = game.address_of(node); at < address; at = game.code_at(at).next)
        earlier += game.code_at(at).op == wanted.op && game.code_at(at).operand == wanted.operand ? 1 : 0;
    for (const yarn::CommandUse& use : game.scripts().nodes[index_of(node)].own.commands) {
        if (index_of(use.id) == wanted.operand && earlier-- == 0) return use.place;
    }
    return std::nullopt;
}

template <class Id, class Record>
Remark entry_of(const RpgTable<Id, Record>& table, uint32_t id) {
    return {in_quotes(table.names.names()[id]), id < table.places.size() ? table.places[id] : Place{}};
}

}  // namespace

Remark Narrator::actor(MapId map, uint32_t index) const {
    const tool::Level& level = game_.project().maps[index_of(map)].level;
    const LevelActor& actor = level.actors[index];
    return {actor.name.empty() ? "the actor at " + level.describe_cell(actor.record.cell) : in_quotes(actor.name),
            actor.place};
}

Remark Narrator::zone(MapId map, uint32_t index) const {
    const tool::Level& level = game_.project().maps[index_of(map)].level;
    const LevelZone& zone = level.zones[index];
    return {zone.name.empty() ? "at " + level.describe_cell(zone.record.corner) : in_quotes(zone.name), zone.place};
}

Remark Narrator::code(uint32_t address) const {
    for (size_t id = 0; const uint32_t start : game_.program().conditions) {
        const bool is_last = ++id == game_.program().conditions.size();
        if (address < start ||
            (is_last ? game_.node_around(address) != NodeId::none : address >= game_.program().conditions[id])) {
            continue;
        }
        const Remark& condition = game_.project().scripts.conditions[id - 1];
        return {"the condition " + in_quotes(condition.value), condition.place};
    }
    const NodeId node = game_.node_around(address);
    if (node == NodeId::none) return {"a function or smart variable"};
    const yarn::NodeOutline& outline = game_.scripts().nodes[index_of(node)];
    return {"the node " + outline.name, place_of_command(game_, node, address).value_or(outline.place)};
}

Remark Narrator::remark_on(const Deed& deed) const {
    using enum Deed::Kind;
    const format::Level& level = game_.level(deed.map);
    switch (deed.kind) {
        case talk: return phrased("talks to {}", actor(deed.map, deed.subject));
        case notice: return phrased("is seen by {}", actor(deed.map, deed.subject));
        case wait: return phrased("waits for the script of {}", actor(deed.map, deed.subject));
        case press: return phrased("presses A on the trigger {}", zone(deed.map, deed.subject));
        case trigger: return phrased("steps on the trigger {}", zone(deed.map, deed.subject));
        case warp: {
            const format::Zone& way_out = level.zones[deed.subject];
            const std::string beyond = in_quotes(game_.level(way_out.destination.map).name.view());
            const Remark own = zone(deed.map, deed.subject);
            return {way_out.kind == format::Zone::Kind::edge
                        ? "walks over the edge to " + beyond
                        : fmt::format("takes the warp {} to {}", own.value, beyond),
                    own.place};
        }
        case encounter:
            return {"meets the random battle " + entry_of(game_.project().rpg.battles, deed.detail).value,
                    zone(deed.map, deed.subject).place};
        case button:
            return {fmt::format("presses the button {}", in_quotes(button_names[deed.subject])),
                    game_.project().settings.button_nodes[deed.subject].place};
        case option: {
            if (deed.subject >= game_.scripts().lines.size())
                return {fmt::format("chooses option {}", deed.detail + 1)};
            const yarn::LineSource& line = game_.scripts().lines[deed.subject];
            return {"chooses " + in_quotes(line.text), line.place};
        }
        case type:
            return {deed.detail != 0 ? "types any name"
                                     : "types " + in_quotes(graph_.variables().text({.text = deed.subject}))};
        case chance: {
            const Remark where = code(deed.subject);
            return {deed.detail == Deed::no_number ? "meets one turn of chance in " + where.value
                                                   : fmt::format("gets {} by chance in {}", deed.detail, where.value),
                    where.place};
        }
        default: return remark_on_the_party(deed);
    }
}

Remark Narrator::cause_of(const Deed& deed) const {
    Remark cause = remark_on(deed);
    if (deed.is_of_a_map()) cause.value += " on the map " + in_quotes(game_.level(deed.map).name.view());
    return cause;
}

Remark Narrator::remark_on_the_party(const Deed& deed) const {
    using enum Deed::Kind;
    const RpgModel& rpg = game_.project().rpg;
    const auto item = [&] {
        const Remark& name = game_.project().settings.items[deed.subject].name;
        return Remark{in_quotes(name.value), name.place};
    };
    switch (deed.kind) {
        case use: return phrased("uses {}", item());
        case spend: return phrased("uses {} in the battle", item());
        case buy: return phrased("buys {}", item());
        case sell: return phrased("sells {}", item());
        case drop:
            return deed.detail != 0 ? phrased("gets {} by chance", item()) : phrased("gets no {}, by chance", item());
        case win: return phrased("wins the battle {}", entry_of(rpg.battles, deed.subject));
        case lose: return phrased("loses the battle {}", entry_of(rpg.battles, deed.subject));
        case flee: return phrased("flees from the battle {}", entry_of(rpg.battles, deed.subject));
        case turn: return phrased("fights another turn of {}", entry_of(rpg.battles, deed.subject));
        case weaken: return phrased("brings {} to low health", entry_of(rpg.enemies, deed.subject));
        case fell: return phrased("fells {}", entry_of(rpg.enemies, deed.subject));
        default: return {"leaves the shop"};
    }
}

std::string Narrator::name_of(Variable variable) const {
    if (const auto item = game_.item_in(variable))
        return "the item " + in_quotes(game_.project().item_names.name(*item));
    if (variable == Variable::money) return "the money";
    if (variable == Variable::turn) return "the battle's turn";
    const yarn::StoredValue* stored = game_.stored_value_in(variable);
    if (stored == nullptr) return {};
    if (constexpr std::string_view visits = "visits:"; stored->name.starts_with(visits))
        return "the visits to " + stored->name.substr(visits.size());
    const std::string where = stored->place.file != nullptr ? " at " + describe(stored->place) : "";
    if (stored->name.starts_with("once")) return "the <<once>>" + where;
    return stored->name.starts_with("views") ? "the views of a group's member" + where : stored->name;
}

std::string Narrator::text_of(Level level, ValueId id) const {
    const Value& value = graph_.variables().value(level, id);
    const yarn::StoredValue* stored = game_.stored_value_in(graph_.variables().at(level));
    if (value.kind == Value::Kind::text) return in_quotes(graph_.variables().text(value));
    if (!value.is_known()) return value.low > -endless ? fmt::format("{} or more", value.low) : "something else";
    if (stored != nullptr && stored->type == format::ValueType::boolean) return value.word != 0 ? "true" : "false";
    return fmt::format("{}", value.least());
}

// Up to where the player has a say again.
std::vector<std::string> Narrator::changes_after(const Trail& trail) const {
    constexpr int most_steps = 10'000;
    State state = trail.state;
    VertexId at = trail.end;
    for (int step = 0; step < most_steps && !graph_[at].point->is_at_rest(); ++step) {
        const std::vector<EdgeId>& out = graph_[at].out;
        if (graph_[at].kind != Vertex::Kind::reads && out.size() != 1) break;
        const auto taken = std::ranges::find_if(out, [&](EdgeId edge) { return graph_.take(edge, state); });
        if (taken == out.end()) break;
        at = graph_[*taken].to;
    }
    std::vector<std::string> changes;
    for (Level level = 0; level < state.size(); ++level) {
        const std::string name = state[level] != trail.state[level] ? name_of(graph_.variables().at(level)) : "";
        if (name.empty()) continue;
        changes.push_back(
            fmt::format("{} from {} to {}", name, text_of(level, trail.state[level]), text_of(level, state[level])));
    }
    return changes;
}

Fault Narrator::fault_at_the_end_of(const Way& way) const {
    Fault fault{.is_shortest = way.is_shortest};
    for (const EdgeId edge : way.trail.edges) {
        if (graph_[edge].is_deed()) fault.way.push_back(remark_on(graph_[edge].deed));
    }
    const Point& end = *graph_[way.trail.end].point;
    if (graph_[way.trail.end].ends_in(Task::Kind::crash)) {
        const Remark where = code(end.agenda.back().detail);
        const std::string& message = graph_.variables().text({.text = end.agenda.back().subject});
        fault.cause = {message.starts_with("in the node") ? message : fmt::format("in {}: {}", where.value, message),
                       where.place};
    } else if (!way.trail.edges.empty() && graph_[way.trail.edges.back()].is_deed()) {
        fault.cause = cause_of(graph_[way.trail.edges.back()].deed);
        fault.changes = changes_after(way.trail);
    } else {
        const tool::Level& level = game_.project().maps[index_of(end.map)].level;
        const Edge& last = graph_[way.trail.edges.back()];
        const std::string where =
            fmt::format("{} on the map {}", level.describe_cell(last.deed.cell), in_quotes(level.name));
        fault.cause = {graph_[last.from].point->is_at_rest()
                           ? fmt::format("walks {} from {}", direction_names[index_of(last.deed.facing) % 4], where)
                           : "walks on from " + where,
                       level.place};
        fault.way.push_back(fault.cause);
    }
    return fault;
}

Remark Narrator::remark_on(const Vertex& doubtful) const {
    using enum Doubt::Kind;
    const auto [kind, subject] = doubtful.doubt;
    const Point& point = *doubtful.point;
    const bool is_in_code = point.agenda.back().kind == Task::Kind::run;
    const Remark where = is_in_code ? code(point.threads.back().address) : Remark{"what can be bought, sold or used"};
    const auto depends_on = [&](const std::string& what) {
        return Remark{fmt::format("{} depends on {}", where.value, what), where.place};
    };
    const auto external = [&] { return game_.program().externals[subject - index_of(HostId::first_external)].view(); };
    switch (kind) {
        case counter:
            return depends_on(name_of(static_cast<Variable>(subject)) + ", a counter with too many values to follow");
        case cpp_function: return depends_on(fmt::format("{}(), a function in C++", external()));
        case cpp_command:
            return {fmt::format("{} runs <<{}>>, a command in C++ that may change anything", where.value, external()),
                    where.place};
        case strength: return depends_on("a hero's level or health, which the search does not keep");
        case typed_text: return depends_on("what the player types into " + name_of(static_cast<Variable>(subject)));
        case moving_actor: return phrased("{} moves in a narrow place, and may bar the way", actor(point.map, subject));
        case moving_lookout: return phrased("{} moves, and may or may not see the player", actor(point.map, subject));
        case shared_cell: return phrased("{} and another actor may be on one cell", actor(point.map, subject));
        case restless_actor: return phrased("{} can be drawn to ever new cells", actor(point.map, subject));
        case crowded_walk: return depends_on("a walk past too many things that come and go");
        case single_blow:
            return phrased("{} may fall to one blow, with no on_low_health",
                           entry_of(game_.project().rpg.enemies, subject));
        case worn_item:
            return {name_of(game_.count_of(static_cast<ItemId>(subject))) +
                    " may be worn, with no menu to take it off"};
        default: return depends_on("chance, among too many numbers to follow");
    }
}

std::vector<Remark> Narrator::doubts(const std::vector<VertexId>& vertices) const {
    std::vector<Remark> remarks;
    std::set<std::string> said;
    for (const VertexId id : vertices) {
        Remark remark = remark_on(graph_[id]);
        if (said.insert(remark.value).second) remarks.push_back(std::move(remark));
    }
    return remarks;
}

Remark Narrator::too_large() const {
    constexpr size_t many_values = 20;
    constexpr size_t most_named = 5;
    const Variables& variables = graph_.variables();
    std::multimap<size_t, std::string, std::greater<>> by_values;
    for (Level level = 0; level < variables.level_count(); ++level) {
        const std::string name = name_of(variables.at(level));
        if (variables.value_count(level) >= many_values && !name.empty())
            by_values.emplace(variables.value_count(level), name);
    }
    std::vector<std::string> counters;
    for (const auto& [count, name] : by_values) {
        if (counters.size() < most_named) counters.push_back(fmt::format("{} ({} values)", name, count));
    }
    return {fmt::format("the search has used up its effort{}{}; a larger --effort may decide more",
                        counters.empty() ? "" : " on ", list_names(counters))};
}

std::vector<std::string> Narrator::assumptions() const {
    std::set<Deed::Kind> kinds;
    for (const EdgeId edge : graph_.edges()) kinds.insert(graph_[edge].deed.kind);
    std::vector<std::string> all;
    if (kinds.contains(Deed::Kind::lose))
        all.emplace_back("each battle can be won or lost, and fled where that is allowed, however strong the party is");
    if (kinds.contains(Deed::Kind::wait))
        all.emplace_back("the player can act between any two waits of a background script");
    return all;
}

}  // namespace cw::tool::explore
