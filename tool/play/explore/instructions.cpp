// One instruction of a script. The engine's machine runs it if its operands are known.
#include <algorithm>
#include <cmath>

#include "engine/story/rpg/rules.hpp"
#include "tool/play/explore/rules.hpp"

namespace cw::tool::explore {
namespace {

using format::Builtin;
using format::Op;

// Chance among more numbers than this is followed as a range.
constexpr float most_outcomes = 100;

std::vector<Value> take_operands(Thread& thread, const Code& code) {
    const auto first = thread.stack.end() - static_cast<ptrdiff_t>(operands_of(code));
    std::vector<Value> operands(first, thread.stack.end());
    thread.stack.erase(first, thread.stack.end());
    thread.address = code.next;
    return operands;
}

}  // namespace

void Rules::run_instruction(Turn& turn) {
    Thread& thread = turn.point.threads.back();
    const Code code = game_.code_at(thread.address);
    coverage_.addresses[thread.address] = true;
    switch (code.op) {
        case Op::load: thread.address = code.next; return thread.stack.push_back(read_stored(turn, code.operand));
        case Op::store:
        case Op::store_string:
        case Op::add_to:
        case Op::add_to_short: return store(turn, code);
        case Op::add:
        case Op::subtract:
        case Op::multiply:
        case Op::compare:
        case Op::both:
        case Op::either:
        case Op::invert: return calculate(turn, code);
        case Op::jump_if_variable: return test_variable(turn, code);
        case Op::builtin: return call_builtin(turn, code);
        case Op::function: return call_function(turn, code);
        case Op::offer: return consider_offer(turn, code);
        case Op::pick: return pick_offer(turn, code);
        case Op::option: return add_option(turn, code);
        case Op::command: return run_command(turn, code, take_operands(thread, code));
        case Op::say:
        case Op::drop: take_operands(thread, code); return;
        case Op::ask: return close_menu(turn, code);
        default: return jump(turn, code);
    }
}

void Rules::jump(Turn& turn, const Code& code) {
    Thread& thread = turn.point.threads.back();
    const bool is_verdict = code.op == Op::stop && thread.role == Thread::Role::condition;
    if ((code.op == Op::jump_if || is_verdict) && !settle_truth(turn, 0)) return;
    if (code.op != Op::give_back && operands_of(code) == 1 && !thread.stack.back().is_known())
        return leave_the_chart(turn, thread.stack.back().doubt);

    // The machine counts a visit for each detour that it gives up.
    std::set<uint32_t> visits;
    for (const Value& value : thread.stack) {
        if (code.op != Op::leave || value.kind != Value::Kind::way_back) continue;
        const format::Halves slots{game_.program().code[value.word - 1]};
        visits.insert({slots.low(), slots.high()});
    }
    visits.erase(format::no_slot);
    for (const uint32_t slot : visits) stepper_.slot(slot) = 0;
    const Value result = code.op == Op::give_back ? thread.stack.back() : Value{};
    run_on_machine(thread, code);
    if (thread.address == 0) return end_thread(turn);
    if (code.op == Op::give_back) thread.stack.back() = result;
    if (code.op == Op::call || code.op == Op::detour) thread.stack.back().kind = Value::Kind::way_back;
    for (const uint32_t slot : visits)
        turn.point.then(Task::Kind::add, Game::stored(slot), static_cast<int32_t>(stepper_.slot(slot)));
    if (code.op != Op::detour && game_.begins_node(thread.address)) pause_background(turn);
}

void Rules::run_on_machine(Thread& thread, const Code& code) {
    std::vector<uint32_t> words(thread.stack.size());
    std::ranges::transform(thread.stack, words.begin(), &Value::word);
    const size_t untouched = thread.stack.size() - operands_of(code) - (code.op == Op::give_back ? 1 : 0);
    thread.address = stepper_.step(thread.address, words);
    thread.stack.resize(std::min(untouched, words.size()));
    while (thread.stack.size() < words.size()) thread.stack.push_back(Value::of_word(words[thread.stack.size()]));
}

Point& Rules::fork_for(Turn& turn, const Value& cause, int32_t number) {
    return cause.kind == Value::Kind::chance
               ? turn.choice(Deed::Kind::chance, turn.point.threads.back().address, number)
               : turn.guess(cause.doubt);
}

// False if it was not known. The instruction then comes again, once for each truth.
bool Rules::settle_truth(Turn& turn, size_t depth) {
    const Value truth = turn.point.threads.back().stack.rbegin()[static_cast<ptrdiff_t>(depth)];
    for (uint32_t word = 0; word < 2 && !truth.is_known(); ++word) {
        fork_for(turn, truth, Deed::no_number).threads.back().stack.rbegin()[static_cast<ptrdiff_t>(depth)] =
            Value::of_word(word);
    }
    return truth.is_known();
}

void Rules::calculate(Turn& turn, const Code& code) {
    Thread& thread = turn.point.threads.back();
    if (std::ranges::all_of(std::span(thread.stack).last(operands_of(code)), &Value::is_known))
        return run_on_machine(thread, code);
    const std::vector<Value> operands = take_operands(thread, code);
    thread.stack.push_back(range_of(code.op, code.flags, operands.front(), operands.back()));
}

void Rules::test_variable(Turn& turn, const Code& code) {
    Thread& thread = turn.point.threads.back();
    const Value value = read_stored(turn, code.extra.low());
    if (value.is_known()) {
        stepper_.slot(code.extra.low()) = value.word;
        return run_on_machine(thread, code);
    }
    const Value jumps = range_of(Op::compare, code.flags, value, Value::of(code.extra.signed_high()));
    if (jumps.is_known()) {
        thread.address = jumps.word != 0 ? code.operand : code.next;
        return;
    }
    for (const uint32_t address : {code.next, code.operand}) turn.guess(value.doubt).threads.back().address = address;
}

// Gives the machine the text of a string on the stack, if that is known. If not, the string says why.
bool Rules::read_string(Turn& turn, Value& string) {
    const format::StringHandle handle{string.word};
    if (string.kind == Value::Kind::exact && handle.home() == format::StringHandle::Home::variable) {
        string = read_stored(turn, handle.index());
        if (string.is_known()) string.word = handle.word;
    }
    if (string.kind == Value::Kind::text) stepper_.set_string(string.word, variables_.text(string));
    return string.is_known();
}

void Rules::store(Turn& turn, const Code& code) {
    Thread& thread = turn.point.threads.back();
    const Variable variable = Game::stored(code.operand);
    if (!variables_.keeps(variable)) return void(take_operands(thread, code));
    if (code.op == Op::store_string && read_string(turn, thread.stack.back())) {
        const Value text = variables_.text_value(stepper_.string(thread.stack.back().word));
        run_on_machine(thread, code);
        return write_stored(turn, code.operand, text);
    }
    if (code.op == Op::store || code.op == Op::store_string) {
        const yarn::StoredValue* stored = game_.stored_value_in(variable);
        if (stored != nullptr && stored->type == format::ValueType::boolean && !settle_truth(turn, 0)) return;
        return write_stored(turn, code.operand, take_operands(thread, code)[0]);
    }
    const Value value = read_stored(turn, code.operand);
    if (!value.is_known()) {
        thread.address = code.next;
        return write_stored(turn, code.operand, range_of(Op::add, 0, value, Value::of_word(code.extra.word)));
    }
    stepper_.slot(code.operand) = value.word;
    run_on_machine(thread, code);
    write_stored(turn, code.operand, Value::of_word(stepper_.slot(code.operand)));
}

void Rules::roll(Turn& turn, const Value& range, bool is_whole) {
    if (!is_whole || range.kind != Value::Kind::chance || range.most() - range.least() >= most_outcomes)
        return turn.point.threads.back().stack.push_back(range);
    for (auto number = static_cast<int>(range.least()); number <= static_cast<int>(range.most()); ++number)
        fork_for(turn, range, number).threads.back().stack.push_back(Value::of(number));
}

void Rules::call_builtin(Turn& turn, const Code& code) {
    Thread& thread = turn.point.threads.back();
    const auto builtin = static_cast<Builtin>(code.operand);
    const std::span<Value> arguments = std::span(thread.stack).last(operands_of(code));
    const bool is_chance = builtin >= Builtin::random && builtin <= Builtin::dice;
    for (Value& argument : arguments) {
        if (takes_strings(builtin)) read_string(turn, argument);
    }
    if (turn.lacks()) return;
    const bool are_known = std::ranges::all_of(arguments, &Value::is_known);
    if (are_known && !is_chance) {
        run_on_machine(thread, code);
        if (code.extra.word == 0 || builtin == Builtin::find_node) return;
        const uint32_t handle = thread.stack.back().word;
        thread.stack.back() = variables_.text_value(stepper_.string(handle));
        thread.stack.back().word = handle;
        return;
    }
    if (are_known) {
        Thread trial = thread;
        run_on_machine(trial, code);  // for its faults
    }
    const std::vector<Value> operands = take_operands(thread, code);
    if (!is_chance) {
        const Value range = range_of(builtin, operands.front(), operands.back());
        const bool rounds = builtin >= Builtin::round && builtin <= Builtin::to_integer;
        return roll(turn, range, rounds && std::abs(range.most()) < endless);
    }
    const float least = builtin == Builtin::random ? 0 : builtin == Builtin::dice ? 1 : operands.front().least();
    const float most = builtin == Builtin::random ? std::nextafter(1.F, 0.F) : operands.back().most();
    const bool is_whole = builtin == Builtin::dice || builtin == Builtin::random_range;
    const bool is_plain = are_known && (!is_whole || (least == std::floor(least) && most == std::floor(most)));
    const float slack = is_plain ? 0 : 1;
    roll(turn,
         Value::between(least - slack, std::max(least, most) + slack, {Doubt::Kind::chance},
                        is_plain ? Value::Kind::chance : Value::Kind::unknown),
         is_whole);
}

void Rules::call_function(Turn& turn, const Code& code) {
    using enum format::Function;
    const std::vector<Value> arguments = take_operands(turn.point.threads.back(), code);
    const auto function = static_cast<format::Function>(code.operand);
    const uint32_t first = arguments.empty() ? 0 : arguments[0].word;
    const auto truth = [](bool is_so) { return Value::of_word(is_so ? 1 : 0); };
    const Value result = [&] {
        switch (function) {
            case count: return turn.read(game_.count_of(static_cast<ItemId>(first)));
            case money: return turn.read(Variable::money);
            case is_here: {
                const ActorIndex actor = find_actor(turn, static_cast<NameId>(first));
                if (actor == ActorIndex::none || !is_present(turn, actor)) return truth(false);
                const Doubt doubt{Doubt::Kind::shared_cell, static_cast<uint32_t>(actor)};
                return Value::between(may_be_waiting(turn, actor) ? 0 : 1, 1, doubt);
            }
            case in_party:
                return truth(turn.word(game_.membership_of(static_cast<HeroId>(first))) ==
                             index_of(Membership::member));
            case level:
            case health: return strength_of(function, static_cast<HeroId>(first));
            case battle_won:
            case battle_lost:
            case battle_fled:
                return truth(turn.word(Variable::outcome) == index_of(story::rules::outcome_asked_by(function)));
            case battle_turn: return turn.read(Variable::turn);
        }
        return Value::anything({Doubt::Kind::cpp_function, code.operand});
    }();
    turn.point.threads.back().stack.push_back(result);
}

void Rules::run_command(Turn& turn, const Code& code, const std::vector<Value>& arguments) {
    using enum format::Command;
    Point& point = turn.point;
    const std::optional<format::Command> command = command_in(code);
    if (!command) {
        turn.guess({Doubt::Kind::cpp_command, code.operand});
        return leave_the_chart(turn, {Doubt::Kind::cpp_command, code.operand});
    }
    switch (*command) {
        case warp:
            return this->warp(
                point, story::destination_of(game_.story(), arguments[0].word, static_cast<Facing>(arguments[1].word)));
        case ending: return end_with(point, {Task::Kind::ending});
        case refresh: return point.then(Task::Kind::refresh, point.map);
        case ask_name:
            return this->ask_name(turn, Game::stored(format::Halves{arguments[0].word}.low()),
                                  static_cast<int>(std::min<float>(arguments[1].least(), format::longest_name)));
        case pan: locate(turn, format::Spot(static_cast<int32_t>(arguments[0].word))); break;
        case wait:
        case wait_all:
        case wait_button: break;
        case give:
        case take: return trade(turn, *command, arguments);
        default:
            if (*command >= shop && *command <= leave) return trade(turn, *command, arguments);
            if (*command != wait_for && (*command < walk || *command > emote)) return;
            direct_actor(turn, *command, arguments);
            if (*command != wait_for && *command != walk && *command < animate) return;
    }
    if ((code.operand & format::starts_only) == 0 && turn.forks.empty()) pause_background(turn);
}

}  // namespace cw::tool::explore
