// The memory of one component type or singleton, inside the world object or in EWRAM. All of it starts as zeros.
#pragma once

#include <array>
#include <memory>
#include <type_traits>

#include "engine/core/cells.hpp"
#include "engine/core/panic.hpp"
#include "engine/ecs/declarations.hpp"
#include "engine/ecs/static/slot_set.hpp"
#include "engine/ecs/type_list.hpp"
#include "engine/platform/ewram.hpp"

namespace cw::ecs {

// Every entity has its own cell, at its slot.
template <class T, unsigned Slots, unsigned Room>
class Column {
public:
    static constexpr bool by_slot = true;

    T& operator[](unsigned slot) { return cells_.at[slot]; }
    [[nodiscard]] bool has_room() const { return true; }
    void put(unsigned slot, const T& value) { std::construct_at(&cells_.at[slot], value); }
    void erase(unsigned /*slot*/) {}
    void reset() {}

private:
    Cells<T, Slots> cells_;
};

// Fewer cells than entities: each slot says which one it was lent.
template <class T, unsigned Slots, unsigned Room>
    requires(Room < Slots && !std::is_empty_v<T>)
class Column<T, Slots, Room> {
public:
    static constexpr bool by_slot = false;

    T& operator[](unsigned slot) { return cells_.at[static_cast<unsigned>(cell_of_[slot])]; }
    [[nodiscard]] bool has_room() const { return lent_.lowest_free() < Room; }

    void put(unsigned slot, const T& value) {
        const unsigned cell = lent_.lowest_free();
        if (cell >= Room) __builtin_unreachable();
        lent_.insert(cell);
        cell_of_[slot] = static_cast<SlotUpTo<Room - 1>>(cell);
        std::construct_at(&cells_.at[cell], value);
    }

    void erase(unsigned slot) { lent_.erase(static_cast<unsigned>(cell_of_[slot])); }
    void reset() { lent_ = {}; }

private:
    SlotSet<Room> lent_;
    std::array<SlotUpTo<Room - 1>, Slots> cell_of_{};
    Cells<T, Room> cells_;
};

// A tag has no data, and is counted only if its pool has a limit.
template <class T, unsigned Slots, unsigned Room>
    requires std::is_empty_v<T>
class Column<T, Slots, Room> {
public:
    static constexpr bool by_slot = Room == Slots;

    T& operator[](unsigned /*slot*/) { return tag_.at[0]; }
    [[nodiscard]] bool has_room() const { return by_slot || count_ < Room; }
    void put(unsigned /*slot*/, const T& /*tag*/) { count_ += by_slot ? 0 : 1; }
    void erase(unsigned /*slot*/) { --count_; }
    void reset() { count_ = 0; }

private:
    uint16_t count_ = 0;
    Cells<T, 1> tag_;
};

// What lives in EWRAM belongs to the world's type, so only one such world may exist at a time.
template <class Schema, bool UsesEwram>
class EwramClaim {};

template <class Schema>
class EwramClaim<Schema, true> {
public:
    EwramClaim() {
        if (taken)
            panic(no_caller, "two worlds of one type would share what has Home::ewram: give one of them a tag more");
        taken = true;
    }
    EwramClaim(const EwramClaim&) = delete;
    EwramClaim& operator=(const EwramClaim&) = delete;
    ~EwramClaim() { taken = false; }

private:
    static inline bool taken = false;
};

template <class T, class Schema, Home = Schema::template home<T>>
class PoolPart {
public:
    using Data = Column<T, Schema::capacity, Schema::template room<T>>;
    Data& data() { return data_; }

private:
    Data data_;
};

template <class T, class Schema>
class PoolPart<T, Schema, Home::ewram> {
public:
    using Data = Column<T, Schema::capacity, Schema::template room<T>>;
    PoolPart() { data().reset(); }
    static Data& data() { return platform::ewram_zeros<Data, Schema>; }
};

template <class T, class Schema, Home = Schema::template home<T>>
class SingletonPart {
public:
    T& data() { return data_; }

private:
    T data_{};
};

template <class T, class Schema>
class SingletonPart<T, Schema, Home::ewram> {
public:
    SingletonPart() { std::construct_at(&data()); }
    SingletonPart(const SingletonPart&) = delete;
    SingletonPart& operator=(const SingletonPart&) = delete;
    ~SingletonPart() { std::destroy_at(&data()); }
    static T& data() { return platform::ewram_zeros<Cells<T, 1>, Schema>.at[0]; }
};

template <class Schema, class = typename Schema::ComponentTypes, class = typename Schema::SingletonTypes>
struct Parts;

template <class Schema, class... Ts, class... Singles>
struct Parts<Schema, List<Ts...>, List<Singles...>>
    : EwramClaim<Schema, ((Schema::template home<Ts> == Home::ewram) || ...) ||
                             ((Schema::template home<Singles> == Home::ewram) || ...)>,
      PoolPart<Ts, Schema>...,
      SingletonPart<Singles, Schema>... {
    static constexpr size_t ewram_bytes =
        (0 + ... + (Schema::template home<Ts> == Home::ewram ? sizeof(typename PoolPart<Ts, Schema>::Data) : 0)) +
        (0 + ... + (Schema::template home<Singles> == Home::ewram ? sizeof(Singles) : 0));
};

}  // namespace cw::ecs
