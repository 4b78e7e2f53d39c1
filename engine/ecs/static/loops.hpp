// The loops behind each() and each_span(). They find slots; what a slot holds is the store's affair.
#pragma once

#include <bit>
#include <functional>
#include <memory>

#include "engine/ecs/query.hpp"
#include "engine/ecs/static/match_list.hpp"
#include "engine/ecs/static/slots.hpp"
#include "engine/platform/ewram.hpp"

namespace cw::ecs {

// Tell a visitor whether its slots follow one another, so that it can reach them by constant offsets.
struct InRow {};
struct Scattered {};

// Makes the compiler work a value out once, and keep it. Otherwise GCC rebuilds a column's address from the world's for
// each field that it reads, and spends an instruction on each use of a mask.
template <class T>
T in_register(T value) {
    asm("" : "+r"(value));
    return value;
}

template <class T, class... Key>
constinit inline T iwram_zeros{};

// A list takes IWRAM only for a fast loop, and only while it is small.
template <bool Fast, class T, class... Key>
T& query_memory() {
    if constexpr (Fast && sizeof(T) <= 1024) {
        return iwram_zeros<T, Key...>;
    } else {
        return platform::ewram_zeros<T, Key...>;
    }
}

// All the loops with one filter share this, and the worlds of one type take turns at it.
template <class Schema, class Filter, bool Fast>
class Matches {
    using WorldSlots = Slots<Schema>;
    static constexpr unsigned size = WorldSlots::size;
    using Listed = MatchList<size>;
    using Slot = typename Listed::Slot;

public:
    // Returns whether there is anything to walk.
    [[gnu::always_inline]] static bool prepare(const WorldSlots& slots) {
        return stamp.has_entries_at(slots.version(), [&] { refresh(slots); });
    }

    template <bool Unrolled, class Visit>
    static void walk(WorldSlots& slots, Visit& visit) {
        Listed& list = listed();
        const Version start = slots.version();
        const Slot* next = list.slots.data();
        const Slot* const end = list.end;
        if (end == nullptr) __builtin_unreachable();
        slots.limit = end;
        list.reader = &slots.limit;

        unsigned slot = 0;
        const auto advance = [&] {
            if (std::less<>{}(next, slots.limit)) [[likely]] {
                slot = static_cast<unsigned>(*next++);
                return true;
            }
            if (slots.limit != nullptr) return false;
            slot = slots.next_match(Filter{}, slot + 1, start);
            return slot < size;
        };
        if constexpr (Unrolled) {
            visit_in_blocks(slots, next, end, list.scattered_end, slot, visit);
            while (advance()) visit(slot, Scattered{});
        } else {
            slot = static_cast<unsigned>(*next++);
            do {
                visit(slot, Scattered{});
            } while (advance());
        }

        list.reader = nullptr;
        slots.limit = nullptr;  // a loop around this one has lost its limit
    }

private:
    // Visits whole blocks until the world changes. The compiler drops those checks where it sees that it cannot.
    template <class Visit>
    static void visit_in_blocks(const WorldSlots& slots, const Slot*& next, const Slot* end, const Slot* scattered_end,
                                unsigned& slot, Visit& visit) {
        if (next == scattered_end) {
            const unsigned count = static_cast<unsigned>(end - next) / 8 * 8;
            const auto first = static_cast<unsigned>(*next);
            next += count;
            for (unsigned block = first; block != first + count; block += 8) {
#pragma GCC unroll 8
                for (unsigned index = 0; index < 8; ++index) {
                    visit(slot = block + index, InRow{});
                    if (slots.limit != end) return;
                }
            }
            return;
        }
        constexpr unsigned slot_bits = 8 * sizeof(Slot);
        const unsigned mask = in_register((1U << slot_bits) - 1);
        do {
            const auto four = std::bit_cast<std::array<uint32_t, sizeof(Slot)>>(
                *std::assume_aligned<4>(reinterpret_cast<const std::array<Slot, 4>*>(next)));
            next += 4;
#pragma GCC unroll 4
            for (unsigned bit = 0; bit < 4 * slot_bits; bit += slot_bits) {
                visit(slot = (four[bit / 32] >> bit % 32) & mask, Scattered{});
                if (slots.limit != end) return;
            }
        } while (next != scattered_end);
    }

    static Listed& listed() { return query_memory<Fast, Listed, Schema, Filter>(); }

    [[gnu::noinline]] static void refresh(const WorldSlots& slots) {
        Listed& list = listed();
        if (list.reader != nullptr) *list.reader = nullptr;
        typename Listed::Bits bits;
        for (unsigned word = 0; word < bits.size(); ++word) bits[word] = slots.matches(Filter{}, word);
        list.assign(bits);
        stamp.set(slots.version(), list.has_entries());
    }

    static inline ListStamp stamp;
};

// The same matches as runs of neighbouring slots: a list of where each run begins and ends.
template <class Schema, class Filter, bool Fast, Gaps Kind>
class Runs {
    using WorldSlots = Slots<Schema>;
    using Listed = MatchList<WorldSlots::size + 1>;

public:
    // Returns whether there is anything to walk.
    [[gnu::always_inline]] static bool prepare(const WorldSlots& slots) {
        return stamp.has_entries_at(slots.version(), [&] { refresh(slots); });
    }

    // Returns false as soon as `visit` has changed the world.
    template <bool Whole, class Visit>
    static bool walk(const WorldSlots& slots, Visit& visit) {
        const Listed& list = listed();
        const Version start = slots.version();
        const auto* const end = list.end;
        for (const auto* edge = list.slots.data();;) {
            auto first = static_cast<unsigned>(edge[0]);
            const auto last = static_cast<unsigned>(edge[1]);
            do {
                const unsigned length = Whole ? last - first : 1;
                visit(first, length);
                first += length;
                if (slots.version() != start) [[unlikely]]
                    return false;
            } while (first != last);
            edge += 2;
            if (edge == end) return true;
            prepare(slots);  // the body may have looped over another world
        }
    }

private:
    // The bits of `here` in gaps of one or two, which cost less to run through than a new run does to start.
    static uint32_t short_gaps(uint32_t before, uint32_t here, uint32_t after) {
        const auto behind = [&](int steps) { return here << steps | before >> (32 - steps); };
        const auto ahead = [&](int steps) { return here >> steps | after << (32 - steps); };
        return (behind(1) & (ahead(1) | ahead(2))) | (behind(2) & ahead(1));
    }

    static Listed& listed() { return query_memory<Fast, Listed, Schema, Filter, Runs>(); }

    [[gnu::noinline]] static void refresh(const WorldSlots& slots) {
        Listed& list = listed();
        const auto matches = [&](unsigned word) {
            return word < WorldSlots::word_count ? slots.matches(Filter{}, word) : 0;
        };
        typename Listed::Bits edges;
        uint32_t carry = 0;
        uint32_t before = 0;
        uint32_t here = matches(0);
        for (unsigned word = 0; word < edges.size(); ++word) {
            const uint32_t after = matches(word + 1);
            uint32_t bits = here;
            if (Kind == Gaps::bridged && word < WorldSlots::word_count)
                bits |= slots.free(word) & short_gaps(before, here, after);
            before = here;
            here = after;
            edges[word] = bits ^ (bits << 1 | carry);
            carry = bits >> 31;
        }
        list.assign(edges);
        stamp.set(slots.version(), list.has_entries());
    }

    static inline ListStamp stamp;
};

}  // namespace cw::ecs
