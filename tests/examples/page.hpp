// A page of docs/, for the tests that keep it true.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace cw::test {

// A fenced snippet, or else the lines between two blank ones.
struct PageBlock {
    std::string language;  // of a snippet; empty for the rest
    std::string text;      // without the fences, and ending in a line feed
    int line = 0;
};

// Both paths are from the root of the sources.
std::string text_in_tree(const std::string& file);
std::vector<PageBlock> read_page(const std::string& page);

std::vector<std::string> split(std::string_view text, std::string_view separator);
// Each piece of `text` that stands between the two marks.
std::vector<std::string> all_between(std::string_view text, std::string_view open, std::string_view close);

}  // namespace cw::test
