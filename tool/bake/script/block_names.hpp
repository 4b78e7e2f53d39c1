// What saves call a <<once>> block, or a node of a group, which have no name of their own.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "tool/bake/script/stored_value.hpp"
#include "tool/project/script/checked.hpp"

namespace cw::tool::yarn {

struct NamelessBlock {
    std::string kind;  // "once-block"
    std::string node;
    const Block* body = nullptr;
    size_t value = 0;  // its index among the stored values
};

// A block goes by each line and command in it that no other block of its kind and node has, so that the next release
// knows it by any that is left. It also goes by its whole content, which only its equals share: they go by their order.
void name_blocks(std::span<const NamelessBlock> blocks, const CheckedScripts& scripts, std::span<StoredValue> values);

}  // namespace cw::tool::yarn
