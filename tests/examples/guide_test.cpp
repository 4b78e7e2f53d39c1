#include <gtest/gtest.h>

#include <fstream>
#include <sstream>

#include "tests/support/paths.hpp"

namespace cw::test {
namespace {

std::string text_in_tree(const std::string& file) {
    std::ostringstream text;
    text << std::ifstream(source_dir() / file).rdbuf();
    return text.str();
}

// Each part of a snippet, between blank lines, must stand in the example letter for letter. Gives their number.
int expect_snippets_from(const std::string& page, const std::string& language, const std::string& file) {
    const std::string text = text_in_tree(page);
    const std::string code = text_in_tree(file);
    const std::string fence = "```" + language + "\n";
    int parts = 0;
    for (size_t at = 0; (at = text.find(fence, at)) != std::string::npos;) {
        at += fence.size();
        for (const size_t end = text.find("\n```", at); at < end; ++parts) {
            const std::string part = text.substr(at, std::min(text.find("\n\n", at), end) - at);
            EXPECT_NE(code.find(part), std::string::npos) << page << " has, and " << file << " lacks:\n" << part;
            at += part.size() + 2;
        }
    }
    return parts;
}

TEST(Guide, ShowsTheExamplesRealCode) {
    EXPECT_GT(expect_snippets_from("docs/cpp.md", "cpp", "examples/fireflies/main.cpp"), 10);
    EXPECT_GT(expect_snippets_from("docs/cpp.md", "toml", "examples/fireflies/game.toml"), 0);
    EXPECT_GT(expect_snippets_from("docs/cpp-reference.md", "cpp", "examples/custom_command/main.cpp"), 0);
    EXPECT_GT(expect_snippets_from("docs/cpp-reference.md", "toml", "examples/custom_command/game.toml"), 0);
}

}  // namespace
}  // namespace cw::test
