#include "tool/import/json.hpp"

#include <gmock/gmock.h>

#include <functional>

namespace cw::tool::json {
namespace {

std::string_view json_at(Place place) { return place.file->text().substr(place.offset, place.length); }

TEST(Json, GivesEveryValueAndKeyItsPlace) {
    const SourceFile file("a.json",
                          "\xEF\xBB\xBF{\r\n \"a\\n\" : [1, 20 ,3], \"b\":[-1.5e1,\"\\u00e9\",true,null,{}],\"c\":7}");
    Diagnostics diagnostics;
    const auto document = parse(file, diagnostics);
    ASSERT_TRUE(document);
    const std::vector<Member> members = document->root().members();
    ASSERT_EQ(members.size(), 3U);
    EXPECT_EQ(members[0].key.value, "a\n");
    EXPECT_EQ(json_at(members[0].key.place), "\"a\\n\"");
    EXPECT_EQ(json_at(members[0].value.place()), "[1, 20 ,3]");
    EXPECT_EQ(json_at(members[0].value.items().at(1).place()), "20");
    EXPECT_EQ(members[0].value.items().at(2).integer(), 3);

    const std::vector<Value> items = document->root().find("b")->items();
    ASSERT_EQ(items.size(), 5U);
    EXPECT_EQ(json_at(items[0].place()), "-1.5e1");
    EXPECT_EQ(items[0].number(), -15);
    EXPECT_EQ(items[1].string(), "é");
    EXPECT_EQ(items[2].boolean(), true);
    EXPECT_EQ(items[3].kind(), Kind::null);
    EXPECT_EQ(json_at(items[4].place()), "{}");
    EXPECT_EQ(json_at(document->root().require("c")->place()), "7");
    EXPECT_FALSE(document->root().find("d"));
    EXPECT_EQ(diagnostics.report(), "");
}

TEST(Json, NamesTheCauseOfEachFault) {
    const struct {
        std::string text;
        const char* message;
        std::function<void(Value)> use = [](Value) {};
    } cases[] = {
        {"", "1:1: error: this file is empty"},
        {"{\"a\": [1, 2", "1:12: error: this JSON ends too soon"},
        {"[1, 2,\n]", "1:6: error: JSON allows no comma after the last item"},
        {"[1 2]", "1:4: error: this is not valid JSON: unexpected number literal; expected ']'"},
        {"[01]", "not valid JSON"},
        {"[1e999]", "1:2: error: this is not valid JSON: number overflow"},
        {"{ // hello\n}", "1:3: error: JSON allows no comments"},
        {"{'a': 1}", "1:2: error: JSON allows only straight double quotes"},
        {std::string(100'000, '['), "1:101: error: this is nested more than 100 deep"},
        {R"({"a": "1"})", R"(1:7: error: "a" must be a whole number, not "1")",
         [](Value v) { v.find("a")->integer(); }},
        {R"({"a": 1.5})", "must be a whole number, not 1.5", [](Value v) { v.find("a")->integer(); }},
        {R"({"a": [9]})", R"(each item of "a" must be from 0 to 3, not 9)",
         [](Value v) { v.find("a")->items()[0].integer(0, 3); }},
        {"{}", "this must be a list in [ ], not an object in { }", [](Value v) { v.items(); }},
        {"{}", R"(the key "a" is missing)", [](Value v) { v.require("a"); }},
        {R"({"stepz": 1})", R"(did you mean "steps"?)", [](Value v) { v.check_keys({"steps"}); }},
        {R"({"a": 1, "a": 2})", R"(1:10: error: the key "a" is given twice)", [](Value v) { v.check_keys({"a"}); }},
    };
    for (const auto& [text, message, use] : cases) {
        const SourceFile file("a.json", text);
        Diagnostics diagnostics;
        if (const auto document = parse(file, diagnostics)) use(document->root());
        EXPECT_THAT(diagnostics.report(), testing::HasSubstr(message));
    }
}

}  // namespace
}  // namespace cw::tool::json
