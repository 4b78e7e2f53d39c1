// The static backend: no heap, and every size known at compile time.
//
// Components never move, so references to them stay good and destroying an entity copies nothing. What is kept packed
// is each query's list of matching slots, which is brought up to date by the first loop after a change.
#pragma once

#include <bit>
#include <span>

#include "engine/ecs/static/loops.hpp"
#include "engine/ecs/static/parts.hpp"
#include "engine/ecs/static/slots.hpp"
#include "engine/platform/ewram.hpp"
#include "engine/platform/placement.hpp"

namespace cw::ecs {

// The sizes are parameters so that the compiler's message shows them.
template <size_t IwramBytes, size_t EwramBytes>
struct WorldMemory {
    static_assert(IwramBytes <= platform::iwram_for_globals,
                  "the world does not fit in IWRAM: lower its Capacity, give rare types a smaller Pool<T, N>, "
                  "or move some to Home::ewram");
    static_assert(EwramBytes <= platform::ewram_for_globals,
                  "the world does not fit in EWRAM: lower its Capacity, or give rare types a smaller Pool<T, N>");
    static constexpr bool fits = true;
};

template <class TheSchema>
class StaticStore {
public:
    using Schema = TheSchema;

    class Row {
    public:
        Row(StaticStore& store, unsigned slot) : store_(&store), slot_(slot) {}

        explicit operator bool() const { return slot_ < Schema::capacity; }
        [[nodiscard]] Entity entity() const { return store_->slots_.handle(slot_); }

        template <class T>
        [[nodiscard]] bool has() const {
            return store_->slots_.template has<T>(slot_);
        }

        template <class T>
        [[nodiscard]] T& get() const {
            return store_->column<T>()[slot_];
        }

        template <class T>
        [[nodiscard]] T* find() const {
            return has<T>() ? &get<T>() : nullptr;
        }

        // For an entity that was only just spawned.
        template <class T>
        void put(const T& component) const {
            store_->column<T>().put(slot_, component);
            store_->slots_.template flip<T>(slot_);
        }

        template <class T>
        void add(const T& component) const {
            put(component);
            store_->slots_.changed();
        }

        template <class T>
        void remove() const {
            return_cell<T>();
            store_->slots_.template flip<T>(slot_);
            store_->slots_.changed();
        }

        void release() const {
            [this]<class... Ts>(List<Ts...>) { (return_cell<Ts>(), ...); }(typename Schema::ComponentTypes{});
            store_->slots_.release(slot_);
        }

    private:
        template <class T>
        void return_cell() const {
            if constexpr (!by_slot<T>) {
                if (has<T>()) store_->column<T>().erase(slot_);
            }
        }

        StaticStore* store_;
        unsigned slot_;
    };

    constexpr StaticStore() = default;
    StaticStore(const StaticStore&) = delete;
    StaticStore& operator=(const StaticStore&) = delete;

    static constexpr size_t bytes_in(Home home) {
        return home == Home::iwram ? sizeof(StaticStore) : Parts<Schema>::ewram_bytes;
    }

    Row spawn() { return {*this, slots_.take()}; }
    [[nodiscard]] bool is_current(Entity entity) const { return slots_.is_current(entity); }
    Row row(Entity entity) { return {*this, slots_.slot_of(entity)}; }

    template <class T>
    bool has_room() {
        return column<T>().has_room();
    }

    template <class T>
    T& singleton() {
        return static_cast<SingletonPart<T, Schema>&>(parts_).data();
    }

    template <class Filter>
    [[nodiscard]] int count(Filter filter) const {
        int total = 0;
        for (unsigned word = 0; word < slots_.word_count; ++word) total += std::popcount(slots_.matches(filter, word));
        return total;
    }

    template <Pace How, class Filter, class Body>
    void each(Filter /*filter*/, Body body) {
        using Loop = Matches<Schema, Filter, How != Pace::plain>;
        if (Loop::known_empty(slots_)) return;
        run<How>(
            [](StaticStore* store, Body own_body) {
                auto visit_slot = [&](unsigned slot) { own_body(Row(*store, slot)); };
                Loop::template walk<How == Pace::unrolled>(store->slots_, visit_slot);
            },
            body);
    }

    // Returns false if the body changed the world.
    template <Pace How, class Filter, class... Passed, class Body>
    bool each_span(Filter /*filter*/, List<Passed...> /*passed*/, Body body) {
        using Loop = Runs<Schema, Filter, How != Pace::plain>;
        if (Loop::known_empty(slots_)) return true;
        return run<How>(
            [](StaticStore* store, Body own_body) {
                const Version start = store->slots_.version();
                auto visit_run = [&](unsigned first, unsigned length) {
                    if constexpr ((by_slot<std::remove_const_t<Passed>> && ...)) {
                        own_body(store->span<Passed>(first, length)...);
                    } else {
                        for (; length != 0 && store->slots_.version() == start; --length, ++first) {
                            own_body(store->span<Passed>(first, 1)...);
                        }
                    }
                };
                return Loop::walk(store->slots_, visit_run);
            },
            body);
    }

private:
    static_assert(WorldMemory<sizeof(Slots<Schema>) + sizeof(Parts<Schema>), Parts<Schema>::ewram_bytes>::fits);

    template <class T>
    static constexpr bool by_slot = PoolPart<T, Schema>::Data::by_slot;

    template <class T>
    auto& column() {
        return static_cast<PoolPart<T, Schema>&>(parts_).data();
    }

    template <class T>
    std::span<T> span(unsigned first, unsigned length) {
        return {&column<std::remove_const_t<T>>()[first], length};
    }

    template <Pace How, class Loop, class Body>
    auto run(Loop loop, Body body) {
        if constexpr (How == Pace::plain) {
            return loop(this, body);
        } else {
            return platform::in_iwram(loop, this, body);
        }
    }

    Slots<Schema> slots_;
    Parts<Schema> parts_;
};

template <class Schema>
using ChosenStore = StaticStore<Schema>;

}  // namespace cw::ecs
