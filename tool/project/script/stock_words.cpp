#include "tool/project/script/stock_words.hpp"

#include <map>

#include "tool/import/csv.hpp"
#include "tool/support/embedded.hpp"
#include "tool/support/inputs.hpp"

namespace cw::tool {
CW_EMBEDDED(words_csv)
}

namespace cw::tool::yarn {
namespace {

using TextsByLanguage = std::map<std::string, std::string, std::less<>>;

std::map<std::string, TextsByLanguage> read_stock_words() {
    Inputs inputs;
    const SourceFile& file = inputs.add("(built-in)/words.csv", std::string(words_csv()));
    const std::vector<csv::Row> rows = csv::read(file, inputs.diagnostics()).value().rows;
    std::map<std::string, TextsByLanguage> words;
    for (const csv::Row& row : std::span(rows).subspan(1)) {
        for (size_t column = 1; column < row.size(); ++column)
            words[row[0].value][rows[0][column].value] = row[column].value;
    }
    return words;
}

}  // namespace

std::optional<std::string_view> stock_text(const Word& word, std::string_view language,
                                           std::string_view language_of_scripts) {
    if (word.text.empty()) return "";
    if (word.place.file != nullptr)
        return language == language_of_scripts ? std::optional<std::string_view>(word.text) : std::nullopt;
    const std::string_view without_region = language.substr(0, language.find('-'));
    if (without_region == "en") return word.text;

    static const std::map<std::string, TextsByLanguage> words = read_stock_words();
    const auto texts = words.find(word.key);
    if (texts == words.end()) return std::nullopt;
    const auto text = texts->second.find(without_region);
    return text != texts->second.end() ? std::optional<std::string_view>(text->second) : std::nullopt;
}

}  // namespace cw::tool::yarn
