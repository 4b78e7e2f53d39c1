#include "tool/import/csv.hpp"

#include <gtest/gtest.h>

#include <random>

namespace cw::tool::csv {
namespace {

using Texts = std::vector<std::vector<std::string>>;

Texts texts_in(std::string contents) {
    const SourceFile file("a.csv", std::move(contents));
    Diagnostics diagnostics;
    Texts texts;
    const Table table = read(file, diagnostics).value_or(Table());
    for (const Row& row : table.rows) {
        texts.emplace_back();
        for (const Placed<std::string>& cell : row) texts.back().push_back(cell.value);
    }
    return texts;
}

TEST(Csv, ReadsWhatSpreadsheetsSave) {
    for (const char* contents : {"a,b\n\"1\n2\",é\n",
                                 "\xEF\xBB\xBF"
                                 "a;b\r\n\"1\r\n2\";é\r\n;\r\n",
                                 "\"a\"\t\"b\"\r\"1\n2\"\té", "sep=;\r\na;b\r\n\r\n\"1\n2\";é"}) {
        EXPECT_EQ(texts_in(contents), (Texts{{"a", "b"}, {"1\n2", "é"}})) << contents;
    }
}

TEST(Csv, KeepsTextFromBecomingAFormulaOrANumber) {
    EXPECT_EQ(write({{"=1+1", "- Hi", "@a", "+b", "0012e345", "TRUE", "'tis", "7"}}, {.has_byte_order_mark = false}, 7),
              "'=1+1,'- Hi,'@a,'+b,'0012e345,'TRUE,'tis,7\n");
}

TEST(Csv, ReadsBackWhatItWrote) {
    constexpr std::string_view alphabet = "a1=-'\",;\t \n";
    std::mt19937 random(1);
    for (int round = 0; round < 2000; ++round) {
        Texts texts{{"id", "text"}, {"x", ""}};
        for (size_t size = random() % 6; size > 0; --size) texts[1][1] += alphabet[random() % alphabet.size()];
        ASSERT_EQ(texts_in(write(texts, {",;\t"[round % 3], round % 2 == 0, round % 5 == 0}, 9)), texts);
    }
}

}  // namespace
}  // namespace cw::tool::csv
