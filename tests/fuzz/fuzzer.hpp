#pragma once

// What each NAME_fuzzer.cpp defines. `./dev test` runs it briefly, and `./dev fuzz NAME` under libFuzzer.

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace cw::fuzz {

// Small valid inputs that between them use every feature.
std::vector<std::string> seeds();

// Gives one input to the reader, checks what must hold for any input, and says whether it was accepted.
bool run(std::string_view input);

inline void require(bool holds, const char* what) {
    if (!holds) throw std::logic_error(what);
}

}  // namespace cw::fuzz
