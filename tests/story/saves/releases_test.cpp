// A save made by one release of a game, in the next.
#include <fmt/core.h>

#include <cstring>
#include <fstream>

#include "engine/format/save_memory.hpp"
#include "engine/format/saved_state.hpp"
#include "engine/save/save_store.hpp"
#include "tests/story/saves/console.hpp"
#include "tests/support/paths.hpp"
#include "tool/play/save_file.hpp"

namespace cw::test {
namespace {

using testing::HasSubstr;

constexpr const char* first_clerk = R"(<<enum Fruit>>
<<case Apple>>
<<case Pear>>
<<endenum>>
<<enum Mood>>
<<case Glad = "glad">>
<<case Sad = "sad">>
<<endenum>>
<<declare $gold = 0>>
<<declare $paid = false>>
<<declare $name = "nobody">>
<<declare $fruit = Fruit.Apple>>
<<declare $mood = Mood.Glad>>
<<declare $rank = 0>>
<<set $gold to -12.5>>
<<set $paid to true>>
<<set $name to "Zoë Quillfeather">>
<<set $fruit to Fruit.Pear>>
<<set $mood to Mood.Sad>>
<<set $rank to 1>>
<<give potion 7>>
Welcome. <<once>>
Visit {visited_count("Clerk")}.
<<save>>)";

struct Releases : testing::Test {
    Releases() {
        project.settings("[items.potion]");
        project.map("field", field_with_clerk());
        project.script({{"Clerk", first_clerk}});
    }

    static void expect_the_first_save(Console& console) {
        EXPECT_TRUE(console.plays(expect("'map': 'field', 'at': [2, 1], 'facing': 'right'") +
                                  expect_value("$gold", "-12.5") + expect_value("$paid", "true") +
                                  expect_value("$name", "'Zoë Quillfeather'") + expect_value("$fruit", "1") +
                                  expect_value("$mood", "'sad'") + expect("'item': 'potion', 'count': 7") +
                                  "{'op': 'talk'}," + expect("'text': 'Visit 1.'") + done));
    }

    StoryProject project;
};

TEST_F(Releases, AGameWithNoTitleScreenGoesOnFromItsSave) {
    Console console(project);
    ASSERT_TRUE(console.plays(talk_to_clerk + power_cycle + done));
    expect_the_first_save(console);
}

TEST_F(Releases, TheStoredSaveOfVersion1StillLoads) {
    Console::Sram stored(tool::Emulator::sram_bytes);
    std::ifstream(source_dir() / "tests/story/saves/version_1.sav", std::ios::binary)
        .read(reinterpret_cast<char*>(stored.data()), std::ssize(stored));
    Console console(project);
    console.switch_on_with(stored);
    expect_the_first_save(console);
}

TEST_F(Releases, StateIsKeptByNameThroughAddingReorderingAndRenaming) {
    Console console(project);
    ASSERT_TRUE(console.plays(talk_to_clerk + done));

    project.folder.write("game.toml", R"(start = 'attic.start'
[items]
axe = {}
tonic.max = 5
[scripts]
string_bytes = 8
[saves.renamed]
"$gold" = "$money"
"$money" = "$coins"
"node:Clerk" = "node:Teller"
"map:field" = "map:meadow"
"item:potion" = "item:tonic"
"case:Sad" = "case:Glum"
)");
    std::filesystem::remove(project.folder / "maps/field.tmx");
    project.map("attic", {open_field(4, 4), map_object("entrance", "start", {0, 0})});
    project.map("meadow", {open_field(10, 8), map_object("actor", "clerk", {3, 1}, {{"talk", "Teller"}})});
    project.script({{"Aside", "New. <<once>>"}, {"Teller", R"(<<enum Fruit>>
<<case Quince>>
<<case Plum>>
<<case Pear>>
<<endenum>>
<<enum Mood>>
<<case Glad = "up">>
<<case Glum = "down">>
<<endenum>>
<<declare $fresh = 3>>
<<declare $rank = false>>
<<declare $mood = Mood.Glad>>
<<declare $fruit = Fruit.Quince>>
<<declare $name = "">>
<<declare $paid = 40>>
<<declare $coins = 0>>
Welcome. <<once>> #line:abc
Visit {visited_count("Teller")}, {$name}.)"}});
    console.insert(project);
    EXPECT_TRUE(console.plays(expect("'map': 'meadow', 'at': [2, 1]") + expect_value("$coins", "-12.5") +
                              expect_value("$fresh", "3") + expect_value("$fruit", "2") +
                              expect_value("$mood", "'down'") + expect_value("$rank", "false") +
                              expect_value("$paid", "40") +  // their types have changed
                              expect("'item': 'tonic', 'count': 5") + expect("'item': 'axe', 'count': 0") +
                              "{'op': 'talk'}, {'op': 'expect', 'text': 'Visit 1, Zo'}"));
}

TEST_F(Releases, APlaceThatIsGoneOrBlockedFallsBackToAnEntrance) {
    const std::string gate = map_object("entrance", "gate", {0, 4});
    const std::string near = map_object("entrance", "near", {5, 3});
    project.map("yard", {open_field(8, 5), gate + near + map_object("trigger", "mat", {6, 1}, {{"node", "Keep"}})});
    project.script({{"Clerk", "<<warp yard.gate>>"}, {"Keep", "<<save>>"}});
    Console console(project);
    ASSERT_TRUE(console.plays(talk_to_clerk + "{'op': 'walk', 'to': 'mat'}, {'op': 'continue'}"));
    project.script({{"Clerk", "Hello."}});

    Rows walled = open_field(8, 5);
    walled[1][6] = '#';
    const std::vector<std::pair<TestMap, std::string>> cases{
        {{open_field(8, 5), gate + near}, "'map': 'yard', 'at': [6, 1]"},
        {{walled, gate + near}, "'map': 'yard', 'at': 'gate'"},
        {{open_field(6, 5), map_object("entrance", "gate", {1, 0}) + near}, "'map': 'yard', 'at': [1, 0]"},
        {{open_field(8, 5),
          map_object("entrance", "far", {0, 0}) + near + map_object("actor", "rock", {6, 1}, {{"sprite", "chest"}})},
         "'map': 'yard', 'at': 'near'"},
        {{walled, ""}, "'map': 'field', 'at': 'start'"},
    };
    for (const auto& [yard, place] : cases) {
        project.map("yard", yard);
        console.insert(project);
        EXPECT_TRUE(console.plays(expect(place) + done)) << place;
    }
    std::filesystem::remove(project.folder / "maps/yard.tmx");
    console.insert(project);
    EXPECT_TRUE(console.plays(expect("'map': 'field', 'at': 'start'") + done));
}

// The most numbers that a slot holds, all changed by each talk.
std::string clerk_of_many_numbers(size_t count) {
    std::string body;
    for (size_t index = 0; index < count; ++index)
        body += fmt::format("<<declare $v{0} = 0>>\n<<set $v{0} += 1.5>>\n", index);
    return body + "Ready.\n<<save>>";
}

constexpr size_t most_numbers = (format::largest_save_record - sizeof(format::SaveHeader)) / 8 - 1;  // money takes one

TEST_F(Releases, AFullSlotDropsNoFrameAndOutlivesACutInEachFrame) {
    project.settings("");
    project.script({{"Clerk", clerk_of_many_numbers(most_numbers)}});
    const std::string last = fmt::format("$v{}", most_numbers - 1);
    const auto both_are = [&](const std::string& value) {
        return expect_value("$v0", value) + expect_value(last, value) + done;
    };
    Console console(project);
    ASSERT_TRUE(console.plays(talk_to_clerk + "{'op': 'talk'}, {'op': 'press', 'buttons': ['A'], 'frames': 1}"));
    std::vector<Console::Sram> cuts{console.sram()};
    for (int frame = 0; frame < 70; ++frame) {
        console.emulator().run_frame();
        if (console.sram() != cuts.back()) cuts.push_back(console.sram());
    }
    ASSERT_TRUE(console.plays(both_are("3")));
    ASSERT_GT(cuts.size(), 8);
    for (const Console::Sram& cut : cuts) {
        console.switch_on_with(cut);
        EXPECT_TRUE(console.plays(both_are(cut == cuts.back() ? "3" : "1.5")));
    }
}

// The CPU is stopped after each instruction that changes SRAM.
TEST_F(Releases, ARealCutAtEachByteLeavesTheOldGameOrTheNew) {
    project.settings("[world]\nwarp_fade = 0");
    project.script({{"Clerk", clerk_of_many_numbers(2)}});
    Console console(project);
    ASSERT_TRUE(console.plays(talk_to_clerk + done));

    using Machine = platform::desktop::Console;
    Console::Sram memory = console.sram();
    memory.resize(Machine::largest_save);
    Machine machine(console.emulator().rom(), std::span(memory).first<Machine::largest_save>(), [](auto, auto) {});
    for (int frame = 0; frame <= 70; ++frame) machine.run_frame(frame == 40 || frame == 70 ? bit_of(Button::a) : 0);
    std::vector<Console::Sram> cuts{console.sram()};
    for (int instruction = 0; instruction < 40'000; ++instruction) {
        machine.run_instruction();
        if (std::memcmp(memory.data(), cuts.back().data(), cuts.back().size()) != 0)
            cuts.emplace_back(memory.begin(), memory.begin() + tool::Emulator::sram_bytes);
    }
    ASSERT_GT(cuts.size(), 50);
    std::string outcomes;
    for (const Console::Sram& cut : cuts) {
        console.switch_on_with(cut);
        const auto has = [&](const char* value) {
            return console.plays(expect_value("$v0", value) + expect_value("$v1", value) + done);
        };
        outcomes += has("1.5") ? 'o' : has("3") ? 'n' : '?';
    }
    EXPECT_THAT(outcomes, testing::MatchesRegex("o+n+"));
}

TEST_F(Releases, AWriteThatDoesNotTakeIsToldAndTheOldGameStays) {
    project.script({{"Clerk", clerk_of_many_numbers(300)}});
    Console console(project);
    ASSERT_TRUE(console.plays(talk_to_clerk + "{'op': 'talk'}, {'op': 'press', 'buttons': ['A'], 'frames': 1}"));
    for (int frame = 0; frame < 40; ++frame) {
        console.emulator().run_frame();
        console.emulator().save_memory()[format::save_bank_offset(0) + 4] = 0xEE;
    }
    EXPECT_TRUE(console.plays(expect("'text': 'could not be saved'") +
                              "{'op': 'continue'}, {'op': 'walk', 'to': 'start'}," + power_cycle +
                              expect_value("$v0", "1.5") + done));
}

TEST_F(Releases, ALongStringLoadsInPartsAndLosesOnlyWhatTheFontLacks) {
    const std::string tail(7000, 'x');
    project.settings("[scripts]\nstring_bytes = 8\n");
    project.script({{"Clerk", "<<declare $tale = \"\">>\n<<set $tale to \"é" + tail + "\">>\n<<save>>"}});
    Console console(project);
    ASSERT_TRUE(console.plays(talk_to_clerk + power_cycle + expect_value("$tale", "'é" + tail + "'") + done));
    project.script({{"Clerk", "<<declare $tale = \"\">>\n{$tale}"}});
    console.insert(project);
    EXPECT_TRUE(console.plays("{'op': 'talk'}, {'op': 'expect', 'text': '?xxxxxxx'}"));
}

TEST_F(Releases, ARecordOfALaterFormatIsNotRead) {
    struct Memory final : SaveMemory {
        void read(size_t offset, std::span<std::byte> into) override {
            std::memcpy(into.data(), &sram[offset], into.size());
        }
        void write(size_t offset, std::span<const std::byte> bytes) override {
            std::memcpy(&sram[offset], bytes.data(), bytes.size());
        }
        Console::Sram sram = Console::Sram(tool::Emulator::sram_bytes);
    } memory;
    const format::SaveHeader record{.version = format::SaveHeader::current_version + 1};
    SaveStore store;
    store.open(memory);
    store.start_writing(1, bytes_of(record));
    ASSERT_TRUE(store.finish());
    Console console(project);
    console.switch_on_with(memory.sram);
    EXPECT_TRUE(console.plays(expect("'values': ['Empty', 'newer version', 'Empty', '']") + done));
}

TEST_F(Releases, RunKeepsItsSavesInAFileAndSetsAnEarlierOneAside) {
    project.folder.write("game.sav", "earlier");
    Console first(project);
    tool::SaveFile file(project.folder / "game.sav");
    ASSERT_TRUE(
        first.plays(press_start + choose("Options") + choose("Text speed") + choose("Back") + choose("Resume") + done));
    file.keep(first.sram());
    EXPECT_EQ(project.folder.read("game.sav"), "earlier");
    ASSERT_TRUE(first.plays(talk_to_clerk + done));
    file.keep(first.sram());
    EXPECT_EQ(project.folder.read("game.old.sav"), "earlier");

    Console second(project);
    tool::Inputs inputs;
    tool::SaveFile loaded(project.folder / "game.sav");
    ASSERT_TRUE(loaded.load(inputs));
    second.switch_on_with({loaded.contents().begin(), loaded.contents().end()});
    expect_the_first_save(second);
    EXPECT_THAT(project.folder.cartwright({"run", "--continue"}).output, HasSubstr("no saved game to continue"));
}

TEST_F(Releases, RunPlaysOnIfItsSavesCannotBeWritten) {
    Console console(project);
    ASSERT_TRUE(console.plays(talk_to_clerk + done));
    project.folder.write("game.sav", "earlier");
    project.folder.write("game.old.sav/in_the_way", "");
    tool::SaveFile file(project.folder / "game.sav");
    EXPECT_THAT(file.keep(console.sram()).value_or(""), HasSubstr("game.old.sav"));
    for (int frame = 0; frame < 100; ++frame) EXPECT_EQ(file.keep(console.sram()), std::nullopt) << "once is enough";
    EXPECT_EQ(project.folder.read("game.sav"), "earlier");

    std::filesystem::remove_all(project.folder / "game.old.sav");
    for (int frame = 0; frame < 60; ++frame) file.keep(console.sram());
    EXPECT_EQ(project.folder.read("game.old.sav"), "earlier");
    EXPECT_EQ(project.folder.read("game.sav").size(), tool::Emulator::sram_bytes);
}

TEST_F(Releases, WhatCannotBeSavedFailsTheBuild) {
    project.settings("");
    project.script({{"Clerk", clerk_of_many_numbers(most_numbers + 1)}});
    EXPECT_THAT(project.report(), HasSubstr("a save can take 8160 bytes, and a slot of SRAM holds 8156"));

    std::map<std::string, std::string> nodes{{"Clerk", "Hello. <<once>>"}};
    for (int index = 0; index < 1020; ++index)
        nodes[fmt::format("N{}", index)] = fmt::format("{{visited(\"N{}\")}}", index);
    project.script(nodes);
    EXPECT_THAT(project.report(), AllOf(HasSubstr("8160 for visit counts (1020), "), HasSubstr("4 for once states (1)"),
                                        HasSubstr("visited()")));

    ASSERT_EQ(format::save_key("number $zarba_1"), format::save_key("number $bcwca_6"));
    project.settings("[saves.renamed]\n'$gold' = '$cions'\n'$coins' = '$zarba_1'\n[saves.places]\nfeild = 'Field'");
    project.script({{"Clerk", "<<declare $zarba_1 = 0>>\n<<declare $bcwca_6 = 0>>\n<<declare $coins = 0>>"}});
    EXPECT_THAT(project.report(),
                AllOf(HasSubstr(R"(story.yarn:4:11: error: "$zarba_1" and "$bcwca_6" have the same key)"),
                      HasSubstr(R"(saves hold nothing called "$cions")"), HasSubstr(R"(did you mean "$coins"?)"),
                      HasSubstr(R"(the game still has "$coins")"), HasSubstr(R"(there is no map "feild")")));
}

}  // namespace
}  // namespace cw::test
