#pragma once

#include "tool/bake/script/assembler.hpp"

namespace cw::tool::bytecode {

struct StackEffect {
    int pops = 0;
    int pushes = 0;
    bool goes_on = true;
};

StackEffect stack_effect_of(const Step& step);

struct StackNeeds {
    uint32_t words = 0;
    uint32_t deepest_call = 0;
};

// Follows every path through the code. Throws StackFault.
StackNeeds measure_stack(const Listing& listing);

}  // namespace cw::tool::bytecode
