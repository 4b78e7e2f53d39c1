#include "tool/play/scenario/expectations.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "tool/play/scenario/rpg/play_steps.hpp"
#include "tool/play/scenario/target.hpp"

namespace cw::tool::scenario {
namespace {

void require_that(bool met, Place place, std::string_view expected, std::string_view actual) {
    if (!met) throw Failure(fmt::format("expected {}, but {}", expected, actual), place);
}

void expect_map(const Playthrough& game, const Name& map) {
    const std::string_view actual = game.level().name.view();
    require_that(actual == map.value, map.place, "the map " + in_quotes(map.value),
                 "the player is on " + in_quotes(actual));
}

const format::DebugActor& expect_actor(const Playthrough& game, const Expect& step) {
    const std::string name = in_quotes(step.actor->value);
    const std::optional<size_t> index = game.actor_named(step.actor->value);
    require_that(index.has_value(), step.actor->place, "the actor " + name,
                 "the map " + in_quotes(game.level().name.view()) + " has none of that name");
    const format::DebugActor& actor = game.state().actors[*index];
    const bool wanted = !step.present || step.present->value;
    require_that(actor.present == wanted, step.present ? step.present->place : step.actor->place,
                 name + (wanted ? " to be there" : " to be gone"),
                 actor.present ? "they are at " + game.cell_text(actor.cell) : "they are not");
    return actor;
}

void expect_position(const Playthrough& game, const Expect& step) {
    const format::DebugActor& actor = step.actor ? expect_actor(game, step) : game.state().player;
    const std::string who = step.actor ? in_quotes(step.actor->value) : "the player";
    if (step.at) {
        const Target target = Target::find(game, *step.at);
        require_that(target.covers(game, actor.cell), step.at->place, who + " at " + target.description,
                     "they are at " + game.cell_text(actor.cell));
    }
    if (step.facing) {
        const auto name = [](Direction way) { return direction_names[index_of(way) % direction_names.size()]; };
        require_that(actor.facing == step.facing->value, step.facing->place,
                     fmt::format("{} to face {}", who, name(step.facing->value)),
                     fmt::format("they face {}", name(actor.facing)));
    }
}

void expect_dialogue(const Playthrough& game, const Expect& step) {
    const std::optional<std::string> line = game.open_line();
    const std::string actual = line ? "the line is " + in_quotes(*line) : game.situation();
    if (step.text && step.text->value) {
        const std::string wanted = as_shown(*step.text->value);
        require_that(line && line->find(wanted) != std::string::npos, step.text->place,
                     "a line with " + in_quotes(wanted), actual);
    } else if (step.text) {
        require_that(!line, step.text->place, "no line", actual);
    }
    if (step.speaker) {
        const std::string speaker = line ? game.text_at(game.state().speaker) : "";
        require_that(speaker == as_shown(step.speaker->value), step.speaker->place,
                     in_quotes(step.speaker->value) + " to speak",
                     !line ? actual : (speaker.empty() ? "nobody" : in_quotes(speaker)) + " says " + in_quotes(*line));
    }
    if (step.options) {
        std::vector<std::string> wanted = step.options->value;
        std::ranges::transform(wanted, wanted.begin(), as_shown);
        require_that(game.open_options() == wanted, step.options->place,
                     wanted.empty() ? "no menu" : "the options " + list_in_quotes(wanted), game.situation());
    }
    if (step.values) {
        std::vector<std::string> wanted = step.values->value;
        std::ranges::transform(wanted, wanted.begin(), as_shown);
        const auto is_part = [](const std::string& part, const std::string& value) {
            return value.find(part) != std::string::npos;
        };
        require_that(std::ranges::equal(wanted, game.open_values(), is_part), step.values->place,
                     "values with " + list_in_quotes(wanted),
                     game.state().menu_open ? "they are " + list_in_quotes(game.open_values()) : game.situation());
    }
    if (step.ended) {
        require_that(game.state().ended == step.ended->value, step.ended->place,
                     step.ended->value ? "the ending" : "the game to go on", game.situation());
    }
}

std::string as_in_json(const yarn::Value& value) {
    if (const auto* text = std::get_if<std::string>(&value)) return in_quotes(*text);
    return std::visit([](const auto& plain) { return fmt::format("{}", plain); }, value);
}

yarn::Value comparable(yarn::Value value) {
    if (auto* text = std::get_if<std::string>(&value)) *text = as_shown(*text);
    return value;
}

void expect_variable(const Playthrough& game, const Name& name, const Placed<yarn::Value>& wanted) {
    const yarn::StoredValue& variable = game.names().variables.at(name.value);
    const yarn::Value actual = comparable(value_or_case(variable, game.value_of(variable)));
    const yarn::EnumCase* meant = case_meant_by(variable, wanted.value);
    require_that(actual == comparable(meant != nullptr ? meant->name : wanted.value), wanted.place,
                 name.value + " to be " + as_in_json(wanted.value), "it is " + as_in_json(actual));
}

void expect_item(const Playthrough& game, const Name& item, Placed<int> wanted) {
    const auto index = static_cast<uint32_t>(game.names().items.at(item.value));
    const int count = game.emulator().read<uint16_t>(game.state().item_counts + 2 * index);
    require_that(count == wanted.value, wanted.place, fmt::format("{} of {}", wanted.value, in_quotes(item.value)),
                 fmt::format("the player has {}", count));
}

}  // namespace

void expect_of_story(const Playthrough& game, const Expect& step) {
    if (step.map) expect_map(game, *step.map);
    expect_position(game, step);
    expect_dialogue(game, step);
    if (step.variable) expect_variable(game, *step.variable, step.value);
    if (step.item) expect_item(game, *step.item, step.count);
    if (step.party.is_given()) expect_of_party(game, step.party);
}

}  // namespace cw::tool::scenario
