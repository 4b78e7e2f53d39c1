#include "tool/bake/script/program_writer.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <unordered_map>
#include <utility>

#include "tool/project/script/locale.hpp"

namespace cw::tool::yarn {
namespace {

bool is_constant(const std::vector<Piece>& pieces) {
    return pieces.empty() || (pieces.size() == 1 && pieces[0].kind == Piece::Kind::text);
}
bool is_constant(const Wording& wording) { return is_constant(wording.speaker) && is_constant(wording.text); }

size_t longest_text(const std::vector<Piece>& pieces, std::span<const LineValue> values) {
    size_t total = 0;
    for (const Piece& piece : pieces) {
        size_t longest = piece.kind == Piece::Kind::value ? values[piece.value].longest : piece.text.size();
        for (const Piece::Variant& variant : piece.variants)
            longest = std::max(longest, longest_text(variant.pieces, values));
        total += longest;
    }
    return total;
}

// The bytes of buffer that a line can need, in any language.
size_t buffer_for(size_t line, const ProgramParts& parts, std::span<const LanguageTexts> languages) {
    size_t longest = 0;
    for (const LanguageTexts& language : languages) {
        if (!language.lines[line] || is_constant(language.lines[line]->value)) continue;
        const Wording& wording = language.lines[line]->value;
        longest = std::max(longest, longest_text(wording.speaker, parts.line_values[line]) +
                                        longest_text(wording.text, parts.line_values[line]));
    }
    return longest;
}

// False after reporting that it does not fit.
bool lay_out_area(format::Program& program, const ProgramParts& parts, std::span<const LanguageTexts> languages,
                  Diagnostics& diagnostics) {
    size_t line_bytes = 0;
    for (size_t line = 0; line < parts.line_values.size(); ++line)
        line_bytes = std::max(line_bytes, buffer_for(line, parts, languages));
    size_t option_bytes = 0;
    for (const std::vector<LineId>& group : parts.option_groups) {
        size_t total = 0;
        for (const LineId line : group) total += buffer_for(index_of(line), parts, languages);
        option_bytes = std::max(option_bytes, total);
        program.most_options = std::max(program.most_options, static_cast<uint32_t>(group.size()));
    }

    for (const ProgramParts::Entry& node : parts.nodes) {
        uint32_t words = node.own_variables.empty() ? 0 : 1;
        for (const format::SlotRange variable : node.own_variables) words += variable.count;
        program.own_words = std::max(program.own_words, words);
    }

    size_t used = parts.initial_values.size();
    const auto take = [&](size_t words) { return static_cast<uint32_t>(std::exchange(used, used + words)); };
    format::AreaLayout& area = program.area;
    area.scratch = take(parts.scratch_words);
    area.line_text = take((line_bytes + 3) / 4);
    area.option_text = take((option_bytes + 3) / 4);
    area.options = take(size_t{program.most_options} * format::AreaLayout::option_words);
    area.own_variables = take(size_t{parts.threads - 1} * program.own_words);
    area.threads = take(size_t{parts.threads + 1} * (format::AreaLayout::thread_header_words + program.stack_words));
    area.size = take(0);
    if (used < format::no_slot) return true;
    diagnostics.error({},
                      fmt::format("the scripts need {} KiB of memory, {} of them for variables, and the GBA has 256",
                                  used / 256, parts.initial_values.size() / 256),
                      "use fewer or shorter strings, or lower string_bytes under [scripts] in game.toml");
    return false;
}

class TextWriter {
public:
    explicit TextWriter(RecordWriter& writer) : writer_(writer) {}

    // Equal strings share their bytes. `text` must outlive the writer.
    void write(format::String& field, std::string_view text) {
        const auto [found, is_new] = strings_.try_emplace(text);
        if (is_new) found->second = writer_.add_copy(text);
        field.point_at(found->second);
    }

    void write(format::Language& record, const LanguageTexts& language, const format::Language& original,
               const ProgramParts& parts) {
        language_ = &language;
        rules_.clear();
        write(record.code, language.code);
        write(record.name, language.name.value);
        const std::span words = writer_.fill(record.words, language.words.size());
        for (size_t word = 0; word < words.size(); ++word) write(words[word], language.words[word].value);
        const std::span lines = writer_.fill(record.lines, language.lines.size());
        for (size_t line = 0; line < lines.size(); ++line) {
            values_ = parts.line_values[line];
            if (language.lines[line]) {
                write(lines[line], language.lines[line]->value);
                continue;
            }
            lines[line].speaker.point_at(original.lines[line].speaker.span());
            lines[line].text.point_at(original.lines[line].text.span());
            if (original.lines[line].pattern) lines[line].pattern.point_at(original.lines[line].pattern.get());
        }
    }

private:
    void write(format::Wording& record, const Wording& wording) {
        if (is_constant(wording)) {
            if (!wording.speaker.empty()) write(record.speaker, wording.speaker[0].text);
            if (!wording.text.empty()) write(record.text, wording.text[0].text);
            return;
        }
        auto& pattern = writer_.add<format::Pattern>();
        record.pattern.point_at(&pattern);
        write(pattern.speaker, wording.speaker);
        write(pattern.text, wording.text);
    }

    void write(format::Array<format::Piece>& field, const std::vector<Piece>& pieces) {
        const std::span records = writer_.fill(field, pieces.size());
        for (size_t index = 0; index < pieces.size(); ++index) write(records[index], pieces[index]);
    }

    void write(format::Piece& record, const Piece& piece) {
        static_assert(static_cast<int>(Piece::Kind::plural) == static_cast<int>(format::Piece::Kind::plural));
        record.kind = static_cast<format::Piece::Kind>(std::min(piece.kind, Piece::Kind::plural));
        if (piece.kind == Piece::Kind::text) return write(record.text, piece.text);
        record.value = static_cast<uint8_t>(piece.value);
        record.type = values_[piece.value].type;
        if (record.kind == format::Piece::Kind::plural)
            record.rule.point_at(rule(piece.kind == Piece::Kind::ordinal ? Counting::ordinal : Counting::cardinal));
        const std::span variants = writer_.fill(record.variants, piece.variants.size());
        for (size_t index = 0; index < variants.size(); ++index) {
            const Piece::Variant& variant = piece.variants[index];
            write(variants[index].key, variant.key);
            write(variants[index].pieces, variant.pieces);
            variants[index].form = static_cast<format::PluralForm>(std::ranges::find(plural_form_names, variant.key) -
                                                                   plural_form_names.begin());
        }
    }

    const format::PluralRule* rule(Counting counting) {
        const format::PluralRule*& record = rules_[counting];
        if (record == nullptr)
            record = &(writer_.add<format::PluralRule>() = plural_rule_of(language_->code, counting));
        return record;
    }

    RecordWriter& writer_;
    std::unordered_map<std::string_view, std::span<const char>> strings_;
    std::map<Counting, const format::PluralRule*> rules_;
    const LanguageTexts* language_ = nullptr;
    std::span<const LineValue> values_;
};

}  // namespace

std::optional<Baked<format::Program>> write_program(const ProgramParts& parts, std::span<const LanguageTexts> languages,
                                                    Diagnostics& diagnostics) {
    const bytecode::Assembled& assembled = parts.assembled;
    if (std::max(assembled.code.size(), parts.line_values.size()) > format::largest_operand) {
        diagnostics.error({},
                          fmt::format("the scripts make {} bytes of code, and the limit is {}",
                                      4 * assembled.code.size(), 4 * format::largest_operand),
                          "move commands that repeat into a node, and detour to it");
        return std::nullopt;
    }
    RecordWriter writer;
    auto& program = writer.add<format::Program>();
    program.thread_count = parts.threads;
    program.stack_words = assembled.stack_words;
    program.deepest_call = assembled.deepest_call;
    program.string_bytes = parts.string_bytes;
    program.saliency = parts.saliency;
    program.recursive_scratch = parts.recursive_scratch;
    if (!lay_out_area(program, parts, languages, diagnostics)) return std::nullopt;

    program.code.point_at(writer.add_copy(assembled.code));
    program.literals.point_at(writer.add_copy(parts.literals));
    program.initial_values.point_at(writer.add_copy(parts.initial_values));
    std::ranges::transform(parts.conditions, writer.fill(program.conditions, parts.conditions.size()).begin(),
                           [&](bytecode::Label label) { return assembled.address_of(label); });

    TextWriter texts(writer);
    const std::span nodes = writer.fill(program.nodes, parts.nodes.size());
    for (size_t node = 0; node < nodes.size(); ++node) {
        texts.write(nodes[node].name, parts.nodes[node].name);
        nodes[node].address = assembled.address_of(parts.nodes[node].label);
        nodes[node].own_variables.point_at(writer.add_copy(parts.nodes[node].own_variables));
    }
    const std::span externals = writer.fill(program.externals, parts.externals.size());
    for (size_t index = 0; index < externals.size(); ++index) texts.write(externals[index], parts.externals[index]);
    for (auto record = writer.fill(program.speakers, parts.speakers.size()).begin();
         const auto& [name, portrait] : parts.speakers) {
        texts.write(record->name, name);
        (record++)->portrait = portrait;
    }
    const std::span records = writer.fill(program.languages, languages.size());
    for (size_t index = 0; index < records.size(); ++index)
        texts.write(records[index], languages[index], records[0], parts);
    return writer.finish<format::Program>();
}

}  // namespace cw::tool::yarn
