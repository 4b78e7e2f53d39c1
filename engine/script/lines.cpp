// Puts the text of lines and options together. The tool has made their buffers large enough for any values.
#include <algorithm>
#include <utility>

#include "engine/script/execution.hpp"

namespace cw::script {
namespace {

PortraitId portrait_of(const format::Program& program, std::string_view speaker) {
    const auto name_of = [](const format::Speaker& known) { return known.name.view(); };
    const format::Speaker* found = std::ranges::lower_bound(program.speakers, speaker, {}, name_of);
    return found != program.speakers.end() && name_of(*found) == speaker ? found->portrait : PortraitId::none;
}

}  // namespace

std::string_view Execution::text_of(NumberBuffer& buffer, format::ValueType type, uint32_t value) {
    if (type == format::ValueType::string) return machine_.string(format::StringHandle{value});
    if (type == format::ValueType::boolean) return write_bool(value != 0);
    registers_.budget -= Number::is_integer(value) ? cost::number_text : cost::float_text;
    return write_number(buffer, Number::from_word(value));
}

char* Execution::compose(char* to, std::span<const format::Piece> pieces, std::span<const uint32_t> values) {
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
            if (!Number::is_integer(value)) registers_.budget -= cost::float_text;
            const format::PluralForm form = piece.rule->forms[plural_class(Number::from_word(value))];
            to = compose(to,
                         std::ranges::find(piece.variants.begin(), last, form, &format::Variant::form)->pieces.span(),
                         values);
        } else if (const std::string_view text = text_of(buffer, piece.type, value); piece.kind == Kind::select) {
            const auto fits = [&](const format::Variant& variant) {
                return same_but_for_case(variant.key.view(), text);
            };
            to = compose(to, std::find_if(piece.variants.begin(), last, fits)->pieces.span(), values);
        } else {
            to = std::ranges::copy(text, to).out;
        }
    }
    return to;
}

std::optional<std::string_view> Execution::compose_a_part(char* start, const format::Array<format::Piece>& pieces,
                                                          std::span<const uint32_t> values) {
    size_t next = std::exchange(machine_.composed_pieces_, 0);
    char* to = start + (next > 0 ? machine_.composed_bytes_ : 0);
    while (next < pieces.size()) {
        to = compose(to, {&pieces[next++], 1}, values);
        if (registers_.budget >= -usual_overtime || next == pieces.size()) continue;
        machine_.composed_pieces_ = static_cast<uint32_t>(next);
        machine_.composed_bytes_ = static_cast<uint32_t>(to - start);
        return std::nullopt;
    }
    return std::string_view(start, to);
}

bool Execution::set_line(format::Instruction instruction, format::Halves extra) {
    const std::span<const uint32_t> values = top_words(extra.high());
    const auto id = static_cast<LineId>(instruction.operand());
    const format::Wording& wording = machine_.wording_of(id);
    Line& line = machine_.line_;
    line = {wording.speaker.view(), wording.text.view(), id, static_cast<PortraitId>(extra.low()),
            instruction.flags() != 0};
    if (wording.pattern) {
        char* speaker = machine_.bytes_at(program_.area.line_text);
        char* after_speaker = compose(speaker, wording.pattern->speaker.span(), values);
        const std::optional<std::string_view> text = compose_a_part(after_speaker, wording.pattern->text, values);
        if (!text) return false;
        line.speaker = {speaker, after_speaker};
        line.text = *text;
    }
    if (line.portrait == PortraitId::of_the_speaker) {
        // By the original, since a translation may show another name.
        const format::Piece& speaker = program_.languages[0].lines[index_of(id)].pattern->speaker[0];
        NumberBuffer buffer;
        line.portrait = portrait_of(program_, text_of(buffer, speaker.type, values[speaker.value]));
    }
    pop_words(values.size());
    return true;
}

bool Execution::add_option(format::Instruction instruction, format::Halves extra) {
    if (instruction.flags() == format::first_option) machine_.option_count_ = machine_.option_bytes_ = 0;
    if (machine_.option_count_ == program_.most_options) fault("two scripts offer options at once");
    const std::span<const uint32_t> values = top_words(extra.high());
    uint32_t* record =
        registers_.slots + program_.area.options + machine_.option_count_ * format::AreaLayout::option_words;
    record[OptionRecord::text_offset] = OptionRecord::constant_text;

    const format::Wording& wording = machine_.wording_of(static_cast<LineId>(instruction.operand()));
    if (wording.pattern) {
        char* start = machine_.bytes_at(program_.area.option_text) + machine_.option_bytes_;
        const std::optional<std::string_view> text = compose_a_part(start, wording.pattern->text, values);
        if (!text) return false;
        record[OptionRecord::text_offset] = machine_.option_bytes_;
        record[OptionRecord::text_size] = static_cast<uint32_t>(text->size());
        machine_.option_bytes_ += record[OptionRecord::text_size];
    }
    pop_words(values.size());
    record[OptionRecord::line] = instruction.operand();
    record[OptionRecord::portrait_and_enabled] = format::Halves::of(extra.low(), pop()).word;
    ++machine_.option_count_;
    return true;
}

}  // namespace cw::script
