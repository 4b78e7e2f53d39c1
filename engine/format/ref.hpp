// How one cartridge record points at another: by the distance from the field itself. Records are therefore read in
// place wherever they lie, and a part baked on its own can be moved into a cartridge as plain bytes.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace cw::format {

template <class T>
class Ref {
public:
    Ref() = default;
    Ref(const Ref&) = delete;  // a copy would point elsewhere
    Ref& operator=(const Ref&) = delete;

    void point_at(const T* target) {
        distance_ = static_cast<int32_t>(reinterpret_cast<intptr_t>(target) - reinterpret_cast<intptr_t>(this));
    }

    explicit operator bool() const { return distance_ != 0; }
    const T* get() const { return reinterpret_cast<const T*>(reinterpret_cast<intptr_t>(this) + distance_); }
    const T& operator*() const { return *get(); }
    const T* operator->() const { return get(); }

private:
    int32_t distance_ = 0;
};

template <class T>
class Array {
public:
    void point_at(std::span<const T> items) {
        if (!items.empty()) first_.point_at(items.data());
        size_ = static_cast<uint32_t>(items.size());
    }

    size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    const T* data() const { return first_.get(); }
    const T* begin() const { return data(); }
    const T* end() const { return data() + size_; }
    const T& operator[](size_t index) const { return data()[index]; }
    std::span<const T> span() const { return {data(), size_}; }

private:
    Ref<T> first_;
    uint32_t size_ = 0;
};

// UTF-8, with no terminator.
struct String : Array<char> {
    std::string_view view() const { return {data(), size()}; }
};

}  // namespace cw::format
