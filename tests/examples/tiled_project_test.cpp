// Tiled reads an object's classes from the project since 1.9, and before that from a file of their own.
#include <fmt/core.h>
#include <gtest/gtest.h>

#include "tests/examples/page.hpp"
#include "tool/import/json.hpp"

namespace cw::test {
namespace {

// One text for each property of each class.
std::vector<std::string> classes_in(const std::string& path, const char* list_key, const char* enum_key) {
    const tool::SourceFile file(path, text_in_tree(path));
    tool::Diagnostics diagnostics;
    const tool::json::Document document = tool::json::parse(file, diagnostics).value();
    const auto text = [](tool::json::Value object, const char* key) {
        const auto value = object.find(key);
        return value ? value->source() : "";
    };
    std::vector<std::string> rows;
    for (const tool::json::Value type : document.root().find("propertyTypes").value_or(document.root()).items()) {
        const auto members = type.find(list_key);
        if (!members) continue;
        for (const tool::json::Value member : members->items()) {
            rows.push_back(fmt::format("{} {} {} {} {} {}", text(type, "name"), text(type, "color"),
                                       text(member, "name"), text(member, "type"), text(member, enum_key),
                                       text(member, "value")));
        }
    }
    return rows;
}

TEST(TiledProject, OffersTheSameClassesToEveryVersionOfTiled) {
    const std::string folder = "tool/templates/story";
    const auto classes = classes_in(folder + "/game.tiled-project", "members", "propertyType");
    EXPECT_GT(classes.size(), 20U);
    EXPECT_EQ(classes_in(folder + "/objecttypes.json", "properties", "propertytype"), classes);
    for (const char* file : {"/game.tiled-project", "/objecttypes.json"}) {
        for (const std::string example : {"examples/harbour_lights", "examples/recipes"})
            EXPECT_EQ(text_in_tree(example + file), text_in_tree(folder + file)) << example << file;
    }
}

}  // namespace
}  // namespace cw::test
