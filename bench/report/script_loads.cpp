#include "bench/report/story_loads.hpp"

namespace cw::bench {
namespace {

using test::open_field;
using test::StoryProject;

constexpr std::string_view declarations =
    "<<declare $f = 1234.567>>\n<<declare $name = \"Idle\">>\n<<declare $i = 0>>\n";

// A new game runs each statement so often that it fills some frames, and then says "Done".
void write_loops(const StoryProject& project, const std::vector<std::string>& statements) {
    constexpr int rounds = 24;
    std::string body(declarations);
    for (const std::string& statement : statements) body += repeated(rounds, "<<" + statement + ">>\n");
    project.script({{"Start", body + "Done"}, {"Idle", ""}});
}

void write_functions(const StoryProject& project) {
    project.settings("new_game = 'Start'\n[items.bun]\nheal = 1");
    project.map("field", field(open_field(16, 12), crowd()));
    project.folder.write("scripts/group.yarn", repeated(500, "title: Group\nwhen: $i < -@\n---\n===\n"));
    std::vector<std::string> statements{"detour Group", "detour {$name}"};
    for (const char* call : {"random()",
                             "random_range(1, $f)",
                             "random_range_float($f, 1)",
                             "dice(6)",
                             "min($f, @)",
                             "max($f / 7, @ % 5)",
                             "floor($f)",
                             "ceil($f)",
                             "int($f)",
                             "decimal($f)",
                             "inc($f)",
                             "dec($f)",
                             "round($f)",
                             "round_places($f, 2)",
                             "string($f)",
                             "format_invariant($f)",
                             R"(format("{0:N2}", $f))",
                             R"(number("1234.5678"))",
                             R"(bool("true"))",
                             "visited($name)",
                             R"(visited_count("Idle"))",
                             R"(has_any_content("Group"))",
                             R"(is_here("a63"))",
                             R"(count("bun"))",
                             "money()",
                             R"(level("hero"))",
                             R"(health("hero"))",
                             R"(in_party("hero"))",
                             "battle_won()",
                             "battle_turn()"})
        statements.push_back(std::string("call ") + call);
    write_loops(project, statements);
}

void write_commands(const StoryProject& project) {
    project.settings(
        "new_game = 'Start'\nworld.warp_fade = 0\nsprites.person.animations.bow = [0, 1]\n"
        "party.start = [" +
        repeated(15, "'h@', ") + "]\n[items.bun]\nheal = 1\n" + repeated(16, "[heroes.h@]\n"));
    project.map("field", field(open_field(32, 32), crowd({{"when", "$i != @ + 1"}})));
    project.picture("pictures/plain.png", tool::Image(240, 160));
    write_loops(project, {"face a63 a62",
                          "place a63 20,@",
                          "hide a@",
                          "show a@",
                          "follow a@",
                          "unfollow a@",
                          "sprite a63 person",
                          "start_animate a@ bow",
                          "start_emote a@ heart",
                          "start_walk a@ @,20",
                          "start_pan a@",
                          "start_fade in",
                          "start_shake",
                          "refresh",
                          "picture plain",
                          "hide_picture",
                          "music module",
                          "sfx tone_0",
                          "language en",
                          "give bun",
                          "take bun",
                          "earn 5",
                          "pay 5",
                          "join h15",
                          "heal",
                          "leave h15",
                          "warp field.start",
                          "wait_all",
                          "save"});
}

// It is said among 64 who wander.
auto conversation(const std::string& settings, const std::string& body) {
    return [=](const StoryProject& project) {
        project.settings("new_game = 'Start'\n" + settings);
        project.map("field", field(open_field(16, 12), crowd({{"movement", "wander"}})));
        project.picture("portraits/mae.png", tool::Image(48, 48));
        project.script({{"Start", std::string(declarations) + body + "\nDone"}});
    };
}

}  // namespace

std::vector<StoryLoad> script_loads() {
    const std::string at_once = "[text]\nspeed = 0\nlines = 4";
    const std::string pages = "Mae: " + prose(1000) + "\n" + repeated(200, "il.i ") + "\n" +
                              repeated(100, "[red]old[/red] ") + "\n[blue]" + prose(600) + "[/blue]";
    const std::string values = repeated(64, "{$f / (@ + 3)} ") + "\n" +
                               repeated(64, R"([plural value={$f / (@ + 3)} one="% bun" other="% buns"/] )") + "\n" +
                               repeated(64, R"({format("{0:N2}", $f * @)} )");
    const std::string options = "Mae: " + prose(100) + "\n" + repeated(40, "-> " + prose(90) + " {$f / (@ + 3)}\n") +
                                "Which?\n" + repeated(500, "-> Shelf {$i + @}\n") + "And?\n" +
                                repeated(3, "-> " + prose(1000) + "\n");
    const std::string browse =
        R"({"op": "continue"},)" + repeated(3, press("UP")) + repeated(8, press("DOWN")) + press("A");
    const std::string done = read_until("Done");
    return {{"functions", write_functions, done},
            {"commands", write_commands, done},
            {"pages", conversation(at_once, pages), done},
            {"values", conversation(at_once, values), done, true},
            {"options", conversation("", options), repeated(3, browse) + done, true}};
}

}  // namespace cw::bench
