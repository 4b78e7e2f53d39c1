#pragma once

#include "engine/core/fixed.hpp"
#include "engine/core/panic.hpp"

namespace cw {

// Rounds down. A negative number panics.
Fixed sqrt(Fixed value, Caller caller = {});

// The length of (x, y), rounded down. Unlike sqrt(x * x + y * y), it does not overflow beyond 724 pixels.
Fixed hypot(Fixed x, Fixed y);

}  // namespace cw
