// The part of the machine that lies in IWRAM: variables, whole numbers and jumps.
#pragma once

#include <cstdint>

#include "engine/platform/placement.hpp"

namespace cw::script {

struct Registers {
    const uint32_t* code;
    const uint32_t* next;
    uint32_t* top;  // one past the newest word on the stack
    uint32_t* slots;
    int32_t budget;
    uint32_t changed;
};

enum class LoopExit {
    out_of_budget,     // between two statements
    slow_instruction,  // `next` is one that the loop does not know, or one whose numbers are not whole
};

CW_IWRAM_CODE LoopExit run_inner_loop(Registers& registers);

}  // namespace cw::script
