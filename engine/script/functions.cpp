// Strings, the built-in functions and those of the host.
#include <algorithm>
#include <bit>
#include <cstring>

#include "engine/script/execution.hpp"

namespace cw::script {
namespace {

constexpr const char* how_to_make_room = "raise string_bytes under [scripts] in game.toml";

}  // namespace

void Execution::copy_to_variable(uint32_t slot, uint32_t room) {
    const std::string_view text = pop_string();
    if (text.size() > room) {
        fault("a string of {} bytes does not fit a variable of {}: {}", text.size(), room, how_to_make_room);
    }
    machine_.assign({static_cast<uint16_t>(slot), static_cast<uint16_t>(room)}, text);
    registers_.budget -= cost::text_byte * static_cast<int32_t>(text.size());
}

uint32_t Execution::make_string(format::StringHandle in, std::string_view first, std::string_view second) {
    const format::RecursiveScratch& recursive = program_.recursive_scratch;
    if (const uint32_t offset = in.index() - recursive.first; offset < recursive.words) {
        const auto depth = static_cast<uint32_t>(open_calls_);
        if (depth > format::levels_of_recursion) fault_of_depth();
        if (depth > 0)
            in = format::StringHandle::of(in.home(), recursive.levels + (depth - 1) * recursive.words + offset);
    }
    uint32_t* string = registers_.slots + program_.area.scratch + in.index();
    char* bytes = reinterpret_cast<char*>(string + 1);
    // Either may lie where the result goes.
    if (!second.empty()) std::memmove(bytes + first.size(), second.data(), second.size());
    if (!first.empty()) std::memmove(bytes, first.data(), first.size());
    *string = static_cast<uint32_t>(first.size() + second.size());
    registers_.budget -= cost::text_byte * static_cast<int32_t>(*string);
    return in.word;
}

void Execution::call_function(format::Instruction instruction, format::StringHandle result) {
    const Arguments arguments(machine_, pop_words(instruction.flags()));
    registers_.budget -= cost::host_function;
    const Result given = machine_.host_->call(static_cast<HostId>(instruction.operand()), arguments);
    if (given.text.size() > program_.string_bytes) {
        fault("a function gave a string of {} bytes, and there is room for {}: {}", given.text.size(),
              program_.string_bytes, how_to_make_room);
    }
    push_value(result.word == 0 ? given.word : make_string(result, given.text));
}

uint32_t Execution::do_random(format::Builtin builtin) {
    using enum format::Builtin;
    constexpr int steps = 1 << 24;
    const auto fraction = [&](int limit) {
        return Number::of(static_cast<float>(machine_.random_.below(limit)) / steps);
    };
    if (builtin == random) return fraction(steps).word();

    const Number most = pop_number();
    const Number least = builtin == dice ? Number::of(1) : pop_number();
    if (builtin == random_range_float) return (least + (most - least) * fraction(steps + 1)).word();
    const auto whole = [](Number number) { return int64_t{Number::from_word(calculate(truncate, number)).rounded()}; };
    const int64_t count = builtin == dice ? most.rounded() : whole(most) - whole(least) + 1;
    if (count < 0) fault("there is no random number from {} up to {}", least.rounded(), most.rounded());
    return (least + Number::of(machine_.random_.below(static_cast<int>(std::clamp<int64_t>(count, 1, INT32_MAX)))))
        .word();
}

uint32_t Execution::do_builtin(format::Builtin builtin, format::StringHandle result) {
    using enum format::Builtin;
    NumberBuffer buffer;
    switch (builtin) {
        case random:
        case random_range:
        case random_range_float:
        case dice: registers_.budget -= 3 * cost::float_work; return do_random(builtin);
        case join: {
            const std::string_view second = pop_string();
            return make_string(result, pop_string(), second);
        }
        case same_string: {
            const std::string_view second = pop_string();
            registers_.budget -= cost::text_byte * static_cast<int32_t>(second.size());
            return pop_string() == second ? 1 : 0;
        }
        case copy_string: return make_string(result, pop_string());
        case number_to_string: return make_string(result, text_of(buffer, format::ValueType::number, pop()));
        case bool_to_string: return make_string(result, write_bool(pop() != 0));
        case format_number: {
            const auto style = std::bit_cast<format::NumberStyle>(pop());
            registers_.budget -= cost::styled_text;
            return make_string(result, write_number(buffer, pop_number(), style));
        }
        case string_to_number: {
            const std::string_view text = pop_string();
            registers_.budget -= cost::float_work * static_cast<int32_t>(text.size());
            if (const std::optional<Number> number = read_number(text)) return number->word();
            fault("\"{}\" is not a number", text);
        }
        case string_to_bool: {
            const std::string_view text = pop_string();
            if (const std::optional<bool> truth = read_bool(text)) return *truth ? 1 : 0;
            fault("\"{}\" is neither true nor false", text);
        }
        case find_node: {
            const std::string_view name = pop_string();
            const NodeId node = machine_.find_node(name);
            if (node != NodeId::none) return static_cast<uint32_t>(node);
            if (result.word == 0) fault("there is no node \"{}\"", name);
            return result.word;  // where the instruction has one, it stands for any unknown name
        }
        default: {
            const Number second = format::arguments_of(builtin) == 2 ? pop_number() : Number();
            if (builtin == remainder && second.rounded() == 0) fault("the right side of % is 0");
            if (builtin != to_integer) registers_.budget -= cost::float_work;
            return calculate(builtin, pop_number(), second);
        }
    }
}

}  // namespace cw::script
