#pragma once

// How a JSON document is stored: what the parser and the accessors share.

#include <deque>

#include "tool/import/json.hpp"

namespace cw::tool::json {

// Values lie in the file's order, each container before its contents and each key before its value.
// An array of whole numbers has no nodes for its items: they are read from the text when they are wanted.
struct Node {
    uint32_t offset = 0;
    uint32_t length = 0;
    uint32_t next = 0;        // the node after this one and its contents
    uint32_t text_start = 0;  // of a string, in Tree::strings
    uint32_t text_size = 0;
    Kind kind = Kind::null;
};

struct Tree {
    const SourceFile& file;
    Diagnostics& diagnostics;
    std::deque<Node> nodes;
    std::string strings;

    std::string_view text_of(uint32_t node) const;
    Value value_of(uint32_t node, std::string_view key, bool is_item) const;
    Value number_at(std::string_view digits, std::string_view key) const;
};

}  // namespace cw::tool::json
