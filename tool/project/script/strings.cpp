#include "tool/project/script/strings.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <unordered_set>

#include "tool/project/script/checked.hpp"
#include "tool/project/script/locale.hpp"
#include "tool/project/script/stock_words.hpp"
#include "tool/project/script/translation_file.hpp"
#include "tool/support/text.hpp"

namespace cw::tool::yarn {
namespace {

namespace fs = std::filesystem;
using Cells = std::vector<std::string>;

constexpr std::string_view original_label = "Original: ";
constexpr std::string_view unused_marker = "UNUSED";

// A text to translate.
struct Original {
    std::string id;
    std::string text;
    std::string lock;
    Place place;
    std::string file;
    std::string node;
    std::string line_number;
    std::string hint;
    bool may_be_left_out = false;
};

struct Translation {
    const SourceFile* source = nullptr;
    TranslationFile file;
};

// Walks through one script from top to bottom, and copies it with the new tags.
class Tagger {
public:
    Tagger(const SourceFile& file, const fs::path& project, std::unordered_set<std::string>& used_ids)
        : text_(file.text()),
          name_(file.path().lexically_proximate(project).generic_string()),
          tagged_(as_text(file.bytes()).substr(0, file.bytes().size() - text_.size())),
          used_ids_(used_ids) {}

    Original take(const ScriptLine& entry) {
        const Line& line = *entry.line;
        const std::string_view passed = text_.substr(copied_, line.end - copied_);
        line_number_ += std::ranges::count(passed, '\n');
        tagged_ += passed;
        copied_ = line.end;

        Original original{entry.id,
                          line.text,
                          lock_of(line),
                          line.place,
                          name_,
                          entry.node->title.value,
                          std::to_string(line_number_),
                          line.comment};
        if (original.id.empty()) {
            original.id = new_id(original);
            tagged_ += " #" + original.id + (text_.substr(copied_).starts_with("//") ? " " : "");
        }
        for (size_t index = 0; index < line.values.size(); ++index) {
            original.hint +=
                fmt::format("{}{{{}}} is {}", original.hint.empty() ? "" : "; ", index, line.written_values[index]);
        }
        return original;
    }

    std::string finish() { return std::move(tagged_ += text_.substr(copied_)); }

private:
    std::string new_id(const Original& original) {
        for (std::string hash = fmt::format("{}\n{}\n{}\n{}", name_, original.node, original.text, line_number_);;) {
            hash = lock_of(hash.append(original.text));
            if (used_ids_.insert("line:" + hash).second) return "line:" + hash;
        }
    }

    std::string_view text_;
    std::string name_;
    std::string tagged_;
    std::unordered_set<std::string>& used_ids_;
    size_t copied_ = 0;
    size_t line_number_ = 1;
};

std::string_view without_marker(std::string_view comment) {
    for (const std::string_view marker : {stale_marker, unused_marker}) {
        if (comment.starts_with(marker))
            comment.remove_prefix(std::min(comment.find_first_not_of(". ", marker.size()), comment.size()));
    }
    return comment;
}

// The first line of a comment is ours. What a translator has added stays.
std::string comment_for(const Original& original, std::string_view old, bool is_stale) {
    std::string comment =
        fmt::format("{}{}{}{}", original_label, original.text, original.hint.empty() ? "" : " // ", original.hint);
    old = without_marker(old);
    const size_t first_line = std::min(old.find('\n'), old.size());
    if (old.starts_with(comment) && !is_stale) {
        comment = old;
    } else if (old.starts_with(original_label)) {
        comment += old.substr(first_line);
    } else if (!old.empty()) {
        comment += fmt::format("\n{}", old);
    }
    return is_stale ? fmt::format("{}. {}", stale_marker, comment) : comment;
}

Cells cells_of(const TranslationRow& row) {
    Cells cells;
    for (const Placed<std::string>& cell : row.cells) cells.push_back(cell.value);
    return cells;
}

std::string rewrite(const std::string& language, const TranslationFile& file, std::span<const Original> originals,
                    LanguageReport& report) {
    constexpr auto comment_column = static_cast<size_t>(Column::comment);
    std::vector<Cells> rows{{column_names.begin(), column_names.end()}};
    rows[0].insert(rows[0].end(), file.other_columns.begin(), file.other_columns.end());
    std::vector<bool> is_used(file.rows.size());
    for (const Original& original : originals) {
        Cells old(rows[0].size());
        if (const auto found = file.by_id.find(original.id); found != file.by_id.end()) {
            old = cells_of(file.rows[found->second]);
            is_used[found->second] = true;
        }
        const TranslationRow* translated = file.find_translated(original.id);
        const bool is_stale = translated != nullptr && translated->is_stale(original.lock);
        if ((translated == nullptr && !original.may_be_left_out) || is_stale)
            (is_stale ? report.stale : report.missing).push_back({original.id, original.place});
        Cells& row = rows.emplace_back(Cells{language, original.id, old[static_cast<size_t>(Column::text)],
                                             original.file, original.node, original.line_number, original.lock,
                                             comment_for(original, old[comment_column], is_stale)});
        row.insert(row.end(), old.begin() + column_names.size(), old.end());
    }
    // A translator's work is never thrown away: its line may come back.
    for (size_t index = 0; index < file.rows.size(); ++index) {
        const TranslationRow& row = file.rows[index];
        if (is_used[index] || (row[Column::text].value.empty() && !row[Column::id].value.empty())) continue;
        std::string& comment = rows.emplace_back(cells_of(row))[comment_column];
        if (row[Column::id].value.empty()) continue;
        if (!comment.starts_with(unused_marker) && !comment.starts_with(stale_marker))
            comment = fmt::format("{}. {}", unused_marker, comment);
        ++report.unused;
    }
    report.texts = originals.size();
    return csv::write(rows, file.dialect, static_cast<size_t>(Column::line_number));
}

void add_words(std::vector<Original>& originals, std::span<const Word> words, std::string_view language,
               std::string_view language_of_scripts) {
    for (const Word& word : words) {
        if (word.text.empty()) continue;
        const std::optional<std::string_view> stock = stock_text(word, language, language_of_scripts);
        originals.push_back({.id = std::string(word_id_prefix) + word.key,
                             .text = word.text,
                             .lock = lock_of(word.text),
                             .place = word.place,
                             .hint = stock && stock != word.text ? fmt::format("if left empty: {}", *stock) : "",
                             .may_be_left_out = stock.has_value()});
    }
}

std::map<std::string, Translation> read_translations(const ScriptSources& sources, Diagnostics& diagnostics) {
    std::map<std::string, Translation> translations;
    for (const SourceFile* source : sources.translations) {
        const std::optional<std::string> code = language_of_file(*source, diagnostics);
        std::optional<TranslationFile> file = read_translation_file(*source, diagnostics);
        if (code && file) translations.try_emplace(*code, source, std::move(*file));
    }
    return translations;
}

}  // namespace

void add_language(const fs::path& project, const std::string& written, ScriptSources& sources, Inputs& inputs) {
    const std::optional<std::string> code = canonical_language(written);
    if (!code) {
        return inputs.diagnostics().error({}, fmt::format("\"{}\" is not a language's code", written),
                                          "use one like fr, ja or pt-BR");
    }
    const auto holds_it = [&](const SourceFile* file) {
        return canonical_language(file->path().stem().string()) == code;
    };
    if (std::ranges::any_of(sources.translations, holds_it)) return;
    sources.translations.push_back(&inputs.add(project / translations_folder / (*code + ".csv"), ""));
}

StringsUpdate update_strings(const fs::path& project, const ScriptSources& sources, const ScriptHost& host,
                             Diagnostics& diagnostics) {
    const CheckedScripts scripts = check_scripts(sources, host, diagnostics);
    const std::map<std::string, Translation> translations = read_translations(sources, diagnostics);
    if (diagnostics.failed()) return {};

    std::unordered_set<std::string> used_ids;
    for (const ScriptLine& entry : scripts.lines) used_ids.insert(entry.id);
    for (const auto& [language, translation] : translations) {
        for (const auto& [id, row] : translation.file.by_id) used_ids.insert(id);
    }
    const size_t old_ids = used_ids.size();

    StringsUpdate update;
    std::vector<Original> originals;
    auto entry = scripts.lines.begin();
    for (const SourceFile* file : sources.scripts) {
        Tagger tagger(*file, project, used_ids);
        for (; entry != scripts.lines.end() && entry->line->place.file == file; ++entry) {
            if (!entry->shadow_of) originals.push_back(tagger.take(*entry));
        }
        if (std::string tagged = tagger.finish(); tagged != as_text(file->bytes()))
            update.changed_files.push_back({file->path(), std::move(tagged)});
    }
    update.new_tags = used_ids.size() - old_ids;
    const size_t lines = originals.size();

    for (const auto& [language, translation] : translations) {
        originals.resize(lines);
        add_words(originals, host.words, language, sources.settings.language.value);
        // The scripts themselves are the text of their own language.
        const bool is_original = language == sources.settings.language.value;
        const std::span<const Original> texts = std::span(originals).subspan(is_original ? lines : 0);
        std::string contents =
            rewrite(language, translation.file, texts, update.languages.emplace_back(translation.source->path()));
        if (contents != as_text(translation.source->bytes()))
            update.changed_files.push_back({translation.source->path(), std::move(contents)});
    }
    return update;
}

}  // namespace cw::tool::yarn
