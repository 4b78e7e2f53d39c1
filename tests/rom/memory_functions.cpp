// memcpy, memmove and memset against byte loops, at every alignment and every length up to three of their blocks.
#include <array>
#include <cassert>
#include <cstring>

#include "tests/rom/check.hpp"

namespace {

constexpr size_t longest = 52;
using Bytes = std::array<volatile uint8_t, 128>;

alignas(4) Bytes memory;

// Through pointers, so that the compiler cannot put its own code in their place.
auto* volatile copy = &std::memcpy;
auto* volatile move = &std::memmove;
auto* volatile set = &std::memset;

void* at(size_t offset) { return const_cast<uint8_t*>(&memory[offset]); }

// Each byte starts as its own offset. Afterwards only those from `to` may differ, and must be as `expected` says.
void check_call(size_t to, size_t size, auto call, auto expected) {
    for (size_t i = 0; i < memory.size(); ++i) memory[i] = static_cast<uint8_t>(i);
    CHECK(call() == at(to));
    for (size_t i = 0; i < memory.size(); ++i) CHECK_EQ(memory[i], i >= to && i < to + size ? expected(i - to) : i);
}

void check_copy(decltype(&std::memcpy) function, size_t to, size_t from, size_t size) {
    check_call(to, size, [&] { return function(at(to), at(from), size); }, [&](size_t i) { return from + i; });
}

// These must link, though there is no C++ library.
struct Shape {
    virtual ~Shape() = default;
    virtual int corners() const = 0;
};
struct Square : Shape {
    int corners() const override { return 4; }
};

void check_the_rest_of_the_library() {
    static const Square square;
    const Shape* volatile shape = &square;
    assert(shape->corners() == 4);
    auto* volatile compare = &std::strcmp;
    CHECK(compare("ab", "ab") == 0 && compare("a", "ab") < 0 && compare("ab", "a") > 0 && compare("a\xE9", "az") > 0);
}

}  // namespace

int main() {
    check_the_rest_of_the_library();
    for (size_t size = 0; size <= longest; ++size) {
        for (size_t to = 8; to < 12; ++to) {
            for (size_t from = 68; from < 72; ++from) check_copy(copy, to, from, size);
            for (size_t from = 4; from < 16; ++from) check_copy(move, to, from, size);
            check_call(to, size, [&] { return set(at(to), 0x1A5, size); }, [](size_t) { return size_t{0xA5}; });
        }
    }
}
