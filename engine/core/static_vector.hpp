#pragma once

#include <algorithm>
#include <cstddef>
#include <initializer_list>
#include <memory>
#include <type_traits>

#include "engine/core/cells.hpp"
#include "engine/core/panic.hpp"

namespace cw {

// A list of up to Capacity items, stored in place. It converts to std::span, and is all zeros while new.
template <class T, size_t Capacity>
class StaticVector {
    static_assert(std::is_trivially_copyable_v<T>, "the items of a StaticVector must be trivially copyable");

public:
    // Lets operator[], which can have one parameter only, know its caller.
    struct Index {
        constexpr Index(size_t index, Caller from = {}) : value(index), caller(from) {}
        size_t value;
        Caller caller;
    };

    constexpr StaticVector() = default;
    StaticVector(std::initializer_list<T> items, Caller caller = {}) {
        for (const T& item : items) push_back(item, caller);
    }

    static constexpr size_t capacity() { return Capacity; }
    [[nodiscard]] size_t size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] bool full() const { return size_ == Capacity; }

    [[nodiscard]] T* data() { return cells_.at; }
    [[nodiscard]] const T* data() const { return cells_.at; }
    [[nodiscard]] T* begin() { return data(); }
    [[nodiscard]] const T* begin() const { return data(); }
    [[nodiscard]] T* end() { return data() + size_; }
    [[nodiscard]] const T* end() const { return data() + size_; }

    T& operator[](Index index) { return data()[checked(index)]; }
    const T& operator[](Index index) const { return data()[checked(index)]; }
    [[nodiscard]] T& front(Caller caller = {}) { return (*this)[{0, caller}]; }
    [[nodiscard]] const T& front(Caller caller = {}) const { return (*this)[{0, caller}]; }
    [[nodiscard]] T& back(Caller caller = {}) { return (*this)[{size_ - 1, caller}]; }
    [[nodiscard]] const T& back(Caller caller = {}) const { return (*this)[{size_ - 1, caller}]; }

    T& push_back(const T& item, Caller caller = {}) {
        if (full()) panic(caller, "a StaticVector is full at {}: raise its capacity, or use try_push_back()", Capacity);
        return *std::construct_at(data() + size_++, item);
    }

    [[nodiscard]] bool try_push_back(const T& item) {
        if (full()) return false;
        push_back(item);
        return true;
    }

    void pop_back(Caller caller = {}) { size_ = checked({size_ - 1, caller}); }

    // Keeps the order. Returns the place of the item that followed.
    T* erase(const T* item, Caller caller = {}) {
        T* place = &(*this)[{static_cast<size_t>(item - data()), caller}];
        std::copy(place + 1, end(), place);
        --size_;
        return place;
    }

    template <class Predicate>
    void erase_if(Predicate unwanted) {
        size_ = std::remove_if(begin(), end(), unwanted) - begin();
    }

    void clear() { size_ = 0; }

private:
    [[nodiscard]] size_t checked(Index index) const {
        if (index.value >= size_)
            panic(index.caller, "there is no item {} in a StaticVector of {}", static_cast<int>(index.value), size_);
        return index.value;
    }

    size_t size_ = 0;
    Cells<T, Capacity> cells_;
};

}  // namespace cw
