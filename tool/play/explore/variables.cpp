#include "tool/play/explore/variables.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "tool/play/explore/spare_party.hpp"

namespace cw::tool::explore {
namespace {

// Of one variable. Whatever else it comes to hold is not known.
constexpr size_t most_values = 2500;
// Of "so many or more", as such a number is spent again.
constexpr float most_grades = 32;

}  // namespace

Variables::Variables(const Game& game, const Usage& usage, const Precision& precision)
    : game_(game), usage_(usage), levels_(game.variable_count(), no_level) {
    const std::vector<std::vector<Variable>> blocks = in_good_order(game, usage, choose(precision));
    std::ranges::transform(blocks, std::back_inserter(block_sizes_), std::ranges::size);
    for (const Variable variable : std::views::join(blocks)) {
        levels_[index_of(variable)] = static_cast<Level>(kept_.size());
        Kept& kept = kept_.emplace_back(Kept{variable});
        const yarn::StoredValue* stored = game.stored_value_in(variable);
        const std::optional<ItemId> item = game.item_in(variable);
        if (item) kept.limit = game.story().items[index_of(*item)].most;
        if (variable == Variable::money) kept.limit = static_cast<float>(game.rpg().settings.money_limit);
        if (kept.limit < endless || variable == Variable::turn ||
            (stored != nullptr && stored->type == format::ValueType::number)) {
            const auto scale = precision.scales.find(variable);
            kept.horizon =
                (std::floor(usage[variable].largest) + 1) * (scale != precision.scales.end() ? scale->second : 1);
        }
        id_of(variable, first_value_of(variable));
    }
}

bool Variables::matters(const format::Actor& actor) const {
    if (actor.script == NodeId::none) return false;
    const Effects& effects = usage_.effects_from(game_.address_of(actor.script));
    const auto is_needed = [&](Variable variable) { return usage_[variable].is_read || usage_[variable].is_for_sale; };
    return effects.moves_actors || effects.shows_actors || effects.calls_cpp ||
           std::ranges::any_of(effects.writes, is_needed);
}

std::vector<Variable> Variables::choose(const Precision& precision) const {
    const format::Rpg& rpg = game_.rpg();
    std::vector<Variable> chosen;
    bool healing_matters = false;
    for (size_t index = 0; !game_.is_local(static_cast<Variable>(index)) && index < levels_.size(); ++index) {
        const auto variable = static_cast<Variable>(index);
        const std::optional<ItemId> item = game_.item_in(variable);
        const bool is_whole = item || game_.stored_value_in(variable) != nullptr || variable <= Variable::outcome;
        const bool has_few = item && game_.story().items[index_of(*item)].most < UINT16_MAX;
        const bool is_counted_for_sale =
            usage_[variable].is_for_sale && (has_few || precision.scales.contains(variable));
        if (!usage_[variable].is_read && !is_counted_for_sale && !game_.hero_in(variable) &&
            !(precision.keeps_unread && is_whole)) {
            continue;
        }
        chosen.push_back(variable);
        healing_matters |= item && rpg[*item].deed.helps();
    }
    if (healing_matters) chosen.push_back(Variable::hurt);
    const auto puts_back = [](const format::Battle& battle) {
        return !battle.may_lose && battle.on_defeat == format::HookId::none;
    };
    if (usage_.has_battles() && std::ranges::any_of(rpg.battles, puts_back)) chosen.push_back(Variable::arrival);
    for (size_t map = 0; map < game_.story().levels.size(); ++map) choose_local(static_cast<MapId>(map), chosen);
    return chosen;
}

// A condition that only draws a layer is left out.
void Variables::choose_local(MapId map, std::vector<Variable>& chosen) const {
    const format::Level& level = game_.level(map);
    std::set<format::When> conditions;
    for (const format::Patch& patch : level.patches) conditions.insert(patch.when);
    for (const format::Zone& zone : level.zones) conditions.insert(zone.when);
    for (uint8_t index = 0; const format::Actor& actor : level.actors) {
        conditions.insert(actor.when);
        chosen.push_back(game_.standing_of(map, static_cast<ActorIndex>(index)));
        if (matters(actor)) chosen.push_back(game_.thread_of(map, static_cast<ActorIndex>(index)));
        ++index;
    }
    conditions.erase(format::When::always);
    for (const format::When when : conditions) chosen.push_back(game_.truth_of(map, when));
}

Value Variables::first_value_of(Variable variable) {
    if (game_.is_local(variable)) return {};
    if (const size_t slot = index_of(variable) - index_of(Variable::first_stored);
        slot < game_.program().initial_values.size()) {
        const uint32_t* words = &game_.program().initial_values[slot];
        return game_.is_string(variable) ? text_value({reinterpret_cast<const char*>(words + 1), *words})
                                         : Value::of_word(*words);
    }
    SpareParty party(game_.story());
    party.begin_game();
    if (const auto item = game_.item_in(variable)) return Value::of(party->inventory().count(*item));
    if (const auto hero = game_.hero_in(variable))
        return Value::of_word(static_cast<uint32_t>(party->has(*hero) ? Membership::member : Membership::never));
    return Value::of(variable == Variable::money ? party->money() : 0);
}

ValueId Variables::id_of(Variable variable, Value value) {
    Kept& kept = kept_[level_of(variable)];
    const Doubt outgrown{Doubt::Kind::counter, static_cast<uint32_t>(variable)};
    if (value.kind == Value::Kind::text) value.word = 0;
    if (value.kind == Value::Kind::chance) value.kind = Value::Kind::unknown;
    if (kept.horizon < kept.limit && (value.most() >= kept.horizon || value.least() <= -kept.horizon)) {
        const bool is_own = value.is_known() || value.doubt.kind == Doubt::Kind::counter;
        const float grade = std::ceil(kept.horizon / most_grades);
        const float least = value.least() >= kept.horizon ? kept.horizon : std::floor(value.least() / grade) * grade;
        value = Value::between(value.least() <= -kept.horizon ? -endless : least,
                               value.most() >= kept.horizon ? kept.limit : std::max(value.most(), -kept.horizon),
                               is_own ? outgrown : value.doubt);
    }
    const bool can_be_unknown = variable != Variable::arrival && !game_.is_local(variable);
    if (kept.values.size() >= most_values && can_be_unknown && !kept.ids.contains(value))
        value = Value::between(kept.limit < endless ? 0 : -endless, kept.limit, outgrown);
    const auto [entry, is_new] = kept.ids.try_emplace(value, static_cast<ValueId>(kept.values.size()));
    if (is_new) kept.values.push_back(value);
    return entry->second;
}

Value Variables::text_value(std::string_view text) {
    const auto [entry, is_new] = text_ids_.try_emplace(std::string(text), static_cast<uint32_t>(texts_.size()));
    if (is_new) texts_.emplace_back(text);
    return {.kind = Value::Kind::text, .text = entry->second};
}

}  // namespace cw::tool::explore
