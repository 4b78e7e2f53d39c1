#include <gmock/gmock.h>

#include "tests/fixtures/tiled_samples.hpp"
#include "tool/import/png.hpp"
#include "tool/import/tiled/read_map.hpp"

namespace cw::tool::tiled {
namespace {

std::string values_of(const Properties& properties) {
    std::string text;
    for (const Property& one : properties) text.append(one.name.value).append("=").append(one.value.value).append(" ");
    return text;
}

Map read_with_project(std::string project, std::string layers, Inputs& inputs) {
    inputs.add("sheet.png", encode_png(test::tiled_sample_sheet()));
    inputs.add("project", std::move(project));
    inputs.add("map", R"(<map class="all" width="1" height="1" tilewidth="8" tileheight="8">
        <tileset firstgid="1" tilewidth="8" tileheight="8"><image source="sheet.png"/>
        <tile id="0" type="wall"><properties><property name="b" value="tile"/></properties></tile></tileset>)" +
                          std::move(layers) + "</map>");
    Library library;
    library.read_project("project", inputs);
    EXPECT_EQ(inputs.diagnostics().report(), "");
    return read_map("map", inputs, library).value();
}

TEST(TiledProject, AClassGivesWhatNothingElseDoesAndOnlyForItsUses) {
    Inputs inputs;
    inputs.add(
        "chest",
        R"(<template><object><properties><property name="c" value="template"/></properties></object></template>)");
    const Map map =
        read_with_project(R"({"propertyTypes": [
        {"type": "class", "name": "all", "useAs": ["map", "layer", "object"], "members": [
            {"name": "a", "type": "bool", "value": true}, {"name": "b", "type": "string", "value": "class"},
            {"name": "c", "type": "float", "value": 0.5}]},
        {"type": "class", "name": "wall", "useAs": ["tile"], "members": [{"name": "a", "type": "int", "value": 7}]},
        {"type": "class", "name": "old", "members": [{"name": "a", "type": "int", "value": 1}]}]})",
                          R"(<objectgroup class="all"><properties><property name="a" value="own"/></properties>
        <object type="all" gid="1" template="chest"/><object gid="1"/><object type="old"/></objectgroup>)",
                          inputs);
    EXPECT_EQ(values_of(map.properties), "a=true b=class c=0.5 ");
    EXPECT_EQ(values_of(map.layers[0].properties), "a=own b=class c=0.5 ");
    EXPECT_EQ(values_of(map.tiles.at(0)->properties), "b=tile a=7 ");
    const std::vector<Object>& objects = map.layers[0].objects()->objects;
    EXPECT_EQ(values_of(objects.at(0).properties), "c=template b=tile a=true ");
    EXPECT_EQ(values_of(objects.at(1).properties), "b=tile ");
    EXPECT_EQ(values_of(objects.at(2).properties), "");
    EXPECT_EQ(map.properties[0].value.place.file->path(), "project");
}

TEST(TiledProject, AnEnumThatIsStoredAsANumberIsReadByName) {
    Inputs inputs;
    const Map map = read_with_project(R"({"propertyTypes": [
        {"type": "class", "name": "all", "useAs": ["map"], "members": [
            {"name": "default", "type": "int", "propertyType": "way", "value": 0}]},
        {"type": "enum", "name": "way", "storageType": "int", "values": ["down", "up"]},
        {"type": "enum", "name": "sides", "storageType": "int", "values": ["a", "b", "c"], "valuesAsFlags": true}]})",
                                      R"(<properties><property name="one" type="int" propertytype="way" value="1"/>
        <property name="gone" type="int" propertytype="way" value="2"/>
        <property name="flags" type="int" propertytype="sides" value="5"/></properties>)",
                                      inputs);
    EXPECT_EQ(values_of(map.properties), "one=up gone=2 flags=a,c default=down ");
}

TEST(TiledProject, ATypeWithoutANameIsNotTheTypeOfAllThatHasNone) {
    Inputs inputs;
    const Map map = read_with_project(
        R"({"propertyTypes": [{"type": "enum", "name": "", "values": ["down"]},
        {"type": "class", "name": "", "useAs": ["layer"], "members": [{"name": "solid", "value": "true"}]}]})",
        R"(<layer><properties><property name="range" type="int" value="0"/></properties></layer>)", inputs);
    EXPECT_EQ(values_of(map.layers[0].properties), "range=0 ");
}

TEST(TiledProject, TheObjectTypesOfOlderVersionsAreClassesToo) {
    for (
        const char* types :
        {R"(<objecttypes><objecttype name="wall"><property name="a" type="int" default="3"/></objecttype></objecttypes>)",
         R"([{"name": "wall", "properties": [{"name": "a", "type": "int", "value": 3}]}])"}) {
        Inputs inputs;
        inputs.add("types", types);
        const Map map = read_with_project(R"({"objectTypesFile": "types"})",
                                          R"(<objectgroup><object gid="1"/></objectgroup>)", inputs);
        EXPECT_EQ(values_of(map.tiles.at(0)->properties), "b=tile a=3 ");
        EXPECT_EQ(values_of(map.layers[0].objects()->objects.at(0).properties), "b=tile a=3 ");
    }
}

}  // namespace
}  // namespace cw::tool::tiled
