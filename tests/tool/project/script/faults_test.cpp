#include <fmt/core.h>
#include <gmock/gmock.h>

#include "tests/fixtures/yarn_project.hpp"

namespace cw::test {
namespace {

using Case = std::pair<std::string, std::string_view>;

std::string repeated(std::string_view text, int count) {
    std::string result;
    while (count-- > 0) result += text;
    return result;
}

TEST(YarnFaults, EachGetsOneMessageWithItsPlace) {
    const Case cases[]{
        {"<<if true>>\nHi", "3:3: this <<if>> has no <<endif>>"},
        {"<<endif>>", "3:1: this <<endif>> belongs to no open <<if>>"},
        {"<<if true>>\n<<else if false>>\n<<endif>>",
         "4:8: expected >> after else, not \"if\" -- write elseif as one word"},
        {"<<if true>>\n<<else>>\n<<elseif true>>\n<<endif>>", "5:3: <<elseif>> cannot come after <<else>>"},
        {"<<if $a = 1>>\n<<endif>>", "3:9: expected an operator, not \"=\" -- write == to compare"},
        {"<<set gold to 1>>", "3:7: expected a variable, not \"gold\" -- a variable's name starts with $"},
        {"<<set $a to True>>", "3:13: expected a value, not \"True\" -- write true and false in lower case"},
        {"<<set $a to “x”>>", "3:13: expected a value, not \"“\" -- use straight quotes: \""},
        {"You are #1 here",
         "3:12: expected the end of the line, not \"here\" -- a # starts a tag: write \\# to show one"},
        {"Hi <<wait 1>>",
         "3:6: expected if or once after a line's text, not \"wait\" -- put the command on a line of its own"},
        {"C:\\games",
         "3:4: expected one of \\ { } [ ] < > # / : after a backslash, not \"games\" -- write \\\\ to show a "
         "backslash"},
        {"a\2b", "3:2: there is an invisible control character here, U+0002 -- delete it"},
        {"Hi\ntitle: Next\n---\nHo", "4:1: the node above has no end -- put === before this line"},
        {"===\ntitle: My Node\n---",
         "4:11: expected the end of the line, not \"Node\" -- a node's name is letters, digits and _"},
        {"<<if 1>>\n<<endif>>",
         "3:6: a condition must be a bool, but this is a number -- compare it, such as with > 0"},
        {"{\"a\" + 1}",
         "3:8: to match its left side, the right side of \"+\" must be a string, but this is a number -- string(...) "
         "turns any value into a string"},
        {"<<declare $gold = 1>>\n{$glod}", "4:2: nothing shows what type $glod has -- did you mean \"$gold\"?"},
        {"<<declare $gold = 1>>\n{$glod + 1}",
         "4:2: warning: $glod is never declared or set -- did you mean \"$gold\"?"},
        {"<<declare $a = 1>>\n<<declare $a = 2>>",
         "4:11: $a is declared already, in a.yarn -- use <<set>> to change it"},
        {"<<declare $a = 1 + 1>>\n<<set $a to 2>>",
         "4:7: $a is a smart variable, which cannot be set -- declare it with a plain value to make it an ordinary "
         "one"},
        {"<<declare $a = 1 as numbr>>", "3:21: there is no type called numbr -- did you mean \"number\"?"},
        {"{min(1)}", "3:2: min takes 2 arguments, not 1"},
        {"{1 % 0}", "3:6: the right side of \"%\" rounds to 0"},
        {"a [b]c[/d]", "3:7: no [d] is open here -- did you mean [/b]?"},
        {"Ha [laughs] ha",
         "3:4: warning: [laughs] is taken as markup and is not shown -- write \\[laughs\\] to show it, or end it with "
         "[/laughs]"},
        {"[color=gren]a[/color]", "3:1: warning: there is no text colour \"gren\" -- did you mean \"green\"?"},
        {"[pause=0.5/]",
         "3:1: a pause is a whole number of milliseconds, up to 60000 -- write half a second as [pause=500/]"},
        {"[plural value={\"a\"} one=\"a\" other=\"b\"/]",
         "3:1: [plural] and [ordinal] choose by a number -- use [select] for other values"},
        {"[plural value={1} one=\"a\"/]", "3:1: in the language en, [plural] also needs other -- add other=\"...\""},
        {"[select value={Sex.He} He=his/]\n<<enum Sex>>\n<<case He>>\n<<endenum>>",
         "3:1: warning: [select] chooses by a number, which is never He -- give an enum's cases texts, as in <<case He "
         "= \"He\">>"},
        {"[select value={true} True=a no=b/]",
         "3:1: warning: [select] chooses by a bool, which is never no -- name the texts true and false"},
        {"<color=red>Hot</color>",
         "3:1: warning: <color> is another engine's rich text, and is shown as it stands -- write "
         "[color=red]...[/color]"},
        {"The sign says: keep out",
         "3:1: warning: the colon makes \"The sign says\" the name of a speaker -- if it is part of the sentence, "
         "write \\:"},
        {"Remember this: run",
         "3:1: warning: the colon makes \"Remember this\" the name of a speaker -- if it is part of the sentence, "
         "write \\:"},
        {"[[Go|Next]]",
         "3:1: [[ starts a link of Yarn 1, which later versions do not have -- write an option with ->, and <<jump "
         "Node>> under it"},
        {"Old Tom: Hi\nMaid of the Mill: Ho\nShop keeper: Hey\n???: Boo", ""},
    };
    for (const auto& [script, fault] : cases) EXPECT_EQ(YarnProject(script).faults(), fault) << script;
}

TEST(YarnFaults, AllAreReportedInOneRun) {
    EXPECT_THAT(YarnProject("<<set $a to>>\n<<if (>>\n{1 + true}\n<<endif>>\n[/x]").faults(),
                testing::MatchesRegex("3:12: .*\n4:7: .*\n5:6: .*\n7:1: .*"));
}

TEST(YarnFaults, DeepNestingIsRefused) {
    constexpr int deep = 100'000;
    std::string options;
    for (int indent = 0; indent < 300; ++indent) options += std::string(indent, ' ') + "-> a\n";
    for (const std::string& script :
         {"{" + repeated("(", deep), "{" + repeated("not ", deep), "{1" + repeated("+1", deep),
          "{" + repeated("min(", deep), repeated("<<if true>>", deep), repeated("[a]", deep), options}) {
        EXPECT_THAT(YarnProject(script).faults(), testing::ContainsRegex("more than [0-9]+ .*deep"))
            << script.substr(0, 20);
    }
}

TEST(YarnFaults, StringsThatCouldNotFitMemoryAreRefused) {
    std::string script = "<<declare $s0 = \"a\">>";
    for (int step = 1; step < 80; ++step)
        script += fmt::format("<<declare $s{} = $s{} + $s{}>>", step, step - 1, step - 1);
    EXPECT_THAT(YarnProject(script).faults(), testing::HasSubstr("KiB of memory"));
}

TEST(YarnFaults, AVariableThatCallsOverwriteIsWarnedOfOutsideTheirNodes) {
    const auto faults = [](const std::string& start, const std::string& pay) {
        return YarnProject(start + "\n<<pay 5>>\n===\ntitle: Pay\n---\n" + pay +
                           "\n===\ntitle: Price\n---\n<<set $price to $amount>>")
            .with_toml(
                "commands.pay = { node = 'Pay', parameters = [{ name = 'amount', type = 'number' }] }\n"
                "functions.price = { node = 'Price', returns = 'number', parameters = [{ name = 'amount', type = "
                "'number' }] }")
            .faults();
    };
    EXPECT_THAT(faults("<<declare $amount = 100>>", "Hi"),
                testing::HasSubstr("3:11: warning: every call of pay overwrites $amount"));
    EXPECT_THAT(faults("<<set $amount to 1>>", "Hi"),
                testing::HasSubstr("3:7: warning: every call of pay overwrites $amount"));
    EXPECT_THAT(faults("<<set $price to 1>>", "Hi"), testing::HasSubstr("gives that name to its result"));
    EXPECT_EQ(faults("Paid {$amount}", "<<declare $amount = 0>>\n<<set $amount += 1>>"), "");
}

TEST(YarnFaults, ACommandWithTheWrongBracketsIsWarnedOf) {
    for (const char* slip : {"set $gold to 1", "jump Start // home", "endif", "<wait 1>", "<stop>", "<wait 1>> // rest",
                             "wait 1>>", "<<set $gold to 1>>>"}) {
        EXPECT_THAT(YarnProject(slip).faults(), testing::HasSubstr("warning: this looks like a command")) << slip;
    }
    for (const char* text : {"set sail!", "jump in, then", "<sigh>", "<a b> c", R"(\<wait 1\>\>)", "Hi <<if true>>"})
        EXPECT_EQ(YarnProject(text).faults(), "") << text;
}

TEST(YarnFaults, WhatFollowsTheEndOfANodeIsWarnedOf) {
    EXPECT_THAT(YarnProject("<<jump Start>>\nHi").faults(),
                testing::HasSubstr("4:1: warning: this never runs, since it follows a <<jump>>"));
    EXPECT_EQ(YarnProject("-> a\n    <<stop>>\n-> b\n<<return>>\n<<declare $n = 1>>").faults(), "");
}

TEST(YarnFaults, GameTomlIsChecked) {
    const Case cases[]{
        {"scripts.language = 'english'", "\"english\" is not a language's code"},
        {"commands.jump = {}", "<<jump>> is part of the Yarn language"},
        {"commands.a = { node = 'Start', cpp = true }", "either a node or C++"},
        {"commands.a = { parameters = [{ name = 'x' }] }", "a parameter needs a name and a type"},
        {"commands.a = { parameters = [{ name = 'x', type = 'bool', default = true }, { name = 'y', type = 'bool' }] }",
         "needs a default"},
        {"commands.a = { node = 'Start', parameters = [{ name = 'n', type = 'string' }] }",
         "a needs $n to hold a string"},
        {"functions.f = {}", "the function f needs a type"},
        {"functions.f = { returns = 'bool', node = 'Start' }",
         "4:1: this node is the function f, so it must give its value at once"},
    };
    for (const auto& [toml, fault] : cases) {
        EXPECT_THAT(YarnProject("<<declare $n = 1>>\nHi").with_toml(toml).faults(), testing::HasSubstr(fault)) << toml;
    }
}

}  // namespace
}  // namespace cw::test
