#include "tool/play/scenario/step_keys.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/format/commands.hpp"
#include "engine/platform/desktop/button_names.hpp"
#include "tool/support/spelling.hpp"
#include "tool/support/text.hpp"

namespace cw::tool::scenario {

constexpr int most_frames_in_a_step = 1'000'000;  // over four hours

std::optional<json::Value> StepKeys::find(std::string_view key) {
    asked_.push_back(key);
    return step_.find(key);
}

std::optional<json::Value> StepKeys::require(std::string_view key) {
    asked_.push_back(key);
    return step_.require(key);
}

std::optional<json::Value> StepKeys::going_with(std::string_view other, std::optional<json::Value> value,
                                                std::string_view key) const {
    if (value && !step_.find(other)) {
        diagnostics_.error(value->place(), fmt::format(R"("{}" needs "{}" beside it)", key, other));
    }
    return value;
}

void StepKeys::require_one_of(std::initializer_list<std::string_view> keys) const {
    if (std::ranges::count_if(keys, [&](std::string_view key) { return step_.find(key).has_value(); }) != 1)
        diagnostics_.error(step_.place(), "it needs exactly one of the keys " + list_names(keys, "or"));
}

bool StepKeys::is_set(std::string_view key) {
    const auto value = find(key);
    return value && value->boolean().value_or(false);
}

int StepKeys::frames(std::string_view key, int otherwise) {
    const auto value = find(key);
    return value ? static_cast<int>(value->integer(0, most_frames_in_a_step).value_or(0)) : otherwise;
}

std::optional<Placed<int>> StepKeys::amount(std::optional<json::Value> value, int least) {
    if (!value) return std::nullopt;
    return Placed<int>{static_cast<int>(value->integer(least, format::most_money).value_or(least)), value->place()};
}

std::optional<Name> StepKeys::path(std::optional<json::Value> value) const {
    std::optional<std::string> text = value ? value->string() : std::nullopt;
    if (!text) return std::nullopt;
    if (text->empty()) diagnostics_.error(value->place(), "this text must not be empty");
    return Name{std::move(*text), value->place()};
}

std::optional<Name> StepKeys::name(std::optional<json::Value> value) const {
    std::optional<Name> written = path(value);
    if (written) written->value = composed(written->value);
    return written;
}

std::optional<Placed<std::vector<std::string>>> StepKeys::texts(const std::optional<json::Value>& list) {
    if (!list) return std::nullopt;
    Placed<std::vector<std::string>> result{{}, list->place()};
    for (const json::Value item : list->items()) result.value.emplace_back(item.string().value_or(""));
    return result;
}

std::optional<Placed<size_t>> StepKeys::word(std::string_view key, std::span<const std::string_view> words) {
    const auto written = name(find(key));
    const auto index = written ? choose_word(*written, fmt::format("\"{}\"", key), words, diagnostics_) : std::nullopt;
    if (!index) return std::nullopt;
    return Placed<size_t>{*index, written->place};
}

std::optional<Policy> StepKeys::policy(std::string_view key) {
    const auto index = word(key, policy_names);
    return index ? std::optional(static_cast<Policy>(index->value)) : std::nullopt;
}

std::optional<Placed<Direction>> StepKeys::facing() {
    const auto index = word("facing", direction_names);
    if (!index) return std::nullopt;
    return Placed<Direction>{static_cast<Direction>(index->value), index->place};
}

uint16_t StepKeys::buttons() {
    using platform::desktop::button_names;
    uint16_t bits = 0;
    const auto list = require("buttons");
    for (const json::Value item : list ? list->items() : std::vector<json::Value>()) {
        const std::string written = item.string().value_or("A");
        if (const auto button = platform::desktop::button_named(written)) {
            bits |= bit_of(*button);
        } else {
            diagnostics_.error(item.place(), fmt::format("there is no button \"{}\"", written),
                               "the buttons, in capitals, are " + list_names(button_names));
        }
    }
    return bits;
}

std::optional<Spot> StepKeys::spot(std::optional<json::Value> value) const {
    if (!value) return std::nullopt;
    if (value->kind() == json::Kind::string) return Spot{name(value)->value, value->place()};
    const auto items = value->kind() == json::Kind::array ? value->items() : std::vector<json::Value>();
    if (items.size() != 2) {
        diagnostics_.error(value->place(), "a place is a name, or a cell as [x, y]");
        return std::nullopt;
    }
    const auto coordinate = [](json::Value item) {
        constexpr int farthest = format::Spot::farthest_cell;
        return static_cast<int>(item.integer(-farthest, farthest).value_or(0));
    };
    return Spot{Cell::at(coordinate(items[0]), coordinate(items[1])), value->place()};
}

yarn::Value StepKeys::script_value(json::Value value) const {
    switch (value.kind()) {
        case json::Kind::boolean: return value.boolean().value_or(false);
        case json::Kind::number: return static_cast<float>(value.number().value_or(0));
        case json::Kind::string: return value.string().value_or("");
        default: diagnostics_.error(value.place(), "this must be a number, true, false or a text"); return false;
    }
}

}  // namespace cw::tool::scenario
