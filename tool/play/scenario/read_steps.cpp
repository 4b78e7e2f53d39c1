#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "engine/format/save_memory.hpp"
#include "tool/import/json.hpp"
#include "tool/play/scenario/step_keys.hpp"
#include "tool/play/scenario/steps.hpp"
#include "tool/support/spelling.hpp"

namespace cw::tool::scenario {
namespace {

constexpr int most_reads = 256;

// One function for each op.
class StepReader : public StepKeys {
public:
    using StepKeys::StepKeys;

    Action advance() { return Press{0, frames("frames", 1)}; }
    Action press() { return Press{buttons(), frames("frames", 1), frames("release", 0)}; }
    Action screenshot() { return Screenshot{path(require("path")).value_or(Name{})}; }
    Action power_cycle() { return PowerCycle{}; }  // NOLINT(readability-make-member-function-const): as the others
    Action talk() { return Talk{spot(find("to")), policy("fight")}; }
    Action read_on() { return Continue{name(find("until"))}; }
    Action choose() { return Choose{name(require("option")).value_or(Name{})}; }

    Action walk() { return Walk{spot(require("to")).value_or(Spot{}), is_set("interrupted"), policy("fight")}; }

    Action fight() {
        return Fight{policy("policy").value_or(Policy::careful), is_set("may_lose"), name(find("until"))};
    }
    Action buy() { return trade(false); }
    Action sell() { return trade(true); }
    Action leave_shop() { return LeaveShop{}; }  // NOLINT(readability-make-member-function-const): as the others
    Action equip() { return Equip{name(require("item")).value_or(Name{}), name(find("on"))}; }
    Action unequip() { return Equip{name(require("item")).value_or(Name{}), name(find("on")), true}; }

    Action use() {
        require_one_of({"item", "skill"});
        return Use{name(find("item")), name(find("skill")), name(going_with("skill", find("by"), "by")),
                   name(find("on"))};
    }

    Action act() {
        using enum story::Action::Kind;
        constexpr std::array<std::string_view, 2> commands{"attack", "flee"};
        require_one_of({"command", "skill", "item"});
        Act result{.skill = name(find("skill")), .item = name(find("item")), .on = name(find("on"))};
        const std::optional<Placed<size_t>> command = word("command", commands);
        result.kind = result.skill ? skill : result.item ? item : command && command->value == 1 ? flee : attack;
        return result;
    }

    Action start() {
        Start result{{.at = name(find("at")), .new_game = is_set("new_game")}, path(find("saves"))};
        const auto settings = find("set");
        for (const auto& [key, value] : settings ? settings->members() : std::vector<json::Member>())
            result.how.settings.push_back({{std::string(key.value), key.place}, {script_value(value), value.place()}});
        const auto slot = going_with("state", find("slot"), "slot");
        const auto number = slot ? slot->integer(1, format::save_slots) : std::nullopt;
        const auto state = name(find("state"));
        if (state) result.how.state = game_state(*state, number ? std::optional<int>(*number - 1) : std::nullopt);
        const int ways = int{result.how.at || settings} + int{result.how.new_game} + int{state.has_value()};
        if (ways > 1 || (ways == 0 && !result.saves)) {
            diagnostics_.error(step_.place(),
                               R"(it needs "saves", or just one of "at" and "set", "new_game", or "state")");
        }
        return result;
    }

    Action read() {
        Read result{.width = platform::desktop::Width::byte};
        if (const auto name = require("name")) result.name = name->string().value_or("");
        if (const auto address = require("addr")) {
            result.address = static_cast<uint32_t>(address->integer(0, UINT32_MAX).value_or(0));
        }
        if (const auto size = find("size")) {
            const int64_t bytes = size->integer().value_or(1);
            if (bytes != 1 && bytes != 2 && bytes != 4) diagnostics_.error(size->place(), "\"size\" must be 1, 2 or 4");
            result.width = static_cast<platform::desktop::Width>(bytes);
        }
        return result;
    }

    Action expect() {
        const size_t errors_before = diagnostics_.error_count();
        Expect result{.map = name(find("map")),
                      .actor = name(find("actor")),
                      .at = spot(find("at")),
                      .facing = facing(),
                      .speaker = name(find("speaker")),
                      .variable = name(find("variable")),
                      .item = name(find("item")),
                      .picture = path(find("picture"))};
        if (const auto text = find("text")) {
            result.text = {std::nullopt, text->place()};
            if (text->kind() != json::Kind::null) result.text->value = name(text).value_or(Name{}).value;
        }
        result.options = texts(find("options"));
        result.values = texts(find("values"));
        if (const auto ended = find("ended")) result.ended = {ended->boolean().value_or(true), ended->place()};
        if (const auto present = going_with("actor", find("present"), "present")) {
            result.present = {present->boolean().value_or(true), present->place()};
        }
        if (const auto value = going_with("variable", result.variable ? require("is") : find("is"), "is")) {
            result.value = {script_value(*value), value->place()};
        }
        if (const auto count = going_with("item", result.item ? require("count") : find("count"), "count")) {
            result.count = {static_cast<int>(count->integer(0, UINT16_MAX).value_or(0)), count->place()};
        }
        result.party = party_expectation();
        refuse_unknown_keys();
        if (!result.is_about_story() && !result.picture && diagnostics_.error_count() == errors_before) {
            diagnostics_.error(step_.place(), "it expects nothing", R"(add a key such as "map", "text" or "variable")");
        }
        return result;
    }

private:
    std::optional<live::GameState> game_state(const Name& digits, std::optional<int> slot) const {
        std::vector<std::byte> record;
        for (size_t at = 0; at + 2 <= digits.value.size(); at += 2) {
            const char* pair = &digits.value[at];
            uint8_t byte = 0;
            if (std::from_chars(pair, pair + 2, byte, 16).ptr == pair + 2) record.push_back(std::byte{byte});
        }
        if (2 * record.size() == digits.value.size() && record.size() >= sizeof(format::SaveHeader))
            return live::GameState::from_record(record, slot);
        diagnostics_.error(digits.place, "this is not a state as `cartwright run --record` writes it");
        return std::nullopt;
    }

    PartyExpectation party_expectation() {
        const auto of_the_hero = [&](std::string_view key) { return going_with("hero", find(key), key); };
        PartyExpectation result{.money = amount(find("money"), 0),
                                .hero = name(find("hero")),
                                .level = amount(of_the_hero("level"), 1),
                                .health = amount(of_the_hero("health"), 0),
                                .energy = amount(of_the_hero("energy"), 0),
                                .wears = name(of_the_hero("wears"))};
        if (const auto is_in = of_the_hero("in_party"))
            result.in_party = {is_in->boolean().value_or(true), is_in->place()};
        if (const auto outcome = word("outcome", outcome_names))
            result.outcome = {static_cast<format::Outcome>(outcome->value), outcome->place};
        return result;
    }

    Trade trade(bool sells) {
        const auto count = amount(find("count"), 1);
        return {sells, name(require("item")).value_or(Name{}), count ? count->value : 1};
    }
};

struct Operation {
    std::string_view name;
    Action (StepReader::*read)();
    bool is_of_pocketjs = false;
};

constexpr Operation operations[] = {
    {"advance", &StepReader::advance, true},
    {"press", &StepReader::press, true},
    {"read", &StepReader::read, true},
    {"screenshot", &StepReader::screenshot, true},
    {"walk", &StepReader::walk},
    {"talk", &StepReader::talk},
    {"continue", &StepReader::read_on},
    {"choose", &StepReader::choose},
    {"expect", &StepReader::expect},
    {"fight", &StepReader::fight},
    {"act", &StepReader::act},
    {"buy", &StepReader::buy},
    {"sell", &StepReader::sell},
    {"leave_shop", &StepReader::leave_shop},
    {"use", &StepReader::use},
    {"equip", &StepReader::equip},
    {"unequip", &StepReader::unequip},
    {"power_cycle", &StepReader::power_cycle},
    {"start", &StepReader::start},
};

std::optional<Step> read_step(json::Value step, UnknownKeys unknown_keys, Diagnostics& diagnostics) {
    const auto op = step.expect(json::Kind::object) ? step.require("op") : std::nullopt;
    const auto written = op ? op->string() : std::nullopt;
    if (!written) return std::nullopt;
    const auto* operation = std::ranges::find(operations, *written, &Operation::name);
    if (operation == std::end(operations)) {
        std::vector<std::string_view> names;
        for (const Operation& known : operations) names.push_back(known.name);
        diagnostics.error(op->place(), fmt::format("there is no op \"{}\"", *written),
                          did_you_mean(*written, names, "the ops are " + list_names(names)));
        return std::nullopt;
    }
    StepReader reader(step, diagnostics);
    Action action = (reader.*operation->read)();
    if (!operation->is_of_pocketjs || unknown_keys == UnknownKeys::refused) reader.refuse_unknown_keys();
    return Step{op->place(), std::move(action)};
}

void report_with_steps(const Diagnostics& found, std::span<const json::Value> steps, Diagnostics& diagnostics) {
    for (const Diagnostic& fault : found.all()) {
        const auto after = std::ranges::upper_bound(steps, fault.place.offset, {},
                                                    [](json::Value step) { return step.place().offset; });
        const std::string step = after == steps.begin() ? "" : about_step(after - steps.begin() - 1);
        diagnostics.error(fault.place, step + fault.message, fault.fix);
    }
}

}  // namespace

std::optional<std::vector<Step>> read_steps(const SourceFile& file, UnknownKeys unknown_keys,
                                            Diagnostics& diagnostics) {
    Diagnostics found;
    const std::optional<json::Document> document = json::parse(file, found);
    const auto list = document ? document->root().require("steps") : std::nullopt;
    const std::vector<json::Value> items = list ? list->items() : std::vector<json::Value>();

    std::vector<Step> steps;
    int reads = 0;
    for (const json::Value item : items) {
        std::optional<Step> step = read_step(item, unknown_keys, found);
        if (!step) continue;
        if (std::holds_alternative<Read>(step->action) && ++reads == most_reads + 1) {
            found.error(step->place, fmt::format("a scenario may have {} reads at most", most_reads),
                        "split it in two");
        }
        steps.push_back(std::move(*step));
    }
    report_with_steps(found, items, diagnostics);
    return found.failed() ? std::nullopt : std::optional(std::move(steps));
}

}  // namespace cw::tool::scenario
