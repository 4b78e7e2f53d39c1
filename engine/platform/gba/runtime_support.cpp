// What the compiler and the standard headers expect of a C and C++ library. No such library is linked.
#include <bits/functexcept.h>

#include <cassert>
#include <cstdlib>
#include <cstring>
#include <new>

#include "engine/core/panic.hpp"

// Without this GCC recognises each loop below, and turns it into a call to itself.
#define CW_PLAIN_LOOP [[gnu::optimize("no-tree-loop-distribute-patterns")]]

// NOLINTBEGIN(readability-identifier-naming,bugprone-std-namespace-modification): the names are the ABI's
extern "C" {

CW_PLAIN_LOOP size_t strlen(const char* text) {
    size_t length = 0;
    while (text[length] != 0) ++length;
    return length;
}

[[gnu::weak]] CW_PLAIN_LOOP int strcmp(const char* left, const char* right) {
    for (; *left != 0 && *left == *right; ++left) ++right;
    return static_cast<unsigned char>(*left) - static_cast<unsigned char>(*right);
}

CW_PLAIN_LOOP int memcmp(const void* left, const void* right, size_t size) {
    const auto* a = static_cast<const unsigned char*>(left);
    const auto* b = static_cast<const unsigned char*>(right);
    for (size_t i = 0; i < size; ++i) {
        if (a[i] != b[i]) return a[i] - b[i];
    }
    return 0;
}

CW_PLAIN_LOOP void* memchr(const void* memory, int wanted, size_t size) {
    auto* bytes = static_cast<unsigned char*>(const_cast<void*>(memory));
    for (size_t i = 0; i < size; ++i) {
        if (bytes[i] == static_cast<unsigned char>(wanted)) return bytes + i;
    }
    return nullptr;
}

void abort() { cw::panic({}, "abort() was called, perhaps by value() on an empty optional"); }
void __assert_func(const char* file, int line, const char* /*function*/, const char* condition) {
    cw::panic({file, line}, "assert({}) has failed", condition);
}
void __cxa_pure_virtual() { cw::panic({}, "a pure virtual function was called"); }
int __aeabi_idiv0() { cw::panic({}, "division by zero"); }
long long __aeabi_ldiv0() { cw::panic({}, "division by zero"); }

// A game never ends, so the destructors of its globals never run.
int __aeabi_atexit(void*, void (*)(void*), void*) { return 0; }
void* __dso_handle = nullptr;
}

void std::__throw_out_of_range_fmt(const char*, ...) { cw::panic({}, "an index is out of range"); }
void std::__throw_bad_function_call() { cw::panic({}, "an empty std::function was called"); }
void std::__throw_overflow_error(const char* where) { cw::panic({}, "a value is too large for {}", where); }

// Every virtual destructor refers to this. There is no operator new, so nothing can rightly come here.
[[gnu::weak]] void operator delete(void* /*memory*/) noexcept {
    cw::panic({}, "delete was used, but a GBA game has no heap");
}
[[gnu::weak]] void operator delete(void* memory, size_t /*size*/) noexcept { operator delete(memory); }
// NOLINTEND(readability-identifier-naming,bugprone-std-namespace-modification)
