#pragma once

#include <cstddef>
#include <functional>

namespace cw::tool {

// Calls work(0) to work(count - 1) on all cores, in any order. An exception from one of them is thrown again here.
void for_each_in_parallel(size_t count, const std::function<void(size_t)>& work);

}  // namespace cw::tool
