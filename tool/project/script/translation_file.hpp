// One language's CSV file, in the columns that Yarn Spinner's tools use.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "tool/import/csv.hpp"
#include "tool/import/yarn/syntax.hpp"

namespace cw::tool::yarn {

enum class Column { language, id, text, file, node, line_number, lock, comment };
inline constexpr std::array<std::string_view, 8> column_names{"language", "id",         "text", "file",
                                                              "node",     "lineNumber", "lock", "comment"};

// The id of one of the host's words is this and its key.
inline constexpr std::string_view word_id_prefix = "engine:";
// A comment starts with this from when its line is found to have changed, until the translator deletes it.
inline constexpr std::string_view stale_marker = "NEEDS UPDATE";

struct TranslationRow {
    const Placed<std::string>& operator[](Column column) const { return cells[static_cast<size_t>(column)]; }
    // Whether it was written for another original than that which has this lock.
    bool is_stale(std::string_view lock) const;
    // Whether its text has a {0} or the like.
    bool holds_values() const;

    csv::Row cells;  // Yarn's columns in their order, then the file's others
};

struct TranslationFile {
    // Null unless the row is there and has a text.
    const TranslationRow* find_translated(const std::string& id) const;

    csv::Dialect dialect;
    std::vector<std::string> other_columns;
    std::vector<TranslationRow> rows;
    std::unordered_map<std::string, size_t> by_id;
};

std::optional<TranslationFile> read_translation_file(const SourceFile& file, Diagnostics& diagnostics);
// The language that a file's name gives, or nothing after reporting that it gives none.
std::optional<std::string> language_of_file(const SourceFile& file, Diagnostics& diagnostics);

// The first 8 digits of a text's SHA-256.
std::string lock_of(std::string_view original);
// That of its text. The text has only {0} for a value, so a line with values adds a hyphen and a lock of those.
std::string lock_of(const Line& line);

}  // namespace cw::tool::yarn
