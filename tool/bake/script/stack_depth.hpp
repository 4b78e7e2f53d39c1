#pragma once

#include "tool/bake/script/assembler.hpp"

namespace cw::tool::bytecode {

// What a thread gets beyond its known needs, if routines can call themselves.
inline constexpr uint32_t words_for_recursion = 32;

struct StackNeeds {
    uint32_t words = 0;
    uint32_t deepest_call = 0;
};

// Follows every path through the code. Throws StackFault.
StackNeeds measure_stack(const Listing& listing);

}  // namespace cw::tool::bytecode
