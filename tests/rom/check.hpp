// Checks for tests that run inside the emulator. One that fails panics, which names its line.
#pragma once

#include "engine/core/panic.hpp"

#define CHECK(...) ((__VA_ARGS__) ? void() : ::cw::panic({}, "{} is false", #__VA_ARGS__))

// For whole numbers, ids and texts.
#define CHECK_EQ(actual, expected) ::cw::test::check_equal(actual, expected, #actual)

namespace cw::test {

template <class Actual, class Expected>
void check_equal(Actual actual, Expected expected, const char* name, Caller caller = {}) {
    if (actual != static_cast<Actual>(expected)) panic(caller, "{} is {}, not {}", name, actual, expected);
}

}  // namespace cw::test
