#pragma once

#include <cstdint>

namespace cw {

// A handle to an entity of one world. It may outlive the entity: the world then knows it to be stale.
class Entity {
public:
    // The null handle, which is never alive.
    constexpr Entity() = default;

    static constexpr Entity from_bits(uint32_t bits) {
        Entity entity;
        entity.bits_ = bits;
        return entity;
    }

    // What the bits mean is the backend's affair.
    [[nodiscard]] constexpr uint32_t bits() const { return bits_; }

    // Whether this is not null. Only World::alive knows whether the entity still exists.
    constexpr explicit operator bool() const { return bits_ != 0; }

    friend constexpr bool operator==(Entity, Entity) = default;

private:
    uint32_t bits_ = 0;
};

}  // namespace cw
