// GCC drops `section` without a word in some cases, so only addresses tell where code and data went.
#include "engine/platform/placement.hpp"

#include "engine/platform/platform.hpp"
#include "tests/rom/check.hpp"

using cw::platform::in_iwram;

namespace {

enum class Memory { ewram = 2, iwram = 3, rom = 8 };

Memory memory_of(const volatile void* address) {
    return static_cast<Memory>(reinterpret_cast<uintptr_t>(address) >> 24);
}

struct Running {
    Memory memory;
    bool as_arm;

    friend bool operator==(Running, Running) = default;
};
constexpr Running fast{Memory::iwram, true};
constexpr Running plain{Memory::rom, false};

// The program counter is two instructions ahead, so two readings in a row give the size of one.
inline Running here() {
    const char* first = nullptr;
    const char* second = nullptr;
    asm volatile("mov %0, pc\n mov %1, pc" : "=&l"(first), "=&l"(second));
    return {memory_of(first), second - first == 4};
}

Running plain_helper() { return here(); }

template <class T>
Running templated_helper() {
    return here();
}

CW_IWRAM_CODE Running marked_function() { return here(); }
CW_IWRAM_CODE Running marked_caller() { return plain_helper(); }

struct Object {
    CW_IWRAM_CODE static Running marked_member() { return here(); }
};

template <class T>
struct Pool {
    static Running update() {
        return in_iwram([](auto) { return templated_helper<T>(); }, T{});
    }
    T items[4];
};

int plain_zero;
int plain_number = 1;
const int constant[] = {1, 2, 3};
CW_EWRAM_START int first_in_ewram;
CW_EWRAM Pool<int> pool_in_ewram;
CW_EWRAM_DATA Pool<short> filled_pool_in_ewram{{1, 2, 3, 4}};

}  // namespace

int main() {
    CHECK(here() == plain);
    CHECK(plain_helper() == plain);
    CHECK(marked_function() == fast);
    CHECK(marked_caller() == fast);
    CHECK(Object::marked_member() == fast);
    CHECK(in_iwram([] { return here(); }) == fast);
    CHECK(Pool<int>::update() == fast);
    CHECK(Pool<char>::update() == fast);

    const int local = 0;
    CHECK_EQ(memory_of(&local), Memory::iwram);
    CHECK_EQ(memory_of(&plain_zero), Memory::iwram);
    CHECK_EQ(memory_of(&plain_number), Memory::iwram);
    CHECK_EQ(memory_of(constant), Memory::rom);
    CHECK_EQ(memory_of(cw::platform::cartridge_data()), Memory::rom);
    CHECK_EQ(reinterpret_cast<uintptr_t>(cw::platform::cartridge_data()) % 4, 0);
    CHECK_EQ(reinterpret_cast<uintptr_t>(&first_in_ewram), 0x0200'0000);
    CHECK_EQ(memory_of(&pool_in_ewram), Memory::ewram);
    CHECK_EQ(memory_of(&filled_pool_in_ewram), Memory::ewram);

    const std::span<std::byte> unused = cw::platform::free_ewram();
    CHECK(unused.data() >= static_cast<void*>(&pool_in_ewram + 1));
    CHECK(unused.data() >= static_cast<void*>(&filled_pool_in_ewram + 1));
    CHECK_EQ(reinterpret_cast<uintptr_t>(unused.data() + unused.size()), 0x0204'0000);
}
