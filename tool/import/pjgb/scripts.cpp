#include "tool/import/pjgb/scripts.hpp"

#include <algorithm>

namespace cw::tool::pjgb {
namespace {

constexpr int stack_size = 16;
constexpr int most_options = 8;
constexpr size_t most_steps = 100'000;  // in all scripts together

struct Shape {
    size_t operand_bytes;
    int pops;
    int pushes;
};

// By Opcode. A choice has its texts besides.
constexpr std::array<Shape, 26> shapes{{{0, 0, 0}, {0, 0, 0}, {2, 0, 0}, {2, 0, 0}, {2, 0, 0}, {2, 0, 1}, {2, 0, 1},
                                        {0, 1, 0}, {0, 1, 2}, {0, 2, 1}, {0, 2, 1}, {0, 1, 1}, {2, 0, 0}, {2, 1, 0},
                                        {1, 0, 1}, {0, 0, 0}, {0, 0, 0}, {1, 0, 0}, {6, 0, 0}, {4, 0, 0}, {4, 0, 0},
                                        {2, 0, 1}, {3, 0, 0}, {2, 0, 1}, {2, 0, 0}, {2, 0, 0}}};

class ScriptReader {
public:
    ScriptReader(const Bytes& code, const Cartridge& cartridge)
        : code_(code), cartridge_(cartridge), is_instruction_(code.size()) {}

    // Instructions lie end to end, but each script starts afresh.
    void find_instructions(std::vector<size_t> starts) {
        std::ranges::sort(starts);
        starts.push_back(code_.size());
        for (size_t script = 0; script + 1 < starts.size(); ++script) {
            for (size_t at = starts[script]; at < starts[script + 1]; at = end_of(at)) is_instruction_[at] = true;
        }
    }

    Script read(size_t start) {
        Script script;
        std::map<std::pair<size_t, int>, size_t> indices;
        std::vector<std::pair<size_t, int>> waiting;
        const auto step_at = [&](size_t at, int depth) {
            const auto [entry, is_new] = indices.emplace(std::pair(at, depth), script.size());
            if (is_new) {
                if (++steps_ > most_steps)
                    code_.refuse(at, fmt::format("the scripts are longer than {} instructions", most_steps));
                script.emplace_back();
                waiting.emplace_back(at, depth);
            }
            return entry->second;
        };
        step_at(start, 0);
        while (!waiting.empty()) {
            const auto [at, depth] = waiting.back();
            waiting.pop_back();
            Step step = decode(at);
            const Shape shape = shapes[static_cast<size_t>(step.opcode)];
            step.zeros_popped = std::max(shape.pops - depth, 0);
            const int depth_after = depth + step.zeros_popped - shape.pops + shape.pushes;
            if (depth_after > stack_size)
                code_.refuse(at, fmt::format("the stack of {} values can overflow", stack_size));
            if (step.opcode == Opcode::jump || step.opcode == Opcode::jump_if_false)
                step.target = step_at(target_of(at), depth_after);
            if (step.opcode != Opcode::jump && step.opcode != Opcode::end) {
                if (end_of(at) >= code_.size()) code_.refuse(at, "a script runs past the end of the code");
                step.next = step_at(end_of(at), depth_after);
            }
            script[indices.at({at, depth})] = std::move(step);
        }
        return script;
    }

private:
    Opcode opcode_at(size_t at) const {
        return code_.number(at, 1) < shapes.size() ? static_cast<Opcode>(code_.u8(at)) : Opcode::end;
    }

    size_t end_of(size_t at) const {
        const bool has_texts = opcode_at(at) == Opcode::choice && at + 1 < code_.size();
        return at + 1 + shapes[static_cast<size_t>(opcode_at(at))].operand_bytes +
               (has_texts ? 2 * code_.u8(at + 1) : 0);
    }

    size_t target_of(size_t at) const {
        const size_t target = end_of(at) + code_.i16(at + 1);
        if (target >= code_.size()) code_.refuse(at, "a jump lands outside the code");
        if (!is_instruction_[target]) code_.refuse(at, "a jump lands in the middle of an instruction");
        return target;
    }

    Step decode(size_t at) const {
        using enum Opcode;
        Step step{opcode_at(at)};
        const size_t operand = at + 1;
        const auto text_at = [&](size_t place) { return code_.index(place, 2, cartridge_.texts.size(), "text"); };
        switch (step.opcode) {
            case text: step.first = text_at(operand); break;
            case set_flag:
            case clear_flag:
            case push_flag: step.first = code_.index(operand, 2, flag_count, "flag"); break;
            case push_const: step.first = code_.i16(operand); break;
            case choice:
                for (int option = 0; option < std::min(code_.u8(operand), most_options); ++option) {
                    step.options.push_back(text_at(operand + 1 + 2 * option));
                }
                break;
            case face_player: step.first = code_.u8(operand); break;
            case warp: step.arrival = code_.arrival(operand, operand + 1, operand + 5, cartridge_); break;
            case set_var:
            case add_var: step.second = code_.i16(operand + 2); [[fallthrough]];
            case push_var:
            case battle:
            case wait:
            case play_sfx: step.first = code_.u16(operand); break;
            case give_item:
                step.first = code_.u16(operand);
                step.second = code_.u8(operand + 2);
                break;
            default: break;
        }
        return step;
    }

    const Bytes& code_;
    const Cartridge& cartridge_;
    std::vector<bool> is_instruction_;
    size_t steps_ = 0;
};

}  // namespace

std::vector<Script> read_scripts(const Bytes& code, const Bytes& starts, const Cartridge& cartridge) {
    std::vector<size_t> offsets;
    for (size_t at = 0; at + 4 <= starts.size(); at += 4) {
        if (starts.u32(at) >= code.size()) starts.refuse(at, fmt::format("script {} starts outside the code", at / 4));
        offsets.push_back(starts.u32(at));
    }
    ScriptReader reader(code, cartridge);
    reader.find_instructions(offsets);
    std::vector<Script> scripts;
    scripts.reserve(offsets.size());
    for (const size_t start : offsets) scripts.push_back(reader.read(start));
    return scripts;
}

}  // namespace cw::tool::pjgb
