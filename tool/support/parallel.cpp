#include "tool/support/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace cw::tool {

void for_each_in_parallel(size_t count, const std::function<void(size_t)>& work) {
    std::atomic<size_t> next = 0;
    const auto take_work = [&] {
        for (size_t index = next++; index < count; index = next++) work(index);
    };
    std::vector<std::future<void>> others;
    const size_t threads = std::min<size_t>(count, std::thread::hardware_concurrency());
    for (size_t i = 1; i < threads; ++i) others.push_back(std::async(std::launch::async, take_work));
    take_work();
    for (auto& other : others) other.get();
}

}  // namespace cw::tool
