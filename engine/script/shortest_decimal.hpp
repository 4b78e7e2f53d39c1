#pragma once

#include <cstdint>

namespace cw::script {

// digits * 10^exponent
struct Decimal {
    uint32_t digits;
    int exponent;
};

// The nearest of those with the fewest digits that read back as this number, which is positive, finite and not
// subnormal. Its digits may end in zeros.
Decimal shortest_decimal(float positive);

}  // namespace cw::script
