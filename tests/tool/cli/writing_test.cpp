// Every command that writes files, on a disk that does not take them.
#include <gmock/gmock.h>
#include <sys/resource.h>

#include <csignal>
#include <map>
#include <thread>

#include "tests/support/paths.hpp"
#include "tests/support/scratch.hpp"
#include "tool/support/output.hpp"

namespace cw::test {
namespace {

namespace fs = std::filesystem;

// Each file with its contents, and each folder with none.
using Tree = std::map<fs::path, std::optional<std::string>>;

Tree tree_of(const Scratch& folder) {
    Tree tree;
    for (const auto& entry : fs::recursive_directory_iterator(folder.path())) {
        const fs::path name = entry.path().lexically_relative(folder.path());
        tree[name] = entry.is_directory() ? std::nullopt : std::optional(folder.read(name));
    }
    return tree;
}

// The tool is "$0". Root gives up its right to ignore permissions.
Outcome run_in_shell(const Scratch& folder, const std::string& script) {
    std::vector<std::string> command{"bash", "-o", "pipefail", "-c", script, output_dir() / "bin/cartwright"};
    if (geteuid() == 0)
        command.insert(command.begin(), {"setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"});
    return folder.run(command);
}

// A project that has been built and translated, and then edited.
void make_edited_project(const Scratch& folder) {
    const Outcome outcome = run_in_shell(folder, R"("$0" new . && rm tests/* && "$0" strings -l fr &&
        "$0" build -o game.gba && "$0" assets -o baked && echo old | tee shot.png tests/look.png &&
        echo '{"steps": [{"op": "expect", "picture": "look.png"}]}' > tests/look.json &&
        echo '{"steps": [{"op": "advance", "frames": 30}, {"op": "screenshot", "path": "shot.png"}]}' > shot.json &&
        echo '{"steps": [{"op": "advance"}]}' > tests/wait.json &&
        printf 'title: Later\n---\nOne more line.\n===\n' > scripts/later.yarn)");
    ASSERT_EQ(outcome.status, 0) << outcome.output;
}

TEST(Writing, AFullDiskOrAReadOnlyPlaceChangesNothing) {
    const Scratch folder;
    make_edited_project(folder);
    for (const std::string arguments :
         {"new games/second", "new --cpp games/third", "scenario game.gba shot.json", "test --accept",
          "test tests/wait.json --junit report.xml", "profile game.gba --frames 20 --trace trace.json",
          "build -o game.gba", "build -o roms/new/game.gba", "assets -o baked", "strings -l de"}) {
        const std::string command = "\"$0\" " + arguments;
        const Scratch copy;
        fs::copy(folder.path(), copy.path(), fs::copy_options::recursive);
        const Tree before = tree_of(folder);
        ASSERT_EQ(run_in_shell(copy, command).status, 0) << arguments;

        const auto expect_refusal = [&](const std::string& script, const char* cause) {
            const Outcome outcome = run_in_shell(folder, script);
            EXPECT_EQ(outcome.status, 1) << script;
            EXPECT_THAT(outcome.output, testing::AllOf(testing::HasSubstr("cannot write"), testing::HasSubstr(cause)));
            EXPECT_TRUE(tree_of(folder) == before) << script;
        };
        size_t largest = 0;
        for (const auto& [name, contents] : tree_of(copy)) {
            const bool was_there = before.contains(name);
            if (!contents || (was_there && before.at(name) == contents)) continue;
            largest = std::max(largest, contents->size());
            if (!was_there) continue;
            fs::permissions(folder / name, fs::perms::owner_write, fs::perm_options::remove);
            expect_refusal(command, "Permission denied");
            fs::permissions(folder / name, fs::perms::owner_write, fs::perm_options::add);
        }
        expect_refusal("prlimit --fsize=" + std::to_string(largest - 1) + " " + command + " 2>&1 | cat", "too large");
        expect_refusal("find -type d | xargs chmod u-w; trap 'chmod -R u+w .' EXIT; " + command, "Permission denied");
    }
}

TEST(Writing, AFullStandardOutputIsAFailure) {
    const Scratch folder;
    make_edited_project(folder);
    for (const std::string arguments : {"--help", "--version", "build", "strings", "scenario game.gba shot.json"}) {
        const Outcome outcome = run_in_shell(folder, "\"$0\" " + arguments + " > /dev/full");
        EXPECT_EQ(outcome.status, 1) << arguments;
        EXPECT_THAT(outcome.output, testing::HasSubstr("cannot write all of the standard output"));
    }
    EXPECT_EQ(run_in_shell(folder, "\"$0\" build missing 2> /dev/full").status, 1);
}

// The limit's signal stands in for any that cannot be caught, since it comes at a known byte.
TEST(Writing, AProcessThatIsKilledHalfWayLeavesNoTrace) {
    const Scratch folder;
    folder.write("first", "old");
    folder.write("second", "old");
    const Tree before = tree_of(folder);
    const auto write_both = [&] {
        tool::write_files({{folder / "first", "new"}, {folder / "second", std::string(2000, 'x')}});
    };
    const auto die_writing = [&] {
        const rlimit none{0, 0};
        const rlimit half{1000, 1000};
        setrlimit(RLIMIT_CORE, &none);
        setrlimit(RLIMIT_FSIZE, &half);
        std::signal(SIGXFSZ, SIG_DFL);
        write_both();
    };
    EXPECT_EXIT(die_writing(), testing::KilledBySignal(SIGXFSZ), "");
    EXPECT_EQ(tree_of(folder), before);

    folder.write(".second.tmp", "a draft, where the file system has no nameless ones");
    write_both();
    EXPECT_EQ(tree_of(folder), (Tree{{"first", "new"}, {"second", std::string(2000, 'x')}}));
}

TEST(Writing, WritersAtOnceLeaveTheFilesOfOneOfThem) {
    const Scratch folder;
    const auto write_often = [&](std::string_view text) {
        for (int round = 0; round < 10; ++round)
            EXPECT_NO_THROW(tool::write_files({{folder / "game.gba", text}, {folder / "game.debug.json", text}}));
    };
    for (int round = 0; round < 10; ++round) {
        std::thread other(write_often, "one");
        write_often("another");
        other.join();
        const std::string text = folder.read("game.gba");
        EXPECT_EQ(tree_of(folder), (Tree{{"game.gba", text}, {"game.debug.json", text}}));
    }
}

TEST(Writing, TakesMoreFilesThanMayBeOpenAndKeepsLinksAndPermissions) {
    const Scratch folder;
    fs::permissions(folder.write("real", "old"), fs::perms::owner_all);
    fs::create_symlink("real", folder / "0");
    std::vector<tool::OutputFile> files;
    files.reserve(300);
    for (int index = 0; index < 300; ++index) files.emplace_back(folder / std::to_string(index), "new");
    const auto write_all = [&] {
        const rlimit few{256, 256};
        setrlimit(RLIMIT_NOFILE, &few);
        tool::write_files(files);
        std::_Exit(0);
    };
    EXPECT_EXIT(write_all(), testing::ExitedWithCode(0), "");
    EXPECT_EQ(tree_of(folder).size(), 301);
    EXPECT_EQ(folder.read("real"), "new");
    EXPECT_EQ(fs::status(folder / "real").permissions(), fs::perms::owner_all);
}

}  // namespace
}  // namespace cw::test
