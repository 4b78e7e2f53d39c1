// Builds cartridge records in place. They point at each other by distance (engine/format/ref.hpp), so the finished
// bytes can be kept, compared, or copied into a larger writer.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <ranges>
#include <span>
#include <stdexcept>
#include <type_traits>
#include <vector>

#include "engine/format/ref.hpp"

namespace cw::tool {

inline constexpr size_t largest_rom = size_t{32} << 20;

struct CartridgeFull : std::runtime_error {
    CartridgeFull() : std::runtime_error("the game needs more than the 32 MiB that a cartridge holds") {}
};

// A finished record with all that it points at.
template <class Root>
struct Baked {
    const Root& operator*() const { return *reinterpret_cast<const Root*>(words.data()); }
    const Root* operator->() const { return &**this; }
    std::span<const std::byte> bytes() const { return std::as_bytes(std::span(words)); }

    std::vector<uint32_t> words;
};

// What it hands out stays where it is, is aligned to 4 and starts as zeros. It throws CartridgeFull.
class RecordWriter {
public:
    RecordWriter();

    template <class T>
    T& add() {
        return add_array<T>(1).front();
    }

    template <class T>
    std::span<T> add_array(size_t count) {
        static_assert(alignof(T) <= 4 && std::is_standard_layout_v<T>);
        auto* first = reinterpret_cast<T*>(allocate(count * sizeof(T)));
        std::uninitialized_value_construct_n(first, count);
        return {first, count};
    }

    // Makes room for `count` records, and points the field at them.
    template <class T>
    std::span<T> fill(format::Array<T>& field, size_t count) {
        const std::span<T> items = add_array<T>(count);
        field.point_at(items);
        return items;
    }

    template <std::ranges::contiguous_range Items>
    auto add_copy(const Items& items) {
        using T = std::ranges::range_value_t<Items>;
        static_assert(alignof(T) <= 4);
        static_assert(std::has_unique_object_representations_v<T>, "padding would make builds differ");
        auto* first = reinterpret_cast<T*>(allocate(std::size(items) * sizeof(T)));
        std::uninitialized_copy_n(std::data(items), std::size(items), first);
        return std::span<const T>(first, std::size(items));
    }

    template <class Root>
    const Root* embed(const Baked<Root>& part) {
        return reinterpret_cast<const Root*>(add_copy(part.words).data());
    }

    // The root is the first record that was added.
    template <class Root>
    Baked<Root> finish() const {
        return {{words_.get(), words_.get() + used_words_}};
    }

    size_t size() const { return used_words_ * 4; }

private:
    std::byte* allocate(size_t bytes);

    std::unique_ptr<uint32_t, decltype(&std::free)> words_;
    size_t used_words_ = 0;
};

}  // namespace cw::tool
