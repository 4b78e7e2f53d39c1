#include "tool/play/live/step_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "engine/platform/desktop/button_names.hpp"
#include "tool/import/font/prepare_text.hpp"
#include "tool/import/json_string.hpp"
#include "tool/play/scenario/rpg/party_copy.hpp"
#include "tool/play/scenario/walking.hpp"

namespace cw::tool::live {
namespace {

using scenario::Playthrough;

std::string value_text(const yarn::Value& value) {
    if (const auto* text = std::get_if<std::string>(&value)) return json_string(without_marks(*text));
    return std::visit([](const auto& plain) { return fmt::format("{}", plain); }, value);
}

// Enough to know it by, so that an edit further on fails no test.
std::string beginning_of(std::string line) {
    constexpr size_t most_characters = 40;
    line.erase(0, line.find_first_not_of('\n'));
    line = line.substr(0, line.find('\n'));
    const size_t end = bytes_of_characters(line, most_characters);
    const size_t space = line.rfind(' ', end);
    return line.substr(0, end < line.size() && space != std::string::npos && space > 0 ? space : end);
}

std::string buttons_text(uint16_t buttons) {
    std::vector<std::string> names;
    for (size_t bit = 0; bit < button_count; ++bit) {
        if ((buttons >> bit & 1) != 0) names.push_back(json_string(platform::desktop::button_names[bit]));
    }
    return fmt::format(R"("buttons": [{}])", fmt::join(names, ", "));
}

void expect_variables(const Playthrough& game, StepTexts& steps) {
    const auto first_values = std::as_bytes(game.names().program->initial_values.span());
    for (const auto& [name, variable] : game.names().variables) {
        if (!name.starts_with('$') || variable.offset + variable.size > first_values.size()) continue;
        const yarn::Value value = game.value_of(variable);
        const auto* number = std::get_if<float>(&value);
        if (value == yarn::decode_value(variable.type, first_values.subspan(variable.offset, variable.size)) ||
            (number != nullptr && !std::isfinite(*number)))
            continue;
        const std::string text = value_text(scenario::value_or_case(variable, value));
        steps.push_back(step_text("expect", fmt::format(R"("variable": {}, "is": {})", json_string(name), text)));
    }
}

void expect_belongings(const Playthrough& game, StepTexts& steps) {
    scenario::PartyCopy party(game);
    for (const auto& [name, item] : game.names().items) {
        if (const int count = party->inventory().count(item); count > 0)
            steps.push_back(step_text("expect", fmt::format(R"("item": {}, "count": {})", json_string(name), count)));
    }
    if (game.names().story->rpg->settings.shows_money)
        steps.push_back(step_text("expect", fmt::format(R"("money": {})", party->money())));
    for (const auto& [name, id] : game.names().heroes) {
        const auto hero = static_cast<HeroId>(id);
        if (!party->has(hero)) continue;
        steps.push_back(step_text("expect", fmt::format(R"("hero": {}, "level": {}, "health": {})", json_string(name),
                                                        party->level(hero), (*party)[hero].health)));
    }
}

}  // namespace

StepText step_text(std::string_view op, std::string_view keys) {
    return {fmt::format(R"({{"op": "{}"{}{}}})", op, keys.empty() ? "" : ", ", keys)};
}

StepText step_text(std::string_view op, std::string_view key, std::string_view text) {
    return step_text(op, fmt::format(R"("{}": {})", key, json_string(text)));
}

StepText walk_text(Cell cell) {
    return {step_text("walk", R"("to": )" + scenario::to_text(cell)).json, StepText::Needless::at_cell, cell};
}

StepText turn_text(Direction facing) {
    return {press_text(bit_of(scenario::button_for(facing))).json, StepText::Needless::if_facing, {}, facing};
}

StepText press_text(uint16_t buttons) { return step_text("press", buttons_text(buttons) + R"(, "release": 1)"); }

StepText continue_text() { return {step_text("continue").json, StepText::Needless::with_nothing_to_read}; }

StepText continue_until_text(const Playthrough& game) {
    const std::string line = beginning_of(game.open_line().value_or(""));
    return line.empty() ? continue_text() : step_text("continue", "until", line);
}

StepText expect_line_text(const Playthrough& game) {
    const std::string speaker = game.text_at(game.state().speaker);
    return step_text("expect", (speaker.empty() ? "" : fmt::format(R"("speaker": {}, )", json_string(speaker))) +
                                   R"("text": )" + json_string(beginning_of(*game.open_line())));
}

StepTexts frames_text(std::span<const uint16_t> buttons) {
    constexpr size_t longest_step = 1'000'000;
    const auto take_run = [&](uint16_t held) {
        size_t frames = 0;
        while (frames < std::min(buttons.size(), longest_step) && buttons[frames] == held) ++frames;
        buttons = buttons.subspan(frames);
        return frames;
    };
    StepTexts steps;
    while (!buttons.empty()) {
        const uint16_t held = buttons.front();
        const std::string frames = fmt::format(R"("frames": {})", take_run(held));
        const size_t release = held != 0 ? take_run(0) : 0;
        steps.push_back(
            held == 0 ? step_text("advance", frames)
                      : step_text("press", fmt::format("{}, {}{}", buttons_text(held), frames,
                                                       release > 0 ? fmt::format(R"(, "release": {})", release) : "")));
    }
    return steps;
}

StepTexts start_text(const Start& start, const std::string& saves_file) {
    std::vector<std::string> keys;
    if (!saves_file.empty()) keys.push_back(R"("saves": )" + json_string(saves_file));
    if (start.new_game) keys.emplace_back(R"("new_game": true)");
    if (start.at) keys.push_back(R"("at": )" + json_string(start.at->value));
    std::map<std::string, std::string> last_values;
    for (const Setting& setting : start.settings) {
        last_values[setting.name.value] =
            fmt::format("{}: {}", json_string(setting.name.value), value_text(setting.value.value));
    }
    std::string values;
    for (const auto& [name, member] : last_values) values.append(values.empty() ? "" : ", ").append(member);
    if (!values.empty()) keys.push_back(fmt::format(R"("set": {{{}}})", values));
    if (start.state && start.state->own_slot) keys.push_back(fmt::format(R"("slot": {})", *start.state->own_slot + 1));
    if (start.state) keys.push_back(fmt::format(R"("state": "{:02x}")", fmt::join(start.state->record(), "")));
    if (keys.empty()) return {};
    return {step_text("start", fmt::format("{}", fmt::join(keys, ", ")))};
}

StepTexts expect_state_text(const Playthrough& game) {
    const format::DebugBlock& state = game.state();
    StepTexts steps;
    if (state.ended) {
        steps.push_back(step_text("expect", R"("ended": true)"));
    } else if (!game.open_line().value_or("").empty()) {
        steps.push_back(expect_line_text(game));
    }
    if (state.menu_open) {
        std::vector<std::string> options = game.open_options();
        std::ranges::transform(options, options.begin(), json_string);
        steps.push_back(step_text("expect", fmt::format(R"("options": [{}])", fmt::join(options, ", "))));
    }
    if (state.beginning == format::Beginning::none) return steps;
    steps.push_back(step_text(
        "expect", fmt::format(R"("map": {}, "at": {}, "facing": "{}")", json_string(game.level().name.view()),
                              game.cell_text(state.player.cell), direction_names.at(index_of(state.player.facing)))));
    expect_variables(game, steps);
    expect_belongings(game, steps);
    return steps;
}

std::string scenario_text(const StepTexts& steps) {
    std::string text = "{\n  \"steps\": [";
    for (const StepText& step : steps) text.append(&step == steps.data() ? "\n    " : ",\n    ").append(step.json);
    return text + "\n  ]\n}\n";
}

}  // namespace cw::tool::live
