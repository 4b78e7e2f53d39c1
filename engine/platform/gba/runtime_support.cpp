// What the compiler and the standard headers expect of a C and C++ library. No such library is linked.
#include <bits/functexcept.h>

#include <cstdlib>
#include <cstring>

#include "engine/core/panic.hpp"

// Without this GCC recognises each loop below, and turns it into a call to itself.
#define CW_PLAIN_LOOP [[gnu::optimize("no-tree-loop-distribute-patterns")]]

// NOLINTBEGIN(readability-identifier-naming): the names are the ABI's
extern "C" {

CW_PLAIN_LOOP size_t strlen(const char* text) {
    size_t length = 0;
    while (text[length] != 0) ++length;
    return length;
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
void __cxa_pure_virtual() { cw::panic({}, "a pure virtual function was called"); }
int __aeabi_idiv0() { cw::panic({}, "division by zero"); }
long long __aeabi_ldiv0() { cw::panic({}, "division by zero"); }

// A game never ends, so the destructors of its globals never run.
int __aeabi_atexit(void*, void (*)(void*), void*) { return 0; }
void* __dso_handle = nullptr;
}

void std::__throw_out_of_range_fmt(const char*, ...) { cw::panic({}, "an index is out of range"); }
// NOLINTEND(readability-identifier-naming)
