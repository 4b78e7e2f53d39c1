// What Tiled shows is what the game gets.
#include <gmock/gmock.h>

#include "tests/fixtures/story_game.hpp"
#include "tool/project/project.hpp"

namespace cw::test {
namespace {

tool::Level level_of(const StoryProject& project) {
    tool::Inputs inputs;
    tool::Project read = tool::read_project(project.folder.path(), tool::Purpose::story, inputs);
    EXPECT_EQ(inputs.diagnostics().report(), "");
    return std::move(read.maps.at(0).level);
}

std::string walls_of(const tool::Level& level) {
    std::string rows;
    for (int y = 0; y < level.height; ++y, rows += ' ') {
        for (int x = 0; x < level.width; ++x) rows += level.is_always_solid(Cell::at(x, y)) ? '#' : '.';
    }
    return rows;
}

TEST(AsInTiled, TheClassesOfTheProjectFileGiveDefaults) {
    const StoryProject project;
    project.map("field", {open_field(3, 1), map_object("entrance", "start", {0, 0}) + map_object("rock", "", {1, 0})});
    project.folder.write("game.tiled-project", R"({"propertyTypes": [{"type": "class", "name": "rock",
        "useAs": ["object"], "members": [{"name": "solid", "type": "bool", "value": true}]}]})");
    EXPECT_EQ(walls_of(level_of(project)), ".#. ");
    project.folder.write("maps/other.tiled-project", "{}");
    EXPECT_THAT(project.report(), testing::HasSubstr("other.tiled-project: error: the maps take their classes from"));
}

TEST(AsInTiled, ACapsuleIsRoundAndAListIsItsItems) {
    const StoryProject project;
    project.map("field", {open_field(7, 4), map_object("entrance", "start", {0, 0}) + R"(
        <object width="96" height="64"><capsule/><properties><property name="solid" value="true"/></properties></object>
        <object x="96" width="16" height="16"><properties><property name="solid_sides" type="list">
            <item value="top"/><item value="bottom"/><item value="left"/><item value="right"/>
        </property></properties></object>)"});
    EXPECT_EQ(walls_of(level_of(project)), ".####.# ######. ######. .####.. ");
}

TEST(AsInTiled, ATileObjectLiesWhereItsTilesetsOffsetPutsIt) {
    const StoryProject project;
    project.map("field", {open_field(6, 1),
                          map_object("entrance", "start", {0, 0}) + R"(<object gid="99" y="16" width="32" height="16">
        <properties><property name="solid" value="true"/></properties></object>)",
                          R"(<tileset firstgid="99" tilewidth="16" tileheight="16"><tileoffset x="16" y="0"/>
        <image source="../sprites/person.png"/></tileset>)"});
    EXPECT_EQ(walls_of(level_of(project)), "..##.. ");
}

TEST(AsInTiled, TextThatWouldShowIsWarnedOf) {
    const StoryProject project;
    for (const char* visible : {"1", "0"}) {
        project.map("field", {open_field(1, 1), map_object("entrance", "start", {0, 0})
                                                    .append("<object visible='")
                                                    .append(visible)
                                                    .append("'><text>Inn</text></object>")});
        EXPECT_EQ(project.report().find("warning: a text object is not drawn") != std::string::npos, *visible == '1');
    }
}

}  // namespace
}  // namespace cw::test
