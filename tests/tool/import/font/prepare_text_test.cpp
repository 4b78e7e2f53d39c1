#include "tool/import/font/prepare_text.hpp"

#include <gtest/gtest.h>

#include <vector>

namespace cw::tool {
namespace {

TEST(PrepareText, JoinsAccentsAndMarksWhereLinesMayBreak) {
    // "|" stands for the mark.
    const std::vector<std::pair<std::string, std::string>> cases{
        {"Plain words, plainly.", "Plain words, plainly."},
        {"a\tb\x03\tc", "a b\x03\tc"},
        {"well-known -5 3-4 a - b", "well-|known -5 3-4 a - b"},
        {"Wait—what…now? “Café…”", "Wait—|what…|now? “Café…”"},
        {"Cafe\u0301 S\u0326tiint\u0326a\u0306", "Café Știință"},
        {"か\u3099っこう", "がっ|こ|う"},
        {"彼は「はい」と言った。ね", "彼|は|「は|い」|と|言っ|た。|ね"},
        {"你好，世界！OK 了", "你|好，|世|界！|OK 了"},
        {"一\n二", "一\n二"},
        {"赤\x02\x05い\x02\x01。\x03-花", "赤\x02\x05|い\x02\x01。\x03-|花"},
        {"a\x03-b", "a\x03-b"},
    };
    for (const auto& [written, expected] : cases) {
        std::string prepared = prepare_text(written);
        for (size_t at = 0; at < prepared.size(); ++at) {
            if (prepared[at] == '\x01' && prepared[at - 1] != '\x02') prepared[at] = '|';
        }
        EXPECT_EQ(prepared, expected);
    }
}

}  // namespace
}  // namespace cw::tool
