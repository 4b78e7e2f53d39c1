// A project that has changed since its C++ was compiled.
#include <gmock/gmock.h>

#include "tests/support/paths.hpp"
#include "tests/support/scratch.hpp"

namespace cw::test {
namespace {

class ChangedProject {
public:
    ChangedProject() {
        copy(source_dir() / "examples/custom_command", folder_.path(), std::filesystem::copy_options::recursive);
    }

    void replace_all(const std::string& file, std::string_view from, std::string_view to) const {
        std::string text = folder_.read(file);
        ASSERT_THAT(text, testing::HasSubstr(from));
        for (size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size())
            text.replace(at, from.size(), to);
        folder_.write(file, text);
    }

    Outcome run(const char* command) const {
        return folder_.cartwright({command, "--runtime", output_dir() / "examples/custom_command.elf"});
    }

private:
    Scratch folder_;
};

TEST(OldRuntime, PlaysScriptsWithNewNodesAndVariables) {
    const ChangedProject project;
    project.replace_all(
        "scripts/pond.yarn", "title: Angler",
        "title: Aardvark\n---\n<<declare $ant = \"x\">>\n<<declare $a = 7>>\n{$ant}{$a}\n===\ntitle: Angler");
    const Outcome outcome = project.run("test");
    EXPECT_EQ(outcome.status, 0) << outcome.output;
}

TEST(OldRuntime, IsRefusedByAnotherVersionOfTheTool) {
    const Scratch folder;
    folder.run({"arm-none-eabi-objcopy", "--strip-symbol=cw_format_digest", "--add-symbol=cw_format_digest=1",
                output_dir() / "examples/bullets.elf", "old.elf"});
    const Outcome outcome =
        folder.cartwright({"build", source_dir() / "examples/bullets", "--runtime", "old.elf", "-o", "a.gba"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.output, testing::HasSubstr("another version of Cartwright"));
}

TEST(OldRuntime, IsRefusedWhereItWouldGoWrong) {
    struct Change {
        const char *file, *from, *to, *message;
    };
    const Change changes[] = {
        {"game.toml", R"("speed", type = "whole_number")", R"("speed", type = "seconds")",
         "assets::commands::fish now has another type"},
        {"game.toml", "\"string\"", "\"bool\"", "assets::functions::verdict now has another type"},
        {"game.toml", "[commands.fish]", "[commands.swim]\ncpp = true\n[commands.fish]",
         "assets::commands::swim is new to it"},
        {"game.toml", "[commands.fish]\ncpp = true", "[commands.fish]", "assets::commands::fish is no longer"},
        {"game.toml", "[items.fish]", "[items.bait]\n[items.fish]", "assets::items::fish was number 0"},
        {"scripts/pond.yarn", "title: Theft", "title: Robbery", "assets::nodes::theft is no longer"},
        {"scripts/pond.yarn", "$grams", "$ounces", "assets::variables::grams is no longer"},
        {"scripts/pond.yarn", "<<declare $grams = 0>>", "<<declare $grams = 0>>\n<<declare $Grams = 0>>",
         "assets::variables::grams could now mean two things"},
    };
    for (const Change& change : changes) {
        const ChangedProject project;
        project.replace_all(change.file, change.from, change.to);
        const Outcome outcome = project.run("build");
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.output, testing::HasSubstr(change.message));
    }
}

TEST(OwnRuntime, IsTheOneThatTheProjectNamesAndNeverTheBuiltInOneByMistake) {
    const Scratch folder;
    ASSERT_EQ(folder.cartwright({"new", "."}).status, 0);
    const std::string settings = folder.read("game.toml");
    const auto build_with = [&](const std::string& key) {
        folder.write("game.toml", key + "\n" + settings);
        return folder.cartwright({"build", "-o", "game.gba"}).output;
    };
    folder.write("CMakeLists.txt", "cartwright_add_game(game SOURCES main.cpp PROJECT .)");
    EXPECT_THAT(build_with(""), testing::HasSubstr("error: CMakeLists.txt gives this game C++"));
    EXPECT_THAT(build_with("runtime = 'built-in'"), testing::StartsWith("game.gba\n"));
    EXPECT_THAT(build_with("runtime = 'a.elf'"), testing::HasSubstr("error: the runtime a.elf is not there"));

    copy(output_dir() / "gba/runtime/runtime.elf", folder / "a.elf");
    EXPECT_THAT(build_with("runtime = 'a.elf'"), testing::Not(testing::HasSubstr("game.toml")));
    last_write_time(folder.write("src/boat.cpp", ""), last_write_time(folder / "a.elf") + std::chrono::seconds(1));
    EXPECT_THAT(build_with("runtime = 'a.elf'"), testing::HasSubstr("warning: src/boat.cpp has changed since"));
}

}  // namespace
}  // namespace cw::test
