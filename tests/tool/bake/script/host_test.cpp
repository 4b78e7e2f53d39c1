// The machine as a game uses it.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "tests/fixtures/yarn_project.hpp"

namespace cw::test {
namespace {

using script::Event;
using script::ThreadId;
using tool::yarn::ParameterType;

tool::yarn::ScriptHost game_host() {
    const auto by_length = [](const tool::Placed<std::string>& name,
                              std::span<const tool::yarn::KnownArgument> earlier) {
        return std::optional(static_cast<int32_t>(name.value.size()) +
                             (earlier.empty() ? 0 : 100 * *earlier[0].integer));
    };
    const tool::yarn::Parameter name{.name = "item", .type = ParameterType::name, .resolve = by_length};
    return {.commands = {{"give", HostId{1}, {name, {"count", ParameterType::whole_number, 1.0F}}},
                         {"wait", HostId{2}, {{"seconds", ParameterType::seconds}}},
                         {"pair", HostId{3}, {name, name}},
                         {"mixed",
                          HostId{4},
                          {{"a", ParameterType::string},
                           {"b", ParameterType::number},
                           {"loud", ParameterType::boolean, false}}},
                         {"ask", HostId{5}, {{.name = "name", .type = ParameterType::string_variable, .most = 100}}}},
            .functions = {{"count", HostId{1}, {name}},
                          {"echo", HostId{2}, {{"text", ParameterType::string}}, format::ValueType::string}},
            .portrait =
                [](std::string_view speaker, const auto& tag) {
                    return static_cast<PortraitId>(tag ? 100 + tag->value.size() : speaker.size());
                },
            .threads = 3};
}

struct Game final : script::Host {
    explicit Game(YarnProject& project) : area((*project.compile().program)->area.size, 0xFFFF'FFFF) {
        machine.load(**project.compile().program, area, *this);
        machine.start(ThreadId::main, machine.find_node("Start"));
    }

    script::Result call(HostId function, const script::Arguments& arguments) override {
        if (function >= HostId::first_external) return machine.external_name(function);
        return function == HostId{1} ? script::Result(arguments.integer(0)) : script::Result(arguments.string(0));
    }

    Event run(ThreadId thread = ThreadId::main, int32_t budget = 20'000) { return machine.run(thread, budget); }
    const script::Line& line() {
        EXPECT_EQ(run(), Event::line);
        return machine.line();
    }
    const script::Arguments& command(int id) {
        EXPECT_EQ(run(), Event::command);
        EXPECT_EQ(machine.command().id, static_cast<HostId>(id));
        return machine.command().arguments;
    }

    std::vector<uint32_t> area;
    script::Machine machine;
};

TEST(ScriptHost, GetsArgumentsReadyToUse) {
    YarnProject project(R"(<<give potion>><<give "red key" {2.5 + 1}>><<wait .5>><<wait {1 / 1000}>><<pair ab abc>>
<<mixed "a \"b\" {1}" -1.5 loud>><<mixed {2} {count("four")}>><<ask $hero>>
{echo("<" + $hero) + echo(">")})",
                        game_host());
    Game game(project);
    const script::Arguments& arguments = game.command(1);
    EXPECT_EQ(std::pair(arguments.integer(0), arguments.integer(1)), std::pair(6, 1));
    game.command(1);
    EXPECT_EQ(std::pair(arguments.integer(0), arguments.integer(1)), std::pair(7, 4));
    EXPECT_EQ(game.command(2).integer(0), 30);
    EXPECT_EQ(game.command(2).integer(0), 1);
    EXPECT_EQ(game.command(3).integer(1), 203);
    game.command(4);
    EXPECT_EQ(std::tuple(arguments.string(0), arguments.number(1).to_float(), arguments.boolean(2)),
              std::tuple("a \"b\" 1", -1.5F, true));
    game.command(4);
    EXPECT_EQ(std::tuple(arguments.string(0), arguments.number(1).to_float(), arguments.boolean(2)),
              std::tuple("2", 4.0F, false));
    const script::StringVariable hero = game.command(5).variable(0);
    EXPECT_EQ(hero.room, 100);
    game.machine.assign(hero, "Ann");
    EXPECT_EQ(game.line().text, "<Ann>");
}

TEST(ScriptHost, GetsLinesWithMarksAndKeepsTheQuestionWhileOptionsAreMade) {
    YarnProject project(
        "Mae: a [red]b[color=blue]c[/color][/red][pause=2500/]\n{\"Tom\"}: Well {1}? #portrait:cross\n-> Buy: {2} gold "
        "<<if false>>\n-> No {3}\n    none",
        game_host());
    Game game(project);
    const script::Line& line = game.line();
    EXPECT_EQ(std::tuple(line.speaker, line.text, line.portrait, line.asks),
              std::tuple("Mae", "a \2\2b\2\4c\2\2\2\1\3\x7F\3\x17", PortraitId{3}, false));
    EXPECT_TRUE(line.text.data() < static_cast<void*>(game.area.data()) ||
                line.text.data() >= static_cast<void*>(&game.area.back()));
    game.line();
    ASSERT_EQ(game.run(), Event::options);
    EXPECT_EQ(std::tuple(line.speaker, line.text, line.portrait, line.asks),
              std::tuple("Tom", "Well 1?", PortraitId{105}, true));
    EXPECT_EQ(std::pair(game.machine.option(0).text, game.machine.option(0).enabled),
              std::pair(std::string_view("Buy: 2 gold"), false));
    EXPECT_EQ(game.machine.option(1).text, "No 3");
    game.machine.choose(ThreadId::main, std::nullopt);
    EXPECT_EQ(game.run(), Event::finished);
}

TEST(ScriptHost, ThreadsShareVariablesAndNoTemporaries) {
    YarnProject project(R"(<<declare $wrong = 0>>
{$a > 20} {$b > 20} {$wrong}
===
title: A
---
<<set $a += 1>><<if "a" + string($a) + tag("a") != "a" + string($a) + "a!">><<set $wrong += 1>><<endif>><<detour Rest>><<jump A>>
===
title: B
---
<<set $b += 1>><<if "bb" + string($b) + tag("b") != "bb" + string($b) + "b!">><<set $wrong += 1>><<endif>><<jump B>>
===
title: Rest
---
<<set $rests += 1>>
===
title: Tag
---
<<set $tag to $text + "!">>)",
                        game_host());
    project.with_toml(
        "functions.tag = { node = 'Tag', returns = 'string', parameters = [{ name = 'text', type = 'string' }] }");
    Game game(project);
    game.machine.start(ThreadId{1}, game.machine.find_node("A"));
    game.machine.start(ThreadId{2}, game.machine.find_node("B"));
    for (int budget = 1; budget < 9000; budget += 37) {
        ASSERT_EQ(game.run(ThreadId{1}, budget), Event::out_of_budget);
        ASSERT_EQ(game.run(ThreadId{2}, budget), Event::out_of_budget);
    }
    EXPECT_EQ(game.line().text, "True True 0");
}

TEST(ScriptHost, GetsTheTextOfAThreadsOwnParameter) {
    tool::yarn::ScriptHost host = game_host();
    host.side_nodes = {"Side"};
    YarnProject project(
        "<<relay main>>\n===\ntitle: Side\n---\n<<relay beside>>\n===\ntitle: Relay\n---\n"
        "<<note {$text}>><<note {$text}>>",
        host);
    project.with_toml(R"([commands]
relay = { node = "Relay", parameters = [{ name = "text", type = "string" }] }
note = { cpp = true, parameters = [{ name = "words", type = "string" }] })");
    Game game(project);
    game.machine.start(ThreadId{2}, game.machine.find_node("Side"));
    for (const ThreadId thread : {ThreadId::main, ThreadId{2}, ThreadId::main, ThreadId{2}}) {
        ASSERT_EQ(game.run(thread), Event::command);
        EXPECT_EQ(game.machine.command().arguments.string(0), thread == ThreadId::main ? "main" : "beside");
    }
}

TEST(ScriptHost, EvaluatesConditionsAndHearsOfChanges) {
    YarnProject project("Before\n<<set $open to true>>", game_host());
    project.sources.conditions = {{"$open and count(\"ab\") == 2"}, {"visited(\"Start\")"}};
    Game game(project);
    game.line();
    EXPECT_FALSE(game.machine.take_changed() || game.machine.holds(ConditionId{0}) ||
                 game.machine.holds(ConditionId{1}));
    EXPECT_EQ(game.run(), Event::finished);
    EXPECT_TRUE(game.machine.take_changed() && game.machine.holds(ConditionId{0}) &&
                game.machine.holds(ConditionId{1}));
    EXPECT_FALSE(game.machine.take_changed());
    const tool::yarn::StoredValue& open = project.compile().stored_values[0];
    EXPECT_EQ(tool::yarn::decode_value(open.type, std::as_bytes(std::span(game.area)).subspan(open.offset, open.size)),
              tool::yarn::Value(true));
}

TEST(ScriptHost, ExternalsGoToANodeToCppOrNowhereAndWinOverTheHosts) {
    YarnProject project(R"(<<give 3>><<give 10 {8 / 5}>><<sparkle at will {1}>><<boom 2>>
{$gold} {count("x", 1)} {weather()} {twice(twice(2)) + twice(1)}
===
title: Pay
---
<<set $gold += $amount * $times>>
===
title: Twice
---
<<set $twice to $n * 2>><<return>><<set $twice to 0>>)",
                        game_host());
    project.with_toml(R"([commands]
give = { node = "Pay", parameters = [{ name = "amount", type = "number" }, { name = "times", type = "whole_number", default = 2 }] }
sparkle = {}
boom = { cpp = true, parameters = [{ name = "time", type = "seconds" }] }
[functions]
count = { returns = "bool", value = true }
weather = { returns = "string", cpp = true }
twice = { returns = "number", node = "Twice", parameters = [{ name = "n", type = "number" }] })");
    Game game(project);
    EXPECT_EQ(game.command(0x8000).integer(0), 120);
    EXPECT_EQ(game.machine.external_name(game.machine.command().id), "boom");
    EXPECT_EQ(game.line().text, "26 True weather 10");
}

TEST(ScriptHost, ACallWithinACallLeavesItsParametersAsTheyWere) {
    const std::string nodes = R"(
===
title: Outer
---
<<detour Between>>
outer {$n} {$s}
===
title: Between
---
<<inner {$n + 1} {$s + "!"}>>
{sum($n + 1)} {wrap("x") + $s}
===
title: Inner
---
inner {$n} {$s}
<<if $n > 9>><<jump Away>><<endif>>
===
title: Away
---
away {visited_count("Between")} {visited_count("Outer")}
===
title: Down
---
<<if $n > 0>><<down {$n - 1}>><<endif>>
{$n}
===
title: Sum
---
<<set $sum to $n>><<if $n > 0>><<set $sum to sum($n - 1) + $sum>><<endif>>
===
title: Wrap
---
<<set $wrap to "[" + $s + "]">>
===
title: Ruler
---
<<if $n > 0>><<set $ruler to ruler($n - 1) + string($n) + half($n)>><<endif>>
===
title: Half
---
<<set $half to ruler($n - 1)>>)";
    const std::pair<std::string, std::string_view> cases[]{
        {"<<outer 1 a>>", "inner 2 a!|3 [x]a|outer 1 a"},
        {"<<outer 9 b>>", "inner 10 b!|away 1 1"},
        {"<<down 3>>", "0|1|2|3"},
        {"{sum(30)}", "465"},
        {"{ruler(4)} {ruler(2)}", "121312141213121 121"},
    };
    for (const auto& [start, events] : cases) {
        YarnProject project(start + nodes);
        project.with_toml(R"([commands]
outer = { node = "Outer", parameters = [{ name = "n", type = "number" }, { name = "s", type = "string" }] }
inner = { node = "Inner", parameters = [{ name = "n", type = "number" }, { name = "s", type = "string" }] }
down = { node = "Down", parameters = [{ name = "n", type = "number" }] }
[functions]
sum = { returns = "number", node = "Sum", parameters = [{ name = "n", type = "number" }] }
ruler = { returns = "string", node = "Ruler", parameters = [{ name = "n", type = "number" }] }
half = { returns = "string", node = "Half", parameters = [{ name = "n", type = "number" }] }
wrap = { returns = "string", node = "Wrap", parameters = [{ name = "s", type = "string" }] })");
        EXPECT_EQ(project.play(), events);
    }
}

TEST(ScriptHost, ASpeakerThatIsAValueGetsThePortraitOfItsText) {
    YarnProject project(
        "<<declare $who = \"Mae\">>\n{$who}: a\n<<set $who to \"Osric\">>\n{$who}: b\n{$who}: c #portrait:x\n"
        "{$who + \"s\"}: d",
        game_host());
    Game game(project);
    for (const PortraitId portrait : {PortraitId{3}, PortraitId{5}, PortraitId{101}, PortraitId::none})
        EXPECT_EQ(game.line().portrait, portrait);
}

TEST(ScriptHost, ATranslatedSpeakerKeepsThePortraitOfTheValue) {
    YarnProject project("<<declare $who = \"Mae\">>\n{$who}: a #line:1", game_host());
    project.with_translation("fr.csv", "id,text\nline:1,[select value={0} Mae=Maëlle/]: b\n");
    Game game(project);
    game.machine.set_language(LanguageId{1});
    const script::Line& line = game.line();
    EXPECT_EQ(std::tuple(line.speaker, line.portrait), std::tuple("Maëlle", PortraitId{3}));
}

TEST(ScriptHost, SmartVariablesCallItsFunctionsAndTheGames) {
    YarnProject project(R"(<<declare $total = count("bun") + twice(4)>>
{$total} {count("pies")}
===
title: Twice
---
<<set $twice to $n * 2>>)",
                        game_host());
    project.with_toml(
        "functions.twice = { node = 'Twice', returns = 'number', parameters = [{ name = 'n', type = 'number' }] }");
    EXPECT_EQ(Game(project).line().text, "11 4");
}

TEST(ScriptHost, HearsOfAFaultyParameterOnlyWhereItIsDeclared) {
    const std::pair<std::string, std::string_view> cases[]{
        {"cpp = true, parameters = [{ name = 'who', type = 'actr' }]", "did you mean \"actor\"?"},
        {"node = 'Start', parameters = [{ name = 'who', type = 'actor' }]", "make it a string, or the command C++"},
    };
    for (const auto& [keys, fix] : cases) {
        const std::string faults = YarnProject("<<greet mae>>").with_toml("commands.greet = { " + keys + " }").faults();
        EXPECT_THAT(faults,
                    testing::AllOf(testing::EndsWith(std::string(fix)), testing::Not(testing::HasSubstr("mae"))));
    }
}

TEST(ScriptHost, KeepsCppThatAsksAboutAMapOutOfItsConditions) {
    YarnProject project("{is_lit(\"cat\")}", game_host());
    project.host.resolvers[tool::yarn::NameKind::actor] = project.host.functions[0].parameters[0].resolve;
    project.with_toml(
        "functions.is_lit = { cpp = true, returns = 'bool', parameters = [{ name = 'a', type = 'actor' }] }");
    project.sources.conditions = {{"is_lit(\"dog\")"}};
    const std::string faults = project.faults();
    EXPECT_THAT(faults, testing::HasSubstr("is_lit asks about the map, but a \"when\" is read before"));
    EXPECT_EQ(faults.find("is_lit"), faults.rfind("is_lit"));
}

TEST(ScriptHost, KeepsItsOwnQuestionsAboutAMapOutOfThemByAnyWay) {
    const std::pair<std::string, bool> conditions[]{
        {"not is_here(\"cat\")", true}, {"$is_alone", true}, {"asks()", true}, {"$kept", false}};
    for (const auto& [condition, is_refused] : conditions) {
        YarnProject project(R"(<<declare $is_near = is_here("cat")>>
<<declare $is_alone = not $is_near>>
<<set $kept to $is_near>>
===
title: Asks
---
<<if $kept>>
<<set $asks to asks() or $is_alone>>
<<endif>>)",
                            game_host());
        tool::yarn::Parameter actor = project.host.functions[0].parameters[0];
        actor.names = tool::yarn::NameKind::actor;
        project.host.functions.push_back({"is_here", HostId{3}, {actor}, format::ValueType::boolean});
        project.with_toml("functions.asks = { node = 'Asks', returns = 'bool' }").sources.conditions = {{condition}};
        const std::string faults = project.faults();
        EXPECT_TRUE(is_refused ? faults.find("is_here asks about the map") != std::string::npos : faults.empty())
            << condition << faults;
    }
}

TEST(ScriptHost, LearnsWhatANodeCanReachAndWhatTextCanShow) {
    YarnProject project(
        "<<wait 1>><<detour B>>\n===\ntitle: B\n---\n-> é\n    <<jump Start>>\n===\ntitle: C\n---\n<<if $s == "
        "\"ß\">><<set $s to \"ö\">><<endif>><<give ü>>\nLine",
        game_host());
    const tool::yarn::CompiledScripts& scripts = project.compile();
    const auto reached =
        nodes_reached(scripts.nodes, std::array{scripts.find_node({"Start"}, project.inputs.diagnostics())});
    ASSERT_EQ(reached.size(), 2U);
    EXPECT_EQ(reached[0]->own.commands.at(0).arguments.at(0).integer, 60);
    EXPECT_EQ(std::tuple(reached[1]->name, reached[1]->own.options.size(), reached[1]->own.lines.size()),
              std::tuple("B", 1, 0));
    std::string shown;
    for (const auto& text : scripts.shown[0].texts) shown += text.value;
    EXPECT_EQ(shown, "öéLine");
}

TEST(ScriptHost, IsToldOfArgumentsThatDoNotFit) {
    const std::pair<std::string_view, std::string_view> cases[]{
        {"<<giv potion>>", "3:3: there is no command called giv -- did you mean \"give\"?"},
        {"<<give>>", "3:3: the item of give is missing -- write it as <<give item [count]>>"},
        {"<<give a 1 2>>", "3:12: give takes no more arguments -- write it as <<give item [count]>>"},
        {"<<give a 1.5>>", "3:10: the count of give must be a whole number"},
        {"<<give a $n>>", "3:10: the count of give must be a number, not \"$n\" -- write {$n} for its value"},
        {"<<give a{1}>>",
         "3:8: the item of give must be written out, since it is looked up when the game is built -- use <<if>> to "
         "choose between names"},
        {"<<wait -1>>", "3:8: the seconds of wait must be 0 or more"},
        {"<<ask hero>>", "3:7: the name of ask must be a variable that can be set, such as $name"},
        {"<<give \"a 1>>", "3:8: this quote is never closed"},
        {"<<{\"give\"} a>>", "3:3: a command's name must be written out, with a space after it"},
        {"{cont(\"a\")}", "3:2: there is no function called cont -- did you mean \"count\"?"},
        {"<<jump Strat>>", "3:8: there is no node called Strat -- did you mean \"Start\"?"},
    };
    for (const auto& [script, fault] : cases) EXPECT_EQ(YarnProject(script, game_host()).faults(), fault);
}

}  // namespace
}  // namespace cw::test
