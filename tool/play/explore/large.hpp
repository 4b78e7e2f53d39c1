#pragma once

#include <sys/mman.h>

#include <new>
#include <vector>

namespace cw::tool::explore {

// Asks for huge pages, without which a large table that is read at random waits mostly for the page tables.
template <class T>
struct HugePages {
    using value_type = T;
    static constexpr size_t page = size_t{2} << 20;

    static T* allocate(size_t count) {
        void* memory = operator new(count * sizeof(T), std::align_val_t{page});
        if (count * sizeof(T) >= page) madvise(memory, count * sizeof(T), MADV_HUGEPAGE);
        return static_cast<T*>(memory);
    }
    static void deallocate(T* memory, size_t /*count*/) { operator delete(memory, std::align_val_t{page}); }
    bool operator==(const HugePages&) const = default;
};

template <class T>
using Large = std::vector<T, HugePages<T>>;

}  // namespace cw::tool::explore
