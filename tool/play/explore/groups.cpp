// What a script leaves to the player or to saliency: menus, names, and groups of lines or nodes.
#include <algorithm>

#include "tool/play/explore/rules.hpp"

namespace cw::tool::explore {
namespace {

// The view counts of a larger group have too many combinations to be read together.
constexpr size_t largest_evened_group = 8;

}  // namespace

void Rules::add_option(Turn& turn, const Code& code) {
    Thread& thread = turn.point.threads.back();
    if (thread.chosen < 0 && !settle_truth(turn, code.extra.high())) return;
    thread.stack.resize(thread.stack.size() - code.extra.high());
    const bool is_open = thread.chosen < 0 && thread.stack.back().word != 0;
    thread.stack.pop_back();
    thread.address = code.next;
    const int16_t place = thread.options++;
    if (!is_open) return;

    // The later options' conditions need no reading, unless they may run a node.
    uint32_t ask = code.next;
    while (game_.code_at(ask).op != format::Op::ask && game_.code_at(ask).op != format::Op::call)
        ask = game_.code_at(ask).next;
    Thread& chooser = turn.choice(Deed::Kind::option, code.operand, place).threads.back();
    chooser.chosen = place;
    if (game_.code_at(ask).op == format::Op::ask) chooser.address = ask;
    if (ask != code.next || game_.code_at(ask).op != format::Op::ask)
        turn.choice().threads.back().has_passed_over = true;
}

void Rules::close_menu(Turn& turn, const Code& code) {
    Thread& thread = turn.point.threads.back();
    if (thread.chosen < 0 && thread.has_passed_over) return turn.refuse();
    thread.stack.push_back(Value::of(thread.chosen < 0 ? thread.options : thread.chosen));
    thread = {code.next, thread.role, thread.owner, thread.result, std::move(thread.stack)};
}

// The stack has the best offer so far, how many were as good, and whether this one may run.
void Rules::consider_offer(Turn& turn, const Code& code) {
    if (!settle_truth(turn, 0)) return;
    Thread& thread = turn.point.threads.back();
    const uint32_t best = thread.stack.rbegin()[2].word;
    const bool is_contest = best != 0 && thread.stack.back().word != 0;
    const bool counts = is_contest && variables_.keeps(Game::stored(code.extra.low()));
    std::array<Value, 2> views{};
    for (size_t side = 0; is_contest && side < views.size(); ++side) {
        const uint32_t slot = side == 0 ? code.extra.low() : game_.code_at(best).extra.low();
        if (counts) views[side] = turn.read(Game::stored(slot));
        stepper_.slot(slot) = static_cast<uint32_t>(std::max(views[side].least(), 0.F));
    }
    const auto outcome = [&](bool favours_newcomer) {
        Thread after = thread;
        after.stack.rbegin()[1] = Value::of(1);
        stepper_.favour_newcomer(favours_newcomer);
        run_on_machine(after, code);
        after.stack.back() = Value::of(1);
        return after;
    };
    const Thread kept = outcome(false);
    if (!range_of(format::Op::compare, format::outcome::equal, views[0], views[1]).is_known()) {
        for (const uint32_t winner : {best, thread.address}) {
            Thread& guessed = turn.guess((views[0].is_known() ? views[1] : views[0]).doubt).threads.back();
            guessed = kept;
            guessed.stack.rbegin()[1] = Value::of_word(winner);
        }
    } else if (const Thread replaced = outcome(counts); replaced != kept) {
        for (const Thread* after : {&kept, &replaced})
            turn.choice(Deed::Kind::chance, thread.address, Deed::no_number).threads.back() = *after;
    } else {
        thread = kept;
    }
}

void Rules::pick_offer(Turn& turn, const Code& code) {
    Thread& thread = turn.point.threads.back();
    const uint32_t pick = thread.address;
    const uint32_t best = thread.stack.rbegin()[1].word;
    run_on_machine(thread, code);
    if (best == 0) return;
    if (usage_.views_at(pick).size() <= largest_evened_group) turn.point.then(Task::Kind::even_views, pick);
    turn.point.then(Task::Kind::add, Game::stored(game_.code_at(best).extra.low()), 1);
}

// Only the differences between the counts matter, so a group that goes round comes back to the same state.
void Rules::even_views(Turn& turn, uint32_t pick) {
    const std::vector<Variable>& views = usage_.views_at(pick);
    if (!std::ranges::all_of(views, [&](Variable count) { return turn.read(count).least() >= 1; })) return;
    for (const Variable count : views) turn.point.then(Task::Kind::add, count, -1);
}

// The texts that the variable is compared with, if they can be typed, and one other that stands for all the rest.
void Rules::ask_name(Turn& turn, Variable variable, int letters) {
    const std::vector<std::string_view> keys = letters_of(game_.alphabet());
    std::set<std::string> texts;
    for (const uint32_t handle : usage_.texts_for(variable)) {
        if (format::StringHandle{handle}.home() != format::StringHandle::Home::literal) continue;
        const std::string_view text = stepper_.string(handle);
        const std::vector<std::string_view> spelt = letters_of(text);
        const auto is_key = [&](std::string_view letter) { return std::ranges::count(keys, letter) > 0; };
        if (!text.empty() && text.front() != ' ' && text.back() != ' ' && std::ssize(spelt) <= letters &&
            std::ranges::all_of(spelt, is_key)) {
            texts.emplace(text);
        }
    }
    const auto type = [&](std::string_view text, bool is_any) {
        const Value value = variables_.text_value(text);
        turn.write(turn.choice(Deed::Kind::type, value.text, is_any ? 1 : 0), variable, value);
    };
    const auto is_other = [&](std::string_view key) { return key != " " && !texts.contains(std::string(key)); };
    if (const auto other = std::ranges::find_if(keys, is_other); other != keys.end()) type(*other, true);
    for (const std::string& text : texts) type(text, false);
    if (usage_[variable].is_examined && variables_.keeps(variable)) {
        const Doubt doubt{Doubt::Kind::typed_text, static_cast<uint32_t>(variable)};
        turn.write(turn.choice(Deed::Kind::type, variables_.text_value(keys[0]).text, 1), variable,
                   Value::anything(doubt));
    }
}

}  // namespace cw::tool::explore
