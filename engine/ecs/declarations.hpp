// What may stand in World<...>, besides a bare component type.
#pragma once

#include <cstddef>

namespace cw {

// IWRAM is small and fast; EWRAM is eight times as large, and a word of it takes six times as long to reach.
enum class Home { iwram, ewram };

// How many entities may be alive at once. The last one in a world counts.
template <int Entities>
struct Capacity {};

// A component with a capacity, a Home or both, such as Pool<Fuse, 16, Home::ewram>. The last one for a type counts,
// so a game can overrule a bundle. A bare type has room on every entity, in IWRAM.
template <class T, auto... Options>
struct Pool {};

// One object that belongs to the world and to no entity. It need not be copyable.
template <class T, Home Where = Home::iwram>
struct Singleton {};

// Calls Hook{}(world, entity, component) once an entity has gained a T.
template <class T, class Hook>
struct OnAdd {};

// Calls Hook{}(world, entity, component) with a copy of the T that an entity has lost. The entity is still alive.
template <class T, class Hook>
struct OnRemove {};

// A bundle of declarations. Bundles may nest, and may name the same types.
template <class... Declarations>
struct Components {};

inline constexpr size_t max_component_bytes = 256;
inline constexpr int max_capacity = 4096;

}  // namespace cw
