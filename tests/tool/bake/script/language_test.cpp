#include <fmt/core.h>
#include <gmock/gmock.h>

#include <set>

#include "tests/fixtures/yarn_project.hpp"
#include "tests/tool/bake/script/language_cases.hpp"

namespace cw::test {
namespace {

TEST(YarnLanguage, SaysWhatItShould) {
    for (const auto& [script, story] : language_cases) EXPECT_EQ(YarnProject(script).play(), story) << script;
}

TEST(YarnLanguage, ReadsAFileHoweverItWasSaved) {
    const std::string clean =
        "#file_tag\ntitle: Start\ntags: a b\n---\nMae: Hi #line:1\n-> a\n    b\n\n    <<set $x to 1>>\n-> "
        "c\n{$x}\n===\n";
    const auto replaced = [&](std::string_view from, std::string_view to) {
        std::string text = clean;
        for (size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size())
            text.replace(at, from.size(), to);
        return text;
    };
    for (const std::string& text :
         {"\xEF\xBB\xBF" + clean, replaced("\n", "\r\n"), replaced("\n", "\r"), replaced("\n", "  \n"),
          replaced("    ", "\t"), replaced("    ", "\u00A0\u00A0"), replaced("===\n", "===")}) {
        YarnProject project("");
        project.sources.scripts = {&project.inputs.add("b.yarn", text)};
        EXPECT_EQ(project.play(), "Mae: Hi|> a|b|1") << text;
    }
}

TEST(YarnLanguage, DetoursIntoItself32Deep) {
    EXPECT_EQ(YarnProject("<<declare $depth = 0>>\n<<if $depth < 32>>\n<<set $depth += 1>>\n<<detour Start>>\n"
                          "<<else>>\n{$depth}\n<<endif>>")
                  .play(),
              "32");
}

TEST(YarnLanguage, StopsLoudlyAtAFault) {
    const LanguageCase cases[]{
        {"<<set $s += \"0123456789\">>\n<<jump Start>>",
         "a string of 70 bytes does not fit a variable of 64: raise string_bytes"},
        {"<<detour Start>>", "detours or functions go more than 32 deep"},
        {"<<declare $zero = 0>>\n{1 % $zero}", "the right side of % is 0"},
        {"{number(\"many\")}", "\"many\" is not a number"},
        {"{bool(\"yes\")}", "\"yes\" is neither true nor false"},
        {"{dice(-3)}", "there is no random number from 1 up to -3"},
        {"<<jump {\"No\" + string(1)}>>", "there is no node \"No1\""},
    };
    for (const auto& [script, fault] : cases) {
        EXPECT_THAT(YarnProject(script).play(), testing::StartsWith(fmt::format("FAULT in the node Start: {}", fault)));
    }
}

TEST(YarnLanguage, MakesRoomForTheLongestLiteralAndAsTheSettingsSay) {
    const std::string text(300, 'x');
    EXPECT_EQ(YarnProject(fmt::format("<<set $s to \"{}\">>\n{{$s}}{{$s}}", text)).play(), text + text);
    EXPECT_EQ(YarnProject(fmt::format("<<set $s to string(1) + \"{}\">>\n{{$s}}", text))
                  .with_toml("scripts.string_bytes = 301")
                  .play(),
              "1" + text);
}

TEST(YarnLanguage, AGroupGoesThroughAllItsLinesBeforeItRepeatsOneInAnOrderOfChance) {
    YarnProject project("=> a\n=> b\n=> c");
    std::set<std::string> orders;
    for (uint32_t seed = 0; seed < 60; ++seed) {
        tool::yarn::Dialogue dialogue(project.compile());
        dialogue.machine().seed(seed);
        std::string order;
        for (int run = 0; run < 3; ++run) {
            dialogue.start(NodeId{0});
            dialogue.next();
            order += dialogue.line();
        }
        orders.insert(order);
    }
    EXPECT_THAT(orders, testing::ElementsAre("abc", "acb", "bac", "bca", "cab", "cba"));
}

TEST(YarnLanguage, StoredValuesKeepTheirNamesWhenOthersAreAdded) {
    const std::string script =
        "<<set $gold to 1>>\nHi <<once>> #line:hi\n<<once>>\nOnly now\n<<endonce>>\n=> Again {visited(\"Start\")}";
    const auto names = [](const std::string& text) {
        YarnProject project(text);
        std::vector<std::string> all;
        for (const auto& value : project.compile().stored_values) all.push_back(value.name);
        return all;
    };
    EXPECT_THAT(names(script), testing::ElementsAre("$gold", "visits:Start", "once:line:hi",
                                                    "once-block:Start:Only now", "views:Start:Again {0}"));
    EXPECT_THAT(names("<<once>>\n<<set $new to 1>>\n<<endonce>>\n=> New <<once>>\n" + script),
                testing::IsSupersetOf(names(script)));
}

}  // namespace
}  // namespace cw::test
