#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <vector>

namespace cw::tool::maps {

// Numbers distinct values in the order in which they first come. Number 0 is the value that it starts with.
// Baking looks up every tile of every layer, and this is several times as fast as std::unordered_map.
template <class T>
class Interner {
public:
    explicit Interner(const T& first = {}) { (*this)(first); }

    uint32_t operator()(const T& value) {
        if (values_.size() * 2 >= places_.size()) grow();
        uint32_t& place = place_of(value);
        if (place == vacant) {
            place = size();
            values_.push_back(value);
        }
        return place;
    }

    // The reference holds until another value is added.
    const T& operator[](uint32_t number) const { return values_[number]; }
    uint32_t size() const { return static_cast<uint32_t>(values_.size()); }
    const std::vector<T>& values() const { return values_; }

private:
    static_assert(std::has_unique_object_representations_v<T> && sizeof(T) % 8 == 0);
    static constexpr uint32_t vacant = UINT32_MAX;

    uint32_t& place_of(const T& value) {
        uint64_t hash = 0;
        for (const uint64_t word : std::bit_cast<std::array<uint64_t, sizeof(T) / 8>>(value)) {
            hash = (hash ^ word) * 0x9E37'79B9'7F4A'7C15;
            hash ^= hash >> 32;
        }
        const size_t mask = places_.size() - 1;
        size_t at = (hash * 0x9E37'79B9'7F4A'7C15 >> 32) & mask;
        while (places_[at] != vacant && !(values_[places_[at]] == value)) at = (at + 1) & mask;
        return places_[at];
    }

    void grow() {
        places_.assign(places_.empty() ? 256 : places_.size() * 4, vacant);
        for (uint32_t number = 0; number < size(); ++number) place_of(values_[number]) = number;
    }

    std::vector<T> values_;
    std::vector<uint32_t> places_;
};

}  // namespace cw::tool::maps
