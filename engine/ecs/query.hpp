// The terms of World::each<...>, and how they become a loop body's arguments.
#pragma once

#include <type_traits>

#include "engine/ecs/entity.hpp"
#include "engine/ecs/type_list.hpp"

namespace cw {

// Passes a T*, which is null for an entity that has none.
template <class T>
struct Optional {};

// Asks for a T without passing it, as a bare tag does.
template <class T>
struct With {};

// Leaves out the entities that have a T.
template <class T>
struct Without {};

namespace ecs {

enum class Pace { plain, fast, unrolled };

// What a free slot between two matches does to a span.
enum class Gaps { split, bridged };

template <Pace>
struct PaceWord {};

template <class T>
struct Term {
    using Component = std::remove_const_t<T>;
    using Required = List<Component>;
    using Excluded = List<>;
    using Passed = std::conditional_t<std::is_empty_v<T>, List<>, List<T>>;
    using Argument = T&;
};

template <class T>
struct Term<Optional<T>> : Term<T> {
    using Required = List<>;
    using Passed = List<Optional<T>>;
    using Argument = T*;
};

template <class T>
struct Term<With<T>> : Term<T> {
    using Passed = List<>;
};

template <class T>
struct Term<Without<T>> : Term<With<T>> {
    using Required = List<>;
    using Excluded = List<std::remove_const_t<T>>;
};

// Which entities a query matches.
template <class Required, class Excluded>
struct Filter {};

template <class... Terms>
using FilterOf = Filter<Distinct<typename Term<Terms>::Required...>, Distinct<typename Term<Terms>::Excluded...>>;

template <class... Terms>
using PassedOf = Joined<typename Term<Terms>::Passed...>;

// Calls a loop's body, with the entity of a backend's row first if the body takes one.
template <class Body, class Row, class... Arguments>
void pass(Body& body, Row row, Arguments&&... arguments) {
    if constexpr (std::is_invocable_v<Body&, Arguments...>) {
        body(static_cast<Arguments&&>(arguments)...);
    } else {
        static_assert(std::is_invocable_v<Body&, Entity, Arguments...>,
                      "the body of each<...> takes an Entity if it likes, then a T& for each T (const T& for const T) "
                      "and a T* for each Optional<T>; tags, With and Without pass nothing");
        body(row.entity(), static_cast<Arguments&&>(arguments)...);
    }
}

}  // namespace ecs

// As the first argument of each(): the loop and all that it calls inline run as ARM in IWRAM.
inline constexpr ecs::PaceWord<ecs::Pace::fast> fast;

// Like `fast`, with 13 copies of the body in IWRAM: for a body of a few instructions.
inline constexpr ecs::PaceWord<ecs::Pace::unrolled> unrolled;

}  // namespace cw
