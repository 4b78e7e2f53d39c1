// Which entities exist, and which types each has.
//
// An entity keeps one slot for life. Its handle is that slot, below a count of the times that the slot was taken or
// freed: so a free slot's handle has never been given out, and a stale handle is one that differs from its slot's.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "engine/ecs/entity.hpp"
#include "engine/ecs/query.hpp"
#include "engine/ecs/static/match_list.hpp"
#include "engine/ecs/static/slot_set.hpp"

namespace cw::ecs {

template <class Schema>
class Slots {
    using Types = typename Schema::ComponentTypes;

public:
    static constexpr unsigned size = Schema::capacity;
    static constexpr unsigned word_count = words_for(size);

    static unsigned slot_of(Entity entity) { return entity.bits() % handle_step; }
    [[nodiscard]] Entity handle(unsigned slot) const { return handles_[slot]; }

    [[nodiscard]] bool is_current(Entity entity) const {
        return slot_of(entity) < size && handles_[slot_of(entity)] == entity;
    }

    // Gives `size` or more if the world is full.
    unsigned take() {
        const unsigned slot = taken_.lowest_free();
        if (slot >= size) return slot;
        taken_.insert(slot);
        handles_[slot] = Entity::from_bits((handles_[slot].bits() + handle_step) | slot);
        changed();
        born_[slot] = version_;
        return slot;
    }

    void release(unsigned slot) {
        taken_.erase(slot);
        handles_[slot] = Entity::from_bits(handles_[slot].bits() + handle_step);
        if constexpr (Types::size <= 8) {
#pragma GCC unroll 8
            for (auto& members : members_) members[slot / 32] &= ~bit_of(slot);
        } else {
            for (unsigned index = 0; index < signature_words; ++index) {
                for (auto types = static_cast<uint32_t>(signatures_[slot][index]); types != 0; types &= types - 1) {
                    members_[index * 32 + lowest_bit(types)][slot / 32] ^= bit_of(slot);
                }
            }
        }
        signatures_[slot] = {};
        changed();
    }

    template <class T>
    [[nodiscard]] bool has(unsigned slot) const {
        constexpr unsigned type = Types::template index_of<T>;
        return (static_cast<uint32_t>(signatures_[slot][type / 32]) & bit_of(type)) != 0;
    }

    // Call changed() as well, unless the slot was only just taken.
    template <class T>
    void flip(unsigned slot) {
        constexpr unsigned type = Types::template index_of<T>;
        members_[type][slot / 32] ^= bit_of(slot);
        Signature& signature = signatures_[slot][type / 32];
        signature = static_cast<Signature>(static_cast<uint32_t>(signature) ^ bit_of(type));
    }

    void changed() {
        latest_version = Version{static_cast<uint32_t>(latest_version) + 2};
        version_ = latest_version;
        limit = nullptr;
    }

    [[nodiscard]] Version version() const { return version_; }

    template <class... Required, class... Excluded>
    [[nodiscard]] uint32_t matches(Filter<List<Required...>, List<Excluded...>> /*filter*/, unsigned word) const {
        const uint32_t candidates =
            sizeof...(Required) == 0 ? taken_.word(word) : (~0U & ... & members<Required>(word));
        return (candidates & ... & ~members<Excluded>(word));
    }

    [[nodiscard]] uint32_t free(unsigned word) const { return ~taken_.word(word); }

    // The first match from `slot` on that already existed at `start`; `size` or more if there is none.
    template <class Filter>
    [[nodiscard]] unsigned next_match(Filter filter, unsigned slot, Version start) const {
        for (; slot < size; ++slot) {
            uint32_t ahead = matches(filter, slot / 32) >> (slot % 32);
            if (ahead == 0) {
                slot |= 31;
                continue;
            }
            for (; (ahead & 1) == 0; ahead >>= 1) ++slot;
            if (age(born_[slot]) >= age(start)) break;
        }
        return slot;
    }

    // How far the running loop may read its list. Any change makes this null, and the loop then goes by the bits:
    // so one comparison an entity both ends a loop and keeps it safe.
    const SlotUpTo<size - 1>* limit = nullptr;

private:
    static constexpr uint32_t handle_step = std::bit_ceil(size);
    static constexpr unsigned signature_words = words_for(Types::size);
    enum class Signature : std::conditional_t<(Types::size <= 8), uint8_t, uint32_t> {};

    template <class T>
    [[nodiscard]] uint32_t members(unsigned word) const {
        return members_[Types::template index_of<T>][word];
    }

    // Ages still compare rightly once the versions have wrapped around.
    [[nodiscard]] uint32_t age(Version then) const {
        return static_cast<uint32_t>(version_) - static_cast<uint32_t>(then);
    }

    static inline Version latest_version{};

    Version version_{};
    SlotSet<size> taken_;
    // Membership is kept both ways: by type for queries, and by entity for has().
    std::array<std::array<uint32_t, word_count>, Types::size> members_{};
    std::array<std::array<Signature, signature_words>, size> signatures_{};
    std::array<Entity, size> handles_{};
    std::array<Version, size> born_{};
};

}  // namespace cw::ecs
