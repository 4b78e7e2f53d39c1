#include "tool/play/scenario/check_names.hpp"

#include <fmt/core.h>

#include <set>

#include "tool/play/live/changes.hpp"
#include "tool/support/spelling.hpp"

namespace cw::tool::scenario {
namespace {

using NameSet = std::set<std::string>;

NameSet keys_of(const auto& map) {
    NameSet keys;
    for (const auto& entry : map) keys.insert(entry.first);
    return keys;
}

class NameChecker {
public:
    NameChecker(const StoryNames& names, Diagnostics& diagnostics)
        : names_(names), diagnostics_(diagnostics), variables_(keys_of(names.variables)), items_(keys_of(names.items)) {
        for (const format::Level& level : names.story->levels) {
            const std::string map(level.name.view());
            maps_.insert(map);
            places_.insert(map);
            for (const std::string& actor : names.actors_on(level)) actors_.insert(actor);
            for (const std::string& place : names.places_on(level)) {
                places_.insert({place, fmt::format("{}.{}", map, place)});
            }
        }
    }

    bool check(size_t index, const Action& action) {
        step_ = about_step(index);
        passed_ = true;
        if (const auto* walk = std::get_if<Walk>(&action)) check_spot(walk->to);
        if (const auto* talk = std::get_if<Talk>(&action)) check_spot(talk->to);
        if (const auto* expect = std::get_if<Expect>(&action)) {
            check_name(expect->map, "map", maps_);
            check_name(expect->actor, "actor", actors_);
            check_name(expect->item, "item", items_);
            check_name(expect->party.hero, "hero", keys_of(names_.heroes));
            check_name(expect->party.wears, "item", items_);
            check_spot(expect->at);
            if (check_name(expect->variable, "variable", variables_)) check_type(*expect->variable, expect->value);
        }
        if (const auto* start = std::get_if<Start>(&action)) check_start(*start);
        check_party_step(action);
        return passed_;
    }

private:
    void check_start(const Start& start) {
        Diagnostics found;
        live::check_start(start.how, names_, found);
        for (const Diagnostic& fault : found.all()) report(fault.place, fault.message, fault.fix);
    }

    void check_party_step(const Action& action) {
        if (const auto* trade = std::get_if<Trade>(&action)) check_name(trade->item, "item", items_);
        if (const auto* equip = std::get_if<Equip>(&action)) {
            check_name(equip->item, "item", items_);
            check_name(equip->on, "hero", keys_of(names_.heroes));
        }
        if (const auto* use = std::get_if<Use>(&action)) {
            check_name(use->item, "item", items_);
            check_name(use->skill, "skill", keys_of(names_.skills));
            for (const auto& hero : {use->by, use->on}) check_name(hero, "hero", keys_of(names_.heroes));
        }
        if (const auto* act = std::get_if<Act>(&action)) {
            NameSet fighters = keys_of(names_.heroes);
            fighters.merge(keys_of(names_.enemies));
            check_name(act->item, "item", items_);
            check_name(act->skill, "skill", keys_of(names_.skills));
            check_name(act->on, "hero or enemy", fighters);
        }
    }

    void report(Place place, const std::string& message, std::string fix = {}) {
        diagnostics_.error(place, step_ + message, std::move(fix));
        passed_ = false;
    }

    // True if there is a name, and it is known.
    bool check_name(const std::optional<Name>& name, std::string_view kind, const NameSet& known) {
        if (!name || known.contains(name->value)) return name.has_value();
        report(name->place, fmt::format("the game has no {} \"{}\"", kind, name->value),
               did_you_mean(diagnostics_, name->value, known, known.empty() ? "" : "it has " + list_names(known)));
        return false;
    }

    void check_spot(const std::optional<Spot>& spot) {
        const auto* name = spot ? std::get_if<std::string>(&spot->value) : nullptr;
        if (name != nullptr) check_name(Name{*name, spot->place}, "place or actor", places_);
    }

    void check_type(const Name& variable, const Placed<yarn::Value>& value) {
        const yarn::StoredValue& stored = names_.variables.at(variable.value);
        if (case_meant_by(stored, value.value) != nullptr) return;
        if (stored.cases) {
            return report(value.place,
                          fmt::format("the enum of {} has no case \"{}\"", variable.value, yarn::to_text(value.value)),
                          suggest_case(stored, value.value));
        }
        const size_t type = index_of(stored.type);
        if (type == value.value.index()) return;
        report(value.place, fmt::format("{} is a {}, and this is a {}", variable.value, yarn::value_type_names[type],
                                        yarn::value_type_names[value.value.index()]));
    }

    const StoryNames& names_;
    Diagnostics& diagnostics_;
    NameSet variables_;
    NameSet items_;
    NameSet maps_;
    NameSet actors_;
    NameSet places_;
    std::string step_;
    bool passed_ = true;
};

}  // namespace

bool check_names(std::span<const Step> steps, const StoryNames& names, Diagnostics& diagnostics) {
    NameChecker checker(names, diagnostics);
    bool passed = true;
    for (size_t index = 0; index < steps.size(); ++index) passed &= checker.check(index, steps[index].action);
    return passed;
}

}  // namespace cw::tool::scenario
