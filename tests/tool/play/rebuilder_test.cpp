// Which changes to files lead to a build.
#include <gmock/gmock.h>

#include "tests/story/saves/console.hpp"
#include "tests/support/background.hpp"
#include "tool/bake/map_memory.hpp"
#include "tool/play/live/rebuilder.hpp"

namespace cw::test {
namespace {

namespace fs = std::filesystem;

TEST(FileWatch, SeesEachWayOfSaving) {
    const Scratch folder;
    folder.write("maps/a.tmx", "old");
    folder.write("target.png", "old");
    fs::create_symlink("target.png", folder / "link.png");
    tool::live::FileWatch watch;
    watch.add({folder / "maps", folder / "maps/a.tmx", folder / "link.png", folder / "audio"},
              std::chrono::system_clock::now() + std::chrono::seconds(1));
    const std::pair<std::string, std::string> deeds[] = {
        {"true", ""},
        {"echo more >> maps/a.tmx", "a.tmx "},
        {"cp -p maps/a.tmx draft && mv draft maps/a.tmx", "a.tmx "},
        {"touch maps/.a.tmx.swp maps/a.tmx~ 'maps/#a.tmx#'", ""},
        {"touch maps/b.tmx", "maps "},
        {"rm maps/a.tmx", "maps a.tmx "},
        {"touch maps/a.tmx", "maps a.tmx "},
        {"echo more >> target.png", "link.png "},
        {"mkdir audio", "audio "},
    };
    for (const auto& [deed, expected] : deeds) {
        folder.run({"sh", "-c", "sleep 0.02; " + deed});  // past a tick of the clock that stamps files
        std::string changed;
        for (const auto& change : watch.look()) changed.append(change.path.filename()).append(" ");
        EXPECT_EQ(changed, expected) << deed;
    }
}

TEST(FileWatch, AFileThatChangedWhileItWasFirstReadCounts) {
    const Scratch folder;
    const auto before = std::chrono::system_clock::now() - std::chrono::seconds(1);
    tool::live::FileWatch watch;
    watch.add({folder.write("a.yarn", "")}, before);
    EXPECT_EQ(watch.look().size(), 1);
    EXPECT_EQ(watch.look().size(), 0);
}

TEST(Rebuilder, ReusesMapsOnlyWhereThatGivesTheSameRomAndFaults) {
    const StoryProject project;
    TestMap field = field_with_clerk();
    field.layers = tile_layer("bridge", open_field(10, 8), {{"when", "$is_built"}});
    project.map("field", field);
    project.map("yard", {open_field(4, 4)});
    project.script({{"Clerk", "<<declare $is_built = false>>"}});
    const auto use_tileset = [&](const std::string& offset) {
        project.folder.write("maps/apart.tsx", R"(<tileset tilewidth="16" tileheight="16" tilecount="1" columns="1">)" +
                                                   offset + R"(<image source="../sprites/chest.png"/></tileset>)");
    };
    use_tileset("");
    project.folder.write("maps/shed.tmx",
                         R"(<map orientation="orthogonal" width="2" height="1" tilewidth="16" tileheight="16">
        <tileset firstgid="1" source="apart.tsx"/><layer width="2" height="1"><data encoding="csv">1,0</data></layer></map>)");
    const std::pair<std::function<void()>, size_t> edits[] = {
        {[] {}, 0},
        {[&] { project.script({{"Clerk", "<<declare $is_built = 3>>"}}); }, 3},  // a fault in the reused condition
        {[&] { project.script({{"Clerk", "<<declare $is_built = true>>"}}); }, 3},
        {[&] { project.map("yard", {open_field(5, 4)}); }, 2},
        {[&] { project.picture("sprites/person.png", tool::Image(16, 16, {9, 9, 99, 255})); }, 3},
        {[&] { project.picture("sprites/chest.png", tool::Image(16, 16, {9, 99, 9, 255})); }, 2},
        {[&] { use_tileset(R"(<tileoffset x="8" y="0"/>)"); }, 0},
    };
    tool::MapMemory memory;
    for (const auto& [edit, reused] : edits) {
        edit();
        tool::Inputs fresh_inputs;
        tool::Inputs inputs;
        const auto fresh = build_project(tool::BuildOptions{project.folder.path()}, fresh_inputs);
        const auto again = build_project(tool::BuildOptions{project.folder.path(), {}, &memory}, inputs);
        EXPECT_EQ(memory.reused(), reused);
        EXPECT_EQ(inputs.diagnostics().report(), fresh_inputs.diagnostics().report());
        EXPECT_TRUE(fresh ? again && again->rom == fresh->rom : !again);
    }
}

TEST(Rebuilder, FollowsAllThatTheBuildReadsThroughFaults) {
    const StoryProject project;
    const Scratch elsewhere;
    project.map("field", field_with_clerk());
    project.script({{"Clerk", "Hello."}});
    std::string map = project.folder.read("maps/field.tmx");
    map.replace(map.find("tiles.png"), 9, (elsewhere / "tiles.png").string());
    project.folder.write("maps/field.tmx", map);
    fs::rename(project.folder / "maps/tiles.png", elsewhere / "tiles.png");

    tool::live::Rebuilder rebuilder({project.folder.path()});
    const std::vector<uint8_t> first = rebuilder.take()->release->rom;
    const auto comes = [&](auto is_wanted) {
        return eventually([&] {
            const auto build = rebuilder.take();
            return build && is_wanted(*build);
        });
    };
    const auto fails_with = [&](const std::string& text) {
        return comes([&](const tool::live::Build& build) { return build.report.find(text) != std::string::npos; });
    };
    const auto is_as_at_first = [&] {
        return comes([&](const tool::live::Build& build) { return build.release && build.release->rom == first; });
    };
    fs::rename(elsewhere / "tiles.png", elsewhere / "away.png");
    EXPECT_TRUE(fails_with("there is no such file"));
    fs::rename(elsewhere / "away.png", elsewhere / "tiles.png");
    EXPECT_TRUE(is_as_at_first());
    // It is moved in whole, so that only the folder tells of it.
    elsewhere.write("deep/new.yarn", "title: New\n---\nNew.\n===\n");
    std::this_thread::sleep_for(std::chrono::milliseconds(30));
    fs::rename(elsewhere / "deep", project.folder / "scripts/deep");
    EXPECT_TRUE(comes([&](const tool::live::Build& build) {
        return build.release && build.release->rom != first && build.cause.path.filename() == "new.yarn";
    }));
    fs::remove(project.folder / "game.toml");
    EXPECT_TRUE(fails_with("there is no game.toml"));
    fs::remove_all(project.folder / "scripts/deep");
    project.settings("");
    EXPECT_TRUE(is_as_at_first());
}

}  // namespace
}  // namespace cw::test
