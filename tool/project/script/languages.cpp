#include "tool/project/script/languages.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <set>

#include "tool/import/font/prepare_text.hpp"
#include "tool/project/script/stock_words.hpp"
#include "tool/project/script/translation_file.hpp"
#include "tool/project/script/wording.hpp"
#include "tool/support/parallel.hpp"

namespace cw::tool::yarn {
namespace {

constexpr size_t most_languages = 256;

template <class Work>
void for_each_line(const CheckedScripts& scripts, Work work) {
    constexpr size_t batch = 2048;
    const size_t count = scripts.lines.size();
    for_each_in_parallel((count + batch - 1) / batch, [&](size_t part) {
        for (size_t index = part * batch; index < std::min(count, (part + 1) * batch); ++index)
            work(index, scripts.lines[index]);
    });
}

// Such as {0} or {item}, which the host fills in.
std::multiset<std::string_view> blanks_in(std::string_view text) {
    std::multiset<std::string_view> blanks;
    for (size_t at = text.find('{'), end = 0; (end = text.find('}', at)) != std::string_view::npos;
         at = text.find('{', end)) {
        blanks.insert(text.substr(at, end + 1 - at));
    }
    return blanks;
}

std::vector<Placed<std::string>> untranslated_words(std::span<const Word> words, std::string_view language,
                                                    std::string_view language_of_scripts) {
    std::vector<Placed<std::string>> texts;
    texts.reserve(words.size());
    for (const Word& word : words)
        texts.push_back(
            {prepare_text(stock_text(word, language, language_of_scripts).value_or(word.text)), word.place});
    return texts;
}

void warn_of_english(const LanguageTexts& texts, std::span<const Word> words, Place place, Diagnostics& diagnostics) {
    size_t count = 0;
    for (size_t index = 0; index < words.size(); ++index)
        count += texts.words[index].place.file == nullptr && !stock_text(words[index], texts.code, "") ? 1 : 0;
    if (count == 0) return;
    diagnostics.warning(place, fmt::format("{} of the menus' texts will be in English", count),
                        fmt::format("`cartwright strings --language {}` lists them in a file to fill in", texts.code));
}

void warn_of_yarn_in(std::span<const Word> words, Diagnostics& diagnostics) {
    for (const Word& word : words) {
        if (word.text.find("{$") == std::string::npos && word.text.find("[/") == std::string::npos) continue;
        diagnostics.warning(word.place, "this text is shown as it is written",
                            "values and markup work only in scripts; a hero can have a name_variable");
    }
}

LanguageTexts read_original(const CheckedScripts& scripts, const std::string& language, std::span<const Word> words,
                            Diagnostics& diagnostics) {
    LanguageTexts texts{.code = language};
    texts.lines.resize(scripts.lines.size());
    WordingReader reader(language, diagnostics);
    for_each_line(scripts, [&](size_t index, const ScriptLine& entry) {
        const Line& line = *entry.line;
        texts.lines[index] =
            reader.read(line.text, line.place, line, entry.is_option ? Speaker::none : Speaker::if_any);
    });
    texts.words = untranslated_words(words, language, language);
    return texts;
}

void translate_words(LanguageTexts& texts, const TranslationFile& file, std::span<const Word> words,
                     Diagnostics& diagnostics) {
    for (size_t index = 0; index < words.size(); ++index) {
        const TranslationRow* row = file.find_translated(std::string(word_id_prefix) + words[index].key);
        if (row == nullptr) continue;
        const auto& [text, place] = (*row)[Column::text];
        if (blanks_in(text) != blanks_in(words[index].text)) {
            diagnostics.error(place, "this must have the same parts in braces as the original",
                              fmt::format("that is \"{}\"", words[index].text));
        }
        texts.words[index] = {prepare_text(text), place};
    }
}

// The rows of one file, counted as `cartwright strings` counts them.
struct Progress {
    size_t texts = 0;
    size_t missing = 0;
    size_t stale = 0;
};

Progress translate_lines(LanguageTexts& texts, const LanguageTexts& original, const CheckedScripts& scripts,
                         const TranslationFile& file, Diagnostics& diagnostics) {
    texts.lines.resize(scripts.lines.size());
    WordingReader reader(texts.code, diagnostics);
    std::atomic<size_t> missing = 0;
    std::atomic<size_t> stale = 0;
    for_each_line(scripts, [&](size_t index, const ScriptLine& entry) {
        const TranslationRow* row = file.find_translated(scripts.lines[entry.shadow_of.value_or(index)].id);
        const bool is_stale = row != nullptr && row->is_stale(lock_of(*entry.line));
        if (!entry.shadow_of) {
            missing += row == nullptr ? 1 : 0;
            stale += is_stale ? 1 : 0;
        }
        // A stale text's {0} may by now be another value, or none.
        if (row == nullptr || (is_stale && row->holds_values())) return;
        const std::vector<Piece>& speaker = original.lines[index]->value.speaker;
        const auto& [text, place] = (*row)[Column::text];
        texts.lines[index] = reader.read(text, place, *entry.line, speaker.empty() ? Speaker::none : Speaker::expected);
        if (texts.lines[index]->value.speaker.empty()) texts.lines[index]->value.speaker = speaker;
    });
    const auto rows = std::ranges::count_if(scripts.lines, [](const ScriptLine& entry) { return !entry.shadow_of; });
    return {static_cast<size_t>(rows), missing, stale};
}

void add_progress_of_words(Progress& progress, const TranslationFile& file, std::span<const Word> words,
                           std::string_view language, std::string_view language_of_scripts) {
    for (const Word& word : words) {
        if (word.text.empty()) continue;
        const TranslationRow* row = file.find_translated(std::string(word_id_prefix) + word.key);
        ++progress.texts;
        progress.missing += row == nullptr && !stock_text(word, language, language_of_scripts) ? 1 : 0;
        progress.stale += row != nullptr && row->is_stale(lock_of(word.text)) ? 1 : 0;
    }
}

void warn_if_unfinished(const Progress& progress, Place file, Diagnostics& diagnostics) {
    if (progress.missing + progress.stale == 0) return;
    diagnostics.warning(file,
                        fmt::format("of {} texts, {} have no translation and {} have changed since theirs",
                                    progress.texts, progress.missing, progress.stale),
                        "`cartwright strings` names them, and gives each a row to fill in");
}

}  // namespace

std::vector<LanguageTexts> read_languages(const CheckedScripts& scripts, const ScriptSources& sources,
                                          std::span<const Word> words, Diagnostics& diagnostics) {
    std::vector<LanguageTexts> languages;
    languages.push_back(read_original(scripts, sources.settings.language.value, words, diagnostics));
    languages[0].name.place = sources.settings.language.place;
    std::set<std::string> seen;
    for (const SourceFile* source : sources.translations) {
        const std::optional<std::string> code = language_of_file(*source, diagnostics);
        const std::optional<TranslationFile> file = code ? read_translation_file(*source, diagnostics) : std::nullopt;
        if (!file) continue;
        if (!seen.insert(*code).second) {
            diagnostics.error(source->whole(), fmt::format("another file holds the language {}", *code));
        } else if (*code == languages[0].code) {
            translate_words(languages[0], *file, words, diagnostics);
        } else if (languages.size() == most_languages) {
            diagnostics.error(source->whole(), fmt::format("a game can have {} languages at most", most_languages),
                              "remove a translation");
        } else {
            LanguageTexts texts{.code = *code,
                                .name = {"", source->whole()},
                                .words = untranslated_words(words, *code, languages[0].code)};
            translate_words(texts, *file, words, diagnostics);
            Progress progress = translate_lines(texts, languages[0], scripts, *file, diagnostics);
            add_progress_of_words(progress, *file, words, *code, languages[0].code);
            warn_if_unfinished(progress, source->whole(), diagnostics);
            languages.push_back(std::move(texts));
        }
    }
    warn_of_yarn_in(words, diagnostics);
    warn_of_english(languages[0], words, sources.settings.language.place, diagnostics);
    if (languages.size() > 1) {
        for (LanguageTexts& language : languages) language.name.value = prepare_text(own_name_of(language.code));
    }
    return languages;
}

}  // namespace cw::tool::yarn
