#include <gmock/gmock.h>

#include "engine/input/buttons.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/scratch.hpp"
#include "tool/emulator/emulator.hpp"
#include "tool/import/png.hpp"

namespace cw::test {
namespace {

using testing::HasSubstr;

testing::AssertionResult succeeded(const Outcome& outcome) {
    return outcome.status == 0 ? testing::AssertionSuccess() : testing::AssertionFailure() << outcome.output;
}

void expect_only_engine_and_game(const Scratch& project) {
    const std::string commands = project.read("build/compile_commands.json");
    EXPECT_THAT(commands, HasSubstr("main.cpp"));
    for (const char* ours : {"-Werror", "_tests.dir", "bench_", "/examples/", "tool_bake"})
        EXPECT_EQ(commands.find(ours), std::string::npos) << ours;
}

TEST(NewCppProject, BuildsBothFromAnInstallationWithOneCommand) {
    const Scratch elsewhere;
    const Scratch project;
    ASSERT_TRUE(succeeded(project.run({CMAKE_PROGRAM, "--install", output_dir(), "--prefix", elsewhere / "my tools"})));
    ASSERT_TRUE(succeeded(project.run({elsewhere / "my tools/bin/cartwright", "new", "--cpp", "."})));
    project.write("game.toml", "code = \"ABCD\"\n" + project.read("game.toml"));  // draws a warning
    EXPECT_THAT(project.cartwright({"test"}).output, HasSubstr("the runtime build/game.elf is not there"));
    const Outcome built = project.run({CMAKE_PROGRAM, "--workflow", "--preset", "default"});
    ASSERT_TRUE(succeeded(built));
    EXPECT_THAT(built.output, testing::ContainsRegex("ROM .*IWRAM .*EWRAM"));
    EXPECT_THAT(built.output, HasSubstr("warning: flash carts"));
    EXPECT_EQ(built.output.find("arning:"), built.output.rfind("arning:")) << built.output;
    expect_only_engine_and_game(project);
    EXPECT_TRUE(succeeded(project.cartwright({"test"})));

    tool::Emulator emulator(project / "build/game.gba");
    emulator.finish_booting();
    emulator.run_frames(20, bit_of(Button::left));
    EXPECT_EQ(emulator.fault(), std::nullopt);
    ASSERT_TRUE(
        succeeded(project.run({"env", "CARTWRIGHT_BUTTONS=1,20:LEFT", "CARTWRIGHT_SCREENSHOT=a.png", "build/game"})));
    tool::Diagnostics diagnostics;
    EXPECT_TRUE(read_png(tool::SourceFile("a.png", project.read("a.png")), diagnostics) == emulator.picture());
}

TEST(NewCppProject, GivesAStoryGameCppAndNamesWithoutAccents) {
    const Scratch project;
    ASSERT_TRUE(succeeded(project.cartwright({"new", "."})));
    const std::string settings = project.read("game.toml");
    ASSERT_TRUE(succeeded(project.cartwright({"new", "--cpp", "."})));
    EXPECT_THAT(project.read("game.toml"),
                testing::AllOf(testing::StartsWith("runtime = \"build/game.elf\""), testing::EndsWith(settings)));
    EXPECT_THAT(project.read("CMakeLists.txt"), HasSubstr("cartwright_add_game"));
    EXPECT_EQ(project.cartwright({"new", "--cpp", "."}).status, 1);

    project.write("sprites/Ángel.png", project.read("sprites/hero.png"));
    project.write("main.cpp",
                  project.read("main.cpp") + "static_assert(assets::sprites::angel != cw::SheetId::none);\n");
    ASSERT_TRUE(succeeded(project.cartwright({"assets", "-o", "baked"})));
    EXPECT_TRUE(succeeded(project.run(
        {CXX_PROGRAM, "-std=c++20", "-fsyntax-only", "-Ibaked", "-I" + source_dir().string(), "main.cpp"})));
}

TEST(NewCppProject, FindsTheBuildTree) {
    const Scratch project;
    ASSERT_TRUE(succeeded(project.cartwright({"new", "--cpp", "."})));
    ASSERT_TRUE(succeeded(project.run({CMAKE_PROGRAM, "--preset", "default"})));
    expect_only_engine_and_game(project);
}

TEST(NewCppProject, TakesTheEngineThroughFetchContent) {
    const Scratch project;
    ASSERT_TRUE(succeeded(project.cartwright({"new", "--cpp", "."})));
    // Of the files as they are, which may not be committed.
    const Scratch repository;
    ASSERT_TRUE(
        succeeded(repository.run({"sh", "-c",
                                  R"(cp -r "$0/CMakeLists.txt" "$0/cmake" "$0/engine" "$0/runtime" "$0/tool" . &&
        git init -q -b main && git add . && git -c user.name=test -c user.email=test commit -qm test)",
                                  source_dir()})));
    project.write("CMakeLists.txt",
                  "cmake_minimum_required(VERSION 3.25)\nproject(fetching CXX)\ninclude(FetchContent)\n"
                  "FetchContent_Declare(cartwright GIT_REPOSITORY \"file://" +
                      repository.path().string() +
                      "\" GIT_TAG main)\n"
                      "FetchContent_MakeAvailable(cartwright)\ncartwright_add_game(game SOURCES main.cpp PROJECT .)\n");
    ASSERT_TRUE(succeeded(project.run({CMAKE_PROGRAM, "--preset", "default"})));
    expect_only_engine_and_game(project);
    EXPECT_THAT(project.run({"ninja", "-C", "build", "-t", "commands", "cartwright_roms"}).output,
                HasSubstr("cartwright-build/tool && "));
}

}  // namespace
}  // namespace cw::test
