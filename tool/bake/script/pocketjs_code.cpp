#include "tool/bake/script/pocketjs_code.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/format/commands.hpp"
#include "engine/input/buttons.hpp"
#include "tool/bake/script/program_writer.hpp"
#include "tool/project/pocketjs.hpp"
#include "tool/support/printable.hpp"

namespace cw::tool {
namespace {

class PocketJsTranslator {
public:
    explicit PocketJsTranslator(Project& project) : project_(project), cartridge_(*project.pocketjs) {}

    yarn::ProgramParts translate() {
        std::vector<Label> starts;
        starts.reserve(cartridge_.scripts.size());
        for (const pjgb::Script& script : cartridge_.scripts) starts.push_back(translate(script));

        // A script may speak of its owner's number on another map, so each node stores that, and goes on to it.
        std::map<std::string, Label> nodes;
        for (const auto& [number, map] : cartridge_.maps) {
            for (size_t index = 0; index < map.actors.size(); ++index) {
                const std::optional<int> script = map.actors[index].script;
                if (!script || nodes.contains(pocketjs_node_name(*script, index))) continue;
                code_.begin_routine(nodes[pocketjs_node_name(*script, index)] = code_.new_label());
                push(name_of_actor(index));
                code_.emit(Op::store, owner_slot);
                code_.emit(Op::jump, starts[*script]);
            }
        }
        for (const auto& [name, label] : nodes) parts_.nodes.push_back({name, label});
        parts_.assembled = code_.finish();
        parts_.initial_values.resize(spare_slot + 1);
        parts_.line_values.resize(cartridge_.texts.size());
        return std::move(parts_);
    }

private:
    using Op = format::Op;
    using Label = bytecode::Label;
    using Command = format::Command;

    // Flags come first, then variables.
    static constexpr uint32_t owner_slot = pjgb::flag_count + pjgb::variable_count;
    static constexpr uint32_t spare_slot = owner_slot + 1;
    static constexpr int the_owner = 255;

    // Each step is followed by the next where that is not yet written, which lets the assembler fuse them.
    Label translate(const pjgb::Script& script) {
        std::vector<Label> labels(script.size());
        std::ranges::generate(labels, [&] { return code_.new_label(); });
        std::vector<int> ways_in(script.size());
        ways_in[0] = 1;
        for (const pjgb::Step& step : script) {
            if (step.next) ++ways_in[*step.next];
            if (step.target) ways_in[*step.target] += 2;
        }
        const Label start = code_.new_label();
        code_.begin_routine(start);
        std::vector<bool> is_written(script.size());
        for (std::vector<size_t> waiting{0}; !waiting.empty();) {
            std::optional<size_t> index = waiting.back();
            waiting.pop_back();
            if (is_written[*index]) continue;
            for (; index && !is_written[*index]; index = script[*index].next) {
                is_written[*index] = true;
                if (ways_in[*index] > 1) code_.bind(labels[*index]);
                const pjgb::Step& step = script[*index];
                translate(step, step.target ? labels[*step.target] : start);
                if (step.target) waiting.push_back(*step.target);
            }
            if (index) code_.emit(Op::jump, labels[*index]);
        }
        return start;
    }

    void translate(const pjgb::Step& step, Label target) {
        using enum pjgb::Opcode;
        for (int zero = 0; zero < step.zeros_popped; ++zero) push(0);
        const auto first = static_cast<uint32_t>(step.first);
        const bool is_variable = step.first < pjgb::variable_count;
        const uint32_t variable = pjgb::flag_count + first;
        switch (step.opcode) {
            case end: return code_.emit(Op::stop);
            case nop:
            case play_sfx: return;
            case text: return code_.emit(Op::say, first, 0, no_portrait);
            case set_flag:
            case clear_flag: push(step.opcode == set_flag); return code_.emit(Op::store, first);
            case push_flag: return code_.emit(Op::load, first);
            case push_const: return push(step.first);
            case pop: return code_.emit(Op::drop);
            case dup:
                code_.emit(Op::store, spare_slot);
                code_.emit(Op::load, spare_slot);
                return code_.emit(Op::load, spare_slot);
            case eq: return code_.emit(Op::compare, 0, format::outcome::equal);
            case ne: return code_.emit(Op::compare, 0, format::outcome::any ^ format::outcome::equal);
            case invert: return code_.emit(Op::invert);
            case jump: return code_.emit(Op::jump, target);
            case jump_if_false: return code_.emit(Op::jump_if, target, 0);
            case choice: return offer(step.options);
            case lock_player:
            case release_player: return command(Command::lock_player, {step.opcode == lock_player});
            case face_player: return face(step.first);
            case warp:
                project_.destinations.push_back(
                    {step.arrival.cell, static_cast<MapId>(step.arrival.map), facing_of(step.arrival.facing)});
                return command(Command::warp,
                               {static_cast<int>(project_.destinations.size() - 1), static_cast<int>(Facing::any)});
            case set_var:
                push(step.second);
                return is_variable ? code_.emit(Op::store, variable) : code_.emit(Op::drop);
            case add_var:
                if (is_variable) code_.emit(Op::add_to_short, variable, 0, static_cast<uint32_t>(step.second));
                return;
            case push_var: return is_variable ? code_.emit(Op::load, variable) : push(0);
            case give_item: return command(Command::give, {item(step.first), step.second});
            case battle: return push(1);
            case wait: return command(Command::wait, {step.first});
        }
    }

    void push(int value) { code_.push(static_cast<uint32_t>(value)); }

    void command(Command id, std::initializer_list<int> arguments) {
        for (const int argument : arguments) push(argument);
        code_.emit(Op::command, static_cast<uint32_t>(id), static_cast<uint32_t>(arguments.size()));
    }

    void offer(const std::vector<int>& texts) {
        if (texts.empty()) {
            command(Command::wait_button, {bit_of(Button::a)});
            return push(0);
        }
        std::vector<LineId>& group = parts_.option_groups.emplace_back();
        for (const int text : texts) {
            push(1);
            code_.emit(Op::option, static_cast<uint32_t>(text), group.empty() ? format::first_option : 0, no_portrait);
            group.push_back(static_cast<LineId>(text));
        }
        code_.emit(Op::ask);
    }

    // An actor that the map lacks is passed over.
    void face(int actor) {
        const auto push_actor = [&] {
            actor == the_owner ? code_.emit(Op::load, owner_slot) : push(name_of_actor(actor));
        };
        const Label done = code_.new_label();
        push_actor();
        code_.emit(Op::function, static_cast<uint32_t>(format::Function::is_here), 1);
        code_.emit(Op::jump_if, done, 0);
        push_actor();
        push(format::Spot(NameId::player).argument());
        code_.emit(Op::command, static_cast<uint32_t>(Command::face), 2);
        code_.bind(done);
    }

    int name_of_actor(size_t index) { return static_cast<int>(project_.names.add(pocketjs_actor_name(index))); }

    int item(int number) {
        const std::string name = fmt::format("item_{}", number);
        if (!project_.item_names.find(name)) project_.settings.items.push_back({{name}, {UINT16_MAX}});
        return static_cast<int>(project_.item_names.add(name));
    }

    static constexpr uint32_t no_portrait = format::Halves::of(index_of(PortraitId::none), 0).word;

    Project& project_;
    const pjgb::Cartridge& cartridge_;
    bytecode::Assembler code_;
    yarn::ProgramParts parts_;
};

// The font has only printable ASCII, and other bytes would be read as marks.
std::string shown_as(std::string text) {
    std::ranges::replace_if(text, [](unsigned char byte) { return byte >= 0x80; }, '?');
    return printable(std::move(text));
}

}  // namespace

yarn::CompiledScripts translate_pocketjs_scripts(Project& project, Diagnostics& diagnostics) {
    const yarn::ProgramParts parts = PocketJsTranslator(project).translate();
    yarn::CompiledScripts compiled;
    yarn::LanguageTexts language{"en"};
    for (const std::string& text : project.pocketjs->texts) {
        compiled.lines.push_back({text});
        language.lines.emplace_back(Placed<yarn::Wording>{{.text = {{.text = shown_as(text)}}}});
    }
    for (const yarn::ProgramParts::Entry& node : parts.nodes) compiled.nodes.push_back({node.name});
    for (uint32_t slot = 0; slot < pjgb::flag_count + pjgb::variable_count; ++slot) {
        const bool is_flag = slot < pjgb::flag_count;
        compiled.stored_values.push_back(
            {is_flag ? fmt::format("$flag_{}", slot) : fmt::format("$var_{}", slot - pjgb::flag_count),
             is_flag ? format::ValueType::boolean : format::ValueType::number, 4 * slot, 4});
    }
    compiled.program = yarn::write_program(parts, {&language, 1}, diagnostics);
    return compiled;
}

}  // namespace cw::tool
