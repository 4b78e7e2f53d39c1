#include "tool/play/talk/dialogue.hpp"

#include <algorithm>

#include "tool/import/font/prepare_text.hpp"
#include "tool/project/script_host.hpp"

namespace cw::tool::yarn {
namespace {

enum class PlanFunction {
    check,
    sum_of_three,
    truth,
    one,
    word,
    set_objective,
    is_objective_active,
    quest_status,
    count
};

}  // namespace

ScriptHost talk_host() {
    using enum PlanFunction;
    using format::ValueType;
    ScriptHost host{.accepts_unknown = true};
    const auto add = [&](std::string name, PlanFunction id, std::vector<Parameter> parameters, ValueType result) {
        host.functions.push_back({std::move(name), static_cast<HostId>(id), std::move(parameters), result});
    };
    const Parameter number{"number", ParameterType::number};
    const Parameter name{"name", ParameterType::string};
    add("assert", check, {{"condition", ParameterType::boolean}}, ValueType::boolean);
    add("add_three_operands", sum_of_three, {number, number, number}, ValueType::number);
    add("dummy_bool", truth, {}, ValueType::boolean);
    add("dummy_number", one, {}, ValueType::number);
    add("dummy_string", word, {}, ValueType::string);
    add("set_objective_complete", set_objective, {name}, ValueType::boolean);
    add("is_objective_active", is_objective_active, {name}, ValueType::boolean);
    add("get_quest_status", quest_status, {name}, ValueType::string);
    return host;
}

ScriptHost talk_host(const TalkItems& items, Diagnostics& diagnostics) {
    ScriptHost host = talk_host();
    // A map's `when`, which is not read here, may be all that shows a variable's type.
    Project no_game;
    Inputs no_files;
    for (const HostFunction& function : story_script_host(no_game, no_files).functions)
        host.likely_results.emplace(function.name, function.result);
    const auto resolve = [&](const Placed<std::string>& name, std::span<const KnownArgument> /*earlier*/) {
        const std::optional<ItemId> item = items.names().find(name, diagnostics);
        return item ? std::optional(static_cast<int32_t>(*item)) : std::nullopt;
    };
    if (items.names().size() > 0) {
        host.functions.push_back({"count",
                                  static_cast<HostId>(PlanFunction::count),
                                  {{.name = "item", .type = ParameterType::name, .resolve = resolve}}});
    }
    return host;
}

Dialogue::Dialogue(const CompiledScripts& scripts, TalkItems items)
    : scripts_(scripts), items_(std::move(items)), area_((*scripts.program)->area.size, 0xA5C3'96F1) {
    machine_.load(**scripts.program, area_, *this);
}

script::Result Dialogue::call(HostId function, const script::Arguments& arguments) {
    using enum PlanFunction;
    switch (static_cast<PlanFunction>(function)) {
        case check:
            if (!arguments.boolean(0)) throw ScriptFault("an assert failed");
            return true;
        case sum_of_three: return arguments.number(0) + arguments.number(1) + arguments.number(2);
        case one: return 1;
        case word: return "string";
        case quest_status: return "InProgress";
        case count: return items_.count(static_cast<ItemId>(arguments.integer(0)));
        default: return true;
    }
}

script::Event Dialogue::next() {
    int32_t budget = 1 << 30;
    const script::Event event = machine_.run(script::ThreadId::main, budget);
    if (event == script::Event::out_of_budget)
        throw ScriptFault("the script loops with no line, option or command, for what would be minutes on the GBA");
    if (event == script::Event::command) items_.follow(command());
    return event;
}

std::string Dialogue::line() const {
    const script::Line& line = machine_.line();
    return (line.speaker.empty() ? "" : without_marks(line.speaker) + ": ") + without_marks(line.text);
}

std::string Dialogue::option(size_t index) const { return without_marks(machine_.option(index).text); }

bool Dialogue::set(std::string_view name, const Value& value) {
    const auto found = std::ranges::find(scripts_.stored_values, name, &StoredValue::name);
    const std::vector<uint32_t> words = encode_value(value);
    if (found == scripts_.stored_values.end() || static_cast<size_t>(found->type) != value.index() ||
        words.size() * 4 > found->size)
        return false;
    std::ranges::copy(words, &area_[found->offset / 4]);
    return true;
}

}  // namespace cw::tool::yarn
