#include "tests/examples/page.hpp"

#include <fstream>
#include <sstream>

#include "tests/support/paths.hpp"

namespace cw::test {

std::string text_in_tree(const std::string& file) {
    std::ostringstream text;
    text << std::ifstream(source_dir() / file).rdbuf();
    return text.str();
}

std::vector<PageBlock> read_page(const std::string& page) {
    std::vector<PageBlock> blocks(1);
    bool is_fenced = false;
    for (int number = 1; const std::string& line : split(text_in_tree(page), "\n")) {
        ++number;
        if (line.starts_with("```")) {
            is_fenced = !is_fenced;
            blocks.push_back({.language = line.substr(3), .line = number});
        } else if (line.empty() && !is_fenced) {
            blocks.push_back({.line = number});
        } else {
            blocks.back().text.append(line).append("\n");
        }
    }
    std::erase_if(blocks, [](const PageBlock& block) { return block.text.empty(); });
    return blocks;
}

std::vector<std::string> split(std::string_view text, std::string_view separator) {
    std::vector<std::string> parts;
    while (!text.empty()) {
        const size_t end = text.find(separator);
        parts.emplace_back(text.substr(0, end));
        text.remove_prefix(end == std::string_view::npos ? text.size() : end + separator.size());
    }
    return parts;
}

std::vector<std::string> all_between(std::string_view text, std::string_view open, std::string_view close) {
    std::vector<std::string> pieces;
    for (size_t at = 0; (at = text.find(open, at)) != std::string_view::npos;) {
        at += open.size();
        const size_t end = text.find(close, at);
        if (end == std::string_view::npos) break;
        pieces.emplace_back(text.substr(at, end - at));
        at = end + close.size();
    }
    return pieces;
}

}  // namespace cw::test
