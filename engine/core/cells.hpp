#pragma once

#include <cstddef>
#include <type_traits>

namespace cw {

// Room for objects that have not been constructed. It starts as zeros, whatever T's own defaults are.
template <class T, size_t Count>
union Cells {
    constexpr Cells() : none() {}
    ~Cells()
        requires std::is_trivially_destructible_v<T>
    = default;
    constexpr ~Cells() {}

    char none;
    T at[Count];
};

}  // namespace cw
