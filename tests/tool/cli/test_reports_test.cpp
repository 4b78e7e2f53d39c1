// What `cartwright test` says beyond passed and failed.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include <pugixml.hpp>

#include "tests/fixtures/story_game.hpp"

namespace cw::test {
namespace {

using testing::HasSubstr;
using testing::Not;

struct TestReports : testing::Test {
    TestReports() {
        project.settings("[text]\nspeed = 0\n[buttons]\nr = \"Talk\"");
        project.map("field", {open_field(3, 3), map_object("entrance", "start", {1, 1})});
        project.script({{"Talk", "Hello."}});
    }

    void add_test(const std::string& name, const std::string& steps) const {
        folder.write("tests/" + name + ".json", R"({"steps": [{"op": "advance", "frames": 30},)" + steps + "]}");
    }

    std::string output_of(std::vector<std::string> arguments) const {
        arguments.insert(arguments.begin(), "test");
        return folder.cartwright(arguments).output;
    }

    std::string in_junit(const char* path) const {
        pugi::xml_document document;
        EXPECT_TRUE(document.load_string(folder.read("out/tests.xml").c_str()));
        return pugi::xpath_query(path).evaluate_string(document);
    }

    static std::string tap(const char* button) {
        return fmt::format(R"({{"op": "press", "buttons": ["{}"], "release": 1}})", button);
    }

    StoryProject project;
    const Scratch& folder = project.folder;
};

TEST_F(TestReports, NameExactlyTheLinesAndOptionsThatNoTestReached) {
    project.script({});
    folder.write("scripts/talk.yarn",
                 "title: Talk\r\n---\r\n"
                 "Again.\r\n"                        // 3
                 "Again. <<if false>>\r\n"           // 4
                 "Shown for two frames.\r\n"         // 5
                 "Which?\r\n"                        // 6
                 "-> Go\r\n    Left.\r\n"            // 7, 8
                 "-> Go\r\n    Right, {1 + 1}.\r\n"  // 9, 10
                 "-> Locked <<if false>>\r\n"        // 11
                 "-> Stay #line:stay\r\n"            // 12
                 "===\r\n");
    const std::string to_the_menu = tap("R") + "," + tap("A") + "," + tap("A") + R"(, {"op": "advance", "frames": 4},)";
    add_test("second", R"({"op": "power_cycle"}, {"op": "advance", "frames": 30},)" + to_the_menu + tap("DOWN") + "," +
                           tap("A") + R"(, {"op": "power_cycle"}, {"op": "advance"})");
    add_test("stay", to_the_menu + R"({"op": "choose", "option": "Stay"})");
    add_test("undecided", to_the_menu + R"({"op": "power_cycle"})");
    EXPECT_THAT(output_of({}), testing::EndsWith("The tests reached 4 of 6 lines and 2 of 4 options. Not reached:\n"
                                                 "  scripts/talk.yarn:4: Again.\n"
                                                 "  scripts/talk.yarn:7: -> Go\n"
                                                 "  scripts/talk.yarn:8: Left.\n"
                                                 "  scripts/talk.yarn:11: -> Locked\n"
                                                 "3 of 3 passed\n"));
    EXPECT_THAT(output_of({"tests/undecided.json"}),
                testing::EndsWith("\nThis test alone reached 3 of 6 lines and 0 of 4 options.\n1 of 1 passed\n"));
}

TEST_F(TestReports, KeepTheListShortUnlessAsked) {
    std::string lines;
    for (int line = 1; line <= 25; ++line) lines += fmt::format("Line {}.\n", line);
    project.script({{"Talk", lines + std::string(200, 'x')}});
    add_test("first_line", tap("R"));
    EXPECT_THAT(output_of({}), HasSubstr("Line 11.\n  and 15 more, which --unreached lists\n"));
    EXPECT_THAT(output_of({"--unreached"}), HasSubstr(": " + std::string(80, 'x') + "...\n1 of 1 passed"));

    add_test("wrong", R"({"op": "expect", "text": "Line"})");
    EXPECT_THAT(output_of({}), Not(HasSubstr("reached")));
    EXPECT_THAT(output_of({"--unreached"}), HasSubstr("reached 1 of 26 lines, with a failure cutting play short."));
}

TEST_F(TestReports, JunitHoldsEachKindOfResultAndAnyText) {
    add_test("<&\"'\x1B\xFF>", tap("R"));
    add_test("wrong", R"({"op": "expect", "text": "]]><b>\u0001\uFFFF é"})");
    add_test("unknown_name", R"({"op": "walk", "to": "moon"})");
    folder.write("tests/unreadable.json", "{\x02");
    EXPECT_THAT(output_of({"--junit", "out/tests.xml"}), HasSubstr("passed tests/<&\"' \xFF>.json"));

    EXPECT_EQ(in_junit("concat(//testsuite/@tests, //testsuite/@failures, //testsuite/@errors, count(//testcase))"),
              "4124");
    EXPECT_EQ(in_junit("//testcase[not(*)]/@name"), "<&\"'␛\uFFFD>");
    EXPECT_THAT(in_junit("//testcase[@name='wrong']/failure/@message"),
                testing::AllOf(HasSubstr("tests/wrong.json:1:"), HasSubstr("]]><b>")));
    EXPECT_EQ(in_junit("//testcase[@name='wrong']/system-out"), "[[ATTACHMENT|build/wrong.failure.png]]");
    EXPECT_THAT(in_junit("//testcase[@name='unknown_name']/error"), HasSubstr("\"moon\""));
    EXPECT_THAT(in_junit("//testcase[@name='unreadable']/error"), HasSubstr("tests/unreadable.json:1:2: error"));
    // pugixml reads these, but XML forbids them.
    for (const char* forbidden : {"&#0", "&#27", "\x01", "\x02", "\x1B", "\xFF", "\uFFFF"})
        EXPECT_THAT(folder.read("out/tests.xml"), Not(HasSubstr(forbidden)));
}

TEST_F(TestReports, JunitNeverShowsAPassWhenNothingWasPlayed) {
    EXPECT_EQ(folder.cartwright({"test", "--junit", "out/tests.xml"}).status, 1);
    EXPECT_THAT(in_junit("//testcase/error/@message"), HasSubstr("there are no tests"));

    add_test("hello", tap("R"));
    project.script({{"Talk", "<<jump Nowhere>>"}});
    EXPECT_EQ(folder.cartwright({"test", "--junit", "out/tests.xml"}).status, 1);
    EXPECT_THAT(in_junit("//testcase[@name='(build)']/error"), HasSubstr("<<jump Nowhere>>"));
    EXPECT_EQ(in_junit("concat(//testsuite/@errors, //testsuite/@skipped, //testcase[skipped]/@name)"), "11hello");

    EXPECT_EQ(folder.cartwright({"test", "--junit", "tests/hello.json"}).status, 2);
    EXPECT_THAT(folder.read("tests/hello.json"), HasSubstr("steps"));
}

}  // namespace
}  // namespace cw::test
