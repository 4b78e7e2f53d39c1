#include <gtest/gtest.h>

#include <set>

#include "tests/examples/page.hpp"
#include "tests/support/paths.hpp"

namespace cw::test {
namespace {

std::string text_in_file_or_folder(const std::string& path) {
    if (!is_directory(source_dir() / path)) return text_in_tree(path);
    std::string text;
    for (const auto& entry : std::filesystem::directory_iterator(source_dir() / path))
        text += text_in_tree(entry.path());
    return text;
}

// Each part of a snippet, between blank lines, must stand in the example letter for letter. Gives their number.
int expect_snippets_from(const std::string& page, const std::string& language, const std::string& file) {
    const std::string code = text_in_file_or_folder(file);
    int parts = 0;
    for (const PageBlock& block : read_page(page)) {
        if (block.language != language) continue;
        for (const std::string& part : split(block.text.substr(0, block.text.size() - 1), "\n\n")) {
            EXPECT_NE(code.find(part), std::string::npos) << page << " has, and " << file << " lacks:\n" << part;
            ++parts;
        }
    }
    return parts;
}

TEST(Guide, ShowsTheExamplesRealCode) {
    EXPECT_GT(expect_snippets_from("docs/cpp.md", "cpp", "examples/fireflies/main.cpp"), 10);
    EXPECT_GT(expect_snippets_from("docs/cpp.md", "toml", "examples/fireflies/game.toml"), 0);
    EXPECT_GT(expect_snippets_from("docs/cpp-story.md", "cpp", "examples/custom_command/main.cpp"), 0);
    EXPECT_GT(expect_snippets_from("docs/cpp-story.md", "toml", "examples/custom_command/game.toml"), 0);
    EXPECT_GT(expect_snippets_from("docs/recipes.md", "yarn", "examples/recipes/scripts"), 20);
    EXPECT_GT(expect_snippets_from("docs/recipes.md", "toml", "examples/recipes/game.toml"), 0);
}

// As GitHub makes them.
std::set<std::string> anchors_of(const std::string& page) {
    std::set<std::string> anchors;
    for (const PageBlock& block : read_page(page)) {
        if (!block.language.empty() || !block.text.starts_with('#')) continue;
        std::string anchor;
        for (const unsigned char c : block.text.substr(block.text.find(' ') + 1)) {
            if (c == ' ') anchor += '-';
            if (std::isalnum(c) != 0 || c == '-' || c == '_') anchor += static_cast<char>(std::tolower(c));
        }
        anchors.insert(anchor);
    }
    return anchors;
}

void expect_sound_links(const std::filesystem::path& page) {
    for (const PageBlock& block : read_page(page)) {
        if (!block.language.empty()) continue;
        for (const std::string& link : all_between(block.text, "](", ")")) {
            if (link.starts_with("https://")) continue;
            const std::vector<std::string> parts = split(link, "#");
            const std::filesystem::path target = parts.at(0).empty() ? page : page.parent_path() / parts[0];
            EXPECT_TRUE(exists(target) && (parts.size() == 1 || anchors_of(target).contains(parts[1])))
                << page.string() << ":" << block.line << " links to " << link;
        }
    }
}

TEST(Guide, HasNoBrokenLink) {
    expect_sound_links(source_dir() / "README.md");
    for (const auto& entry : std::filesystem::directory_iterator(source_dir() / "docs")) {
        if (entry.path().extension() == ".md") expect_sound_links(entry.path());
    }
}

}  // namespace
}  // namespace cw::test
