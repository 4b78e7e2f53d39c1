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
template <size_t EntityBytes, size_t IwramBytes, size_t EwramBytes>
struct WorldMemory {
    static_assert(EntityBytes <= platform::iwram_for_globals,
                  "the world's entities alone do not fit in IWRAM, wherever their components are: lower its Capacity. "
                  "About 3,000 fit with up to 8 types, and about 2,000 with more");
    static_assert(IwramBytes <= platform::iwram_for_globals || EntityBytes > platform::iwram_for_globals,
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
        [[nodiscard]] unsigned place() const { return slot_; }
        [[nodiscard]] Entity entity() const { return store_->slots_.handle(slot_); }

        template <class T>
        [[nodiscard]] bool has() const {
            return store_->slots_.template has<T>(slot_);
        }

        template <class T>
        [[nodiscard]] T& get() const {
            return store_->column<T>()[slot_];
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

    template <Pace How, class Filter, class... Passed, class Body>
    void each(Filter /*filter*/, List<Passed...> /*passed*/, Body body) {
        using Loop = Matches<Schema, Filter, How != Pace::plain>;
        if (!Loop::prepare(slots_)) return;
        run<How>(
            [](StaticStore* store, Body own_body) {
                auto visit = [&own_body, store, ... cursors = Cursor<Passed>(*store)](unsigned slot,
                                                                                      [[maybe_unused]] auto order) {
                    pass(own_body, Row(*store, slot), cursors.at(slot, order)...);
                };
                Loop::template walk<How == Pace::unrolled>(store->slots_, visit);
            },
            body);
    }

    // Returns false if the body changed the world.
    template <Pace How, Gaps Kind, class Filter, class... Passed, class Body>
    bool each_span(Filter /*filter*/, List<Passed...> /*passed*/, Body body) {
        constexpr bool side_by_side = (by_slot<std::remove_const_t<Passed>> && ...);
        using Loop = Runs<Schema, Filter, How != Pace::plain, side_by_side ? Kind : Gaps::split>;
        if (!Loop::prepare(slots_)) return true;
        return run<How>(
            [](StaticStore* store, Body own_body) {
                auto visit = [&own_body, ... cursors = Cursor<Passed>(*store)](unsigned first, unsigned length) {
                    own_body(std::span<Passed>(&cursors.at(first, InRow{}), length)...);
                };
                return Loop::template walk<side_by_side>(store->slots_, visit);
            },
            body);
    }

private:
    static_assert(WorldMemory<sizeof(Slots<Schema>), sizeof(Slots<Schema>) + sizeof(Parts<Schema>),
                              Parts<Schema>::ewram_bytes>::fits);

    template <class T>
    static constexpr bool by_slot = PoolPart<T, Schema>::Data::by_slot;

    template <class T>
    auto& column() {
        return static_cast<PoolPart<T, Schema>&>(parts_).data();
    }

    // Gives a loop's body its argument for one term.
    template <class Passed>
    class Cursor {
        using T = typename Term<Passed>::Component;
        using Argument = typename Term<Passed>::Argument;

    public:
        explicit Cursor(StaticStore& store) : slots_(&store.slots_), column_(in_register(&store.column<T>())) {}

        template <class Order>
        [[nodiscard]] Argument at(unsigned slot, Order /*order*/) const {
            if constexpr (std::is_pointer_v<Argument>) {
                return slots_->template has<T>(slot) ? &(*column_)[slot] : nullptr;
            } else if constexpr (std::is_same_v<Order, InRow>) {
                return (*column_)[slot];
            } else {
                return *in_register(&(*column_)[slot]);
            }
        }

    private:
        const Slots<Schema>* slots_;
        typename PoolPart<T, Schema>::Data* column_;
    };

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
