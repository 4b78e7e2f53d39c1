#include "tests/engine/motion/suite/cases.hpp"

int main() {
#define AS_ITEM(name) cw::motion_cases::name,
    for (const auto run : {CW_MOTION_CASES(AS_ITEM)}) run();
}
