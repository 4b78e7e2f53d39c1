#include "tool/project/script/translation_file.hpp"

#include <fmt/core.h>
#include <sha2.h>

#include <algorithm>
#include <utility>

#include "tool/import/yarn/parser.hpp"
#include "tool/project/script/locale.hpp"
#include "tool/support/spelling.hpp"

namespace cw::tool::yarn {
namespace {

// For each column of the file, where its cells go in a TranslationRow.
std::vector<size_t> arrange_columns(const csv::Row& header, std::vector<std::string>& others) {
    std::vector<size_t> positions;
    std::array<bool, column_names.size()> is_taken{};
    for (const Placed<std::string>& name : header) {
        const size_t known = std::ranges::find(column_names, lower_case(name.value), lower_case) - column_names.begin();
        if (known < column_names.size() && !std::exchange(is_taken[known], true)) {
            positions.push_back(known);
        } else {
            positions.push_back(column_names.size() + others.size());
            others.push_back(name.value);
        }
    }
    return positions;
}

bool is_spreadsheet_error(std::string_view text) {
    return text == "#NAME?" || text == "#VALUE!" || text == "#ERROR!" || text.starts_with("Err:5");
}

}  // namespace

bool TranslationRow::is_stale(std::string_view lock) const {
    // Yarn Spinner's own tools lock the text alone.
    const std::string& own = (*this)[Column::lock].value;
    const bool fits = own.empty() || own == lock || own == lock.substr(0, lock.find('-'));
    return !fits || (*this)[Column::comment].value.starts_with(stale_marker);
}

bool TranslationRow::holds_values() const {
    const std::string& text = (*this)[Column::text].value;
    for (size_t at = 0; at < text.size(); at += text[at] == '\\' ? 2 : 1) {
        if (text[at] == '{') return true;
    }
    return false;
}

const TranslationRow* TranslationFile::find_translated(const std::string& id) const {
    const auto found = by_id.find(id);
    return found == by_id.end() || rows[found->second][Column::text].value.empty() ? nullptr : &rows[found->second];
}

std::optional<TranslationFile> read_translation_file(const SourceFile& file, Diagnostics& diagnostics) {
    constexpr size_t most_columns = 64;
    if (!check_for_control_characters(file.text(), file.at(0), diagnostics)) return std::nullopt;
    std::optional<csv::Table> table = csv::read(file, diagnostics);
    if (!table) return std::nullopt;
    if (table->rows.empty()) return TranslationFile();

    TranslationFile result{table->dialect};
    const std::vector<size_t> positions = arrange_columns(table->rows[0], result.other_columns);
    const auto has = [&](Column column) { return std::ranges::count(positions, static_cast<size_t>(column)) > 0; };
    if (!has(Column::id) || !has(Column::text) || positions.size() > most_columns) {
        diagnostics.error(
            table->rows[0][0].place,
            fmt::format("the first row must name the columns, {} at most, with id and text among them", most_columns),
            "it is language,id,text,file,node,lineNumber,lock,comment");
        return std::nullopt;
    }
    bool is_sound = true;
    const auto refuse = [&](Place place, std::string message, std::string fix) {
        diagnostics.error(place, std::move(message), std::move(fix));
        is_sound = false;
    };
    for (csv::Row& cells : std::span(table->rows).subspan(1)) {
        TranslationRow& row =
            result.rows.emplace_back(csv::Row(column_names.size() + result.other_columns.size(), {"", cells[0].place}));
        for (size_t column = 0; column < cells.size(); ++column) {
            if (column < positions.size()) {
                row.cells[positions[column]] = std::move(cells[column]);
            } else if (!cells[column].value.empty()) {
                refuse(cells[column].place, "this row has more cells than there are columns",
                       fmt::format("put a text that holds a \"{}\" in quotes", table->dialect.separator));
            }
        }
        const auto& [id, place] = row[Column::id];
        if (!id.empty() && !result.by_id.emplace(id, result.rows.size() - 1).second)
            refuse(place, fmt::format("an earlier row has the id {}", id), "delete one of them");
        if (is_spreadsheet_error(row[Column::text].value)) {
            refuse(row[Column::text].place, "a spreadsheet has taken this text for a formula, and lost it",
                   "type it again with a ' in front");
        }
    }
    return is_sound ? std::optional(std::move(result)) : std::nullopt;
}

std::optional<std::string> language_of_file(const SourceFile& file, Diagnostics& diagnostics) {
    const std::string stem = file.path().stem().string();
    std::optional<std::string> language = canonical_language(stem);
    if (!language)
        diagnostics.error(file.whole(), fmt::format("\"{}\" is not a language's code", stem),
                          "name a translation like fr.csv or pt-BR.csv");
    return language;
}

std::string lock_of(std::string_view original) {
    std::array<char, SHA256_DIGEST_STRING_LENGTH> digits{};
    return {SHA256Data(reinterpret_cast<const uint8_t*>(original.data()), original.size(), digits.data()), 8};
}

std::string lock_of(const Line& line) {
    if (line.values.empty()) return lock_of(line.text);
    std::string values;
    for (const std::string_view written : line.written_values) values.append(written).push_back('\n');
    std::erase(values, ' ');
    return lock_of(line.text) + "-" + lock_of(values);
}

}  // namespace cw::tool::yarn
