// Puts the text of lines and options together. The tool has made their buffers large enough for any values.
#include <algorithm>

#include "engine/script/execution.hpp"

namespace cw::script {

std::string_view Execution::text_of(NumberBuffer& buffer, format::ValueType type, uint32_t value) {
    if (type == format::ValueType::string) return machine_.string(format::StringHandle{value});
    if (type == format::ValueType::boolean) return write_bool(value != 0);
    registers_.budget -= Number::is_integer(value) ? cost::number_text : cost::float_text;
    return write_number(buffer, Number::from_word(value));
}

char* Execution::compose(char* to, const format::Array<format::Piece>& pieces, std::span<const uint32_t> values) {
    using Kind = format::Piece::Kind;
    for (const format::Piece& piece : pieces) {
        registers_.budget -= cost::slow_instruction;
        if (piece.kind == Kind::text) {
            to = std::copy_n(piece.text.data(), piece.text.size(), to);
            continue;
        }
        const uint32_t value = values[piece.value];
        const format::Variant* last = piece.variants.end() - 1;
        NumberBuffer buffer;
        if (piece.kind == Kind::plural) {
            const format::PluralForm form = piece.rule->forms[plural_class(Number::from_word(value))];
            to = compose(to, std::ranges::find(piece.variants.begin(), last, form, &format::Variant::form)->pieces,
                         values);
        } else if (const std::string_view text = text_of(buffer, piece.type, value); piece.kind == Kind::select) {
            const auto fits = [&](const format::Variant& variant) {
                return same_but_for_case(variant.key.view(), text);
            };
            to = compose(to, std::find_if(piece.variants.begin(), last, fits)->pieces, values);
        } else {
            to = std::ranges::copy(text, to).out;
        }
    }
    return to;
}

void Execution::set_line(format::Instruction instruction, format::Halves extra) {
    const std::span<const uint32_t> values = pop_words(extra.high());
    const auto id = static_cast<LineId>(instruction.operand());
    const format::Wording& wording = machine_.wording_of(id);
    Line& line = machine_.line_;
    line = {wording.speaker.view(), wording.text.view(), id, static_cast<PortraitId>(extra.low()),
            instruction.flags() != 0};
    if (!wording.pattern) return;
    char* speaker = machine_.bytes_at(program_.area.line_text);
    char* text = compose(speaker, wording.pattern->speaker, values);
    line.speaker = {speaker, text};
    line.text = {text, compose(text, wording.pattern->text, values)};
}

void Execution::add_option(format::Instruction instruction, format::Halves extra) {
    if (instruction.flags() == format::first_option) machine_.option_count_ = machine_.option_bytes_ = 0;
    if (machine_.option_count_ == program_.most_options) fault("two scripts offer options at once");
    const std::span<const uint32_t> values = pop_words(extra.high());
    uint32_t* record =
        registers_.slots + program_.area.options + machine_.option_count_++ * format::AreaLayout::option_words;
    record[OptionRecord::line] = instruction.operand();
    record[OptionRecord::portrait_and_enabled] = format::Halves::of(extra.low(), pop()).word;
    record[OptionRecord::text_offset] = OptionRecord::constant_text;

    const format::Wording& wording = machine_.wording_of(static_cast<LineId>(instruction.operand()));
    if (!wording.pattern) return;
    char* text = machine_.bytes_at(program_.area.option_text) + machine_.option_bytes_;
    record[OptionRecord::text_offset] = machine_.option_bytes_;
    record[OptionRecord::text_size] = static_cast<uint32_t>(compose(text, wording.pattern->text, values) - text);
    machine_.option_bytes_ += record[OptionRecord::text_size];
}

}  // namespace cw::script
