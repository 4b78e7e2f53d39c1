// Running steps, and what a script asks of the player.
#include "tool/play/explore/hands.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "tool/import/json_string.hpp"
#include "tool/play/scenario/rpg/party_copy.hpp"
#include "tool/play/scenario/run_scenario.hpp"

namespace cw::tool::explore {
namespace {

using format::Prompt;

constexpr int most_answers = 2000;

scenario::StoryNames names_in(const Emulator& emulator, const SourceFile& debug_json) {
    Diagnostics none;
    return *scenario::StoryNames::read(emulator.rom(), debug_json, none);
}

// It passes over what the ROM has done in its own way, such as chance.
std::optional<Deed> take_first(std::deque<Deed>& deeds, std::initializer_list<Deed::Kind> kinds) {
    const auto found = std::ranges::find_first_of(deeds, kinds, {}, &Deed::kind);
    if (found == deeds.end()) return std::nullopt;
    const Deed deed = *found;
    deeds.erase(found);
    return deed;
}

}  // namespace

Hands::Hands(const Game& game, Rules& rules, const BuiltGame& built, int attempt)
    : game_(game),
      rules_(rules),
      attempt_(attempt),
      debug_json_("game.debug.json", built.debug_json),
      emulator_(built.rom),
      names_(names_in(emulator_, debug_json_)),
      playthrough_(emulator_, names_) {
    emulator_.draws = false;
}

bool Hands::attempt(const std::string& step) {
    const SourceFile file("scenario", fmt::format(R"({{"steps": [{}]}})", step));
    Diagnostics diagnostics;
    emulator_.remember(moment_);
    const auto steps = scenario::read_steps(file, scenario::UnknownKeys::refused, diagnostics);
    const bool has_passed = steps && scenario::run_steps(*steps, emulator_, &debug_json_, {}, diagnostics).passed;
    if (has_passed) {
        steps_.push_back(step);
    } else {
        last_failure_ = diagnostics.all().front().message.substr(scenario::about_step(0).size());
        emulator_.return_to(moment_);
    }
    playthrough_.read_state();
    return has_passed;
}

void Hands::require(const std::string& step) {
    if (!attempt(step)) throw scenario::Failure(last_failure_);
}

void Hands::press(std::string_view button) {
    require(fmt::format(R"({{"op": "press", "buttons": ["{}"], "release": 4}})", button));
}

std::string Hands::scenario() {
    require(R"({"op": "expect", "ended": true})");
    return fmt::format("{{\"steps\": [\n  {}\n]}}\n", fmt::join(steps_, ",\n  "));
}

std::string Hands::item_name(size_t item) const {
    return json_string(game_.project().item_names.name(static_cast<ItemId>(item)));
}

void Hands::begin(std::deque<Deed> deeds) {
    // The tick of the first press is the seed of the scripts' chance.
    if (attempt_ > 0) require(fmt::format(R"({{"op": "advance", "frames": {}}})", 120 + 7 * attempt_));
    require(R"({"op": "continue"})");
    if (game_.has_title_screen()) choose(Deed{});
    see_it_through(deeds);
}

void Hands::perform(std::deque<Deed> deeds) {
    if (!set_off(deeds.front())) deeds.clear();
    see_it_through(deeds);
}

void Hands::see_it_through(std::deque<Deed>& deeds) {
    for (int answers = 0; !state().player_free && !state().ended; ++answers) {
        const Prompt prompt = state().rpg.prompt;
        if (answers == most_answers) throw scenario::Failure("a script does not come to its end");
        if (state().entering_name) {
            type(take_first(deeds, {Deed::Kind::type}));
        } else if (prompt >= Prompt::shop && prompt <= Prompt::amount) {
            shop(deeds);
        } else if (prompt == Prompt::none && state().menu_open && state().option_count > 0) {
            choose(take_first(deeds, {Deed::Kind::option}));
        } else if (state().rpg.battle != 0) {
            fight(deeds);
        } else {
            require(R"({"op": "continue"})");
        }
    }
}

// A menu that the way does not expect is answered in turn, so that none is gone round for ever.
void Hands::choose(std::optional<Deed> deed) {
    const std::vector<std::string> options = playthrough_.open_options();
    const auto is_open = [&](size_t place) { return place >= options.size() || state().options[place].enabled; };
    size_t place = deed ? static_cast<size_t>(deed->detail) : state().option_count;
    while (place >= state().option_count || !is_open(place)) place = guesses_++ % state().option_count;
    if (place < options.size() && std::ranges::count(options, options[place]) == 1)
        return require(fmt::format(R"({{"op": "choose", "option": {}}})", json_string(options[place])));
    require(R"({"op": "advance"})");
    for (int presses = 0; state().cursor != place && presses < most_answers; ++presses) press("DOWN");
    press("A");
    require(R"({"op": "continue"})");
}

void Hands::fight(std::deque<Deed>& deeds) {
    using enum Deed::Kind;
    const auto planned = std::ranges::find_first_of(deeds, std::array{win, lose, flee}, {}, &Deed::kind);
    const Deed::Kind aim = planned != deeds.end() ? planned->kind : win;
    const uint16_t number = state().rpg.battles_begun;
    if (aim == flee || aim == lose) {
        require(fmt::format(R"({{"op": "fight", "policy": "{}", "may_lose": true}})", aim == flee ? "flee" : "attack"));
    } else {
        require(R"({"op": "fight", "may_lose": true})");
    }
    if (state().rpg.battle != 0 && state().rpg.battles_begun == number) return;  // a node asks something
    const std::optional<Deed> deed = take_first(deeds, {win, lose, flee});
    if (scenario::PartyCopy(playthrough_)->state().last_outcome != format::Outcome::lost) {
        if (aim == win) steps_.back() = R"({"op": "fight"})";
    } else if (aim != lose) {
        defeat_ = deed;
        deeds.clear();
    }
}

void Hands::shop(std::deque<Deed>& deeds) {
    using enum Deed::Kind;
    const std::optional<Deed> deed = take_first(deeds, {buy, sell, leave_shop});
    if (!deed || deed->kind == leave_shop) return require(R"({"op": "leave_shop"})");
    int count = 1;
    for (; !deeds.empty() && deeds.front().kind == deed->kind && deeds.front().subject == deed->subject; ++count)
        deeds.pop_front();
    attempt(fmt::format(R"({{"op": "{}", "item": {}{}}})", deed->kind == buy ? "buy" : "sell", item_name(deed->subject),
                        count > 1 ? fmt::format(R"(, "count": {})", count) : ""));
}

// How many keys a row has depends on the font, so each is tried.
void Hands::type(std::optional<Deed> deed) {
    constexpr int most_columns = 13;
    require(R"({"op": "advance", "frames": 8})");
    if (!deed || deed->detail != 0) {
        for (const std::string_view button : {"A", "START", "A"}) press(button);
        return require(R"({"op": "continue"})");
    }
    for (int letter = 0; letter < format::longest_name; ++letter) press("B");
    Emulator::Moment start;
    emulator_.remember(start);
    const size_t steps = steps_.size();
    for (int columns = most_columns; columns > 1; --columns) {
        if (type(rules_.variables().text({.text = deed->subject}), columns)) return require(R"({"op": "continue"})");
        emulator_.return_to(start);
        steps_.resize(steps);
    }
    throw scenario::Failure("the text could not be typed");
}

bool Hands::type(std::string_view text, int columns) {
    const std::vector<std::string_view> keys = letters_of(game_.alphabet());
    int at = 0;
    for (const std::string_view letter : letters_of(text)) {
        const auto key = static_cast<int>(std::ranges::find(keys, letter) - keys.begin());
        for (; at % columns > key % columns; --at) press("LEFT");
        for (; at / columns < key / columns; at += columns) press("DOWN");
        for (; at / columns > key / columns; at -= columns) press("UP");
        for (; at < key; ++at) press("RIGHT");
        press("A");
    }
    press("START");
    press("A");
    Variables& variables = rules_.variables();
    for (Level level = 0; level < variables.level_count(); ++level) {
        if (observe(variables.at(level)) == variables.text_value(text)) return true;
    }
    return false;
}

std::optional<Value> Hands::observe(Variable variable) const {
    if (const std::optional<ItemId> item = game_.item_in(variable))
        return Value::of(emulator_.read<uint16_t>(state().item_counts + 2 * static_cast<uint32_t>(*item)));
    if (variable == Variable::money || variable == Variable::outcome) {
        const auto party = emulator_.read<format::PartyState>(state().rpg.party);
        return Value::of_word(variable == Variable::money ? party.money : static_cast<uint32_t>(party.last_outcome));
    }
    const yarn::StoredValue* stored = game_.stored_value_in(variable);
    if (stored == nullptr || stored->name.starts_with("views")) return std::nullopt;
    const uint32_t address = state().script_memory + stored->offset;
    const auto word = emulator_.read<uint32_t>(address);
    if (stored->type != format::ValueType::string) return Value::of_word(word);
    std::string text(word, '\0');
    emulator_.read(address + 4, std::as_writable_bytes(std::span(text)));
    return rules_.variables().text_value(text);
}

}  // namespace cw::tool::explore
