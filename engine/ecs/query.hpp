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

// A Row is a backend's view of one entity, with entity(), get<T>() and find<T>().
template <class Passed, class Row>
typename Term<Passed>::Argument argument(Row row) {
    if constexpr (std::is_pointer_v<typename Term<Passed>::Argument>) {
        return row.template find<typename Term<Passed>::Component>();
    } else {
        return row.template get<typename Term<Passed>::Component>();
    }
}

// Calls a loop's body for one entity.
template <class Row, class Body, class... Passed>
void visit(Row row, Body& body, List<Passed...> /*passed*/) {
    if constexpr (std::is_invocable_v<Body&, typename Term<Passed>::Argument...>) {
        body(argument<Passed>(row)...);
    } else {
        static_assert(std::is_invocable_v<Body&, Entity, typename Term<Passed>::Argument...>,
                      "the body of each<...> takes an Entity if it likes, then a T& for each T (const T& for const T) "
                      "and a T* for each Optional<T>; tags, With and Without pass nothing");
        body(row.entity(), argument<Passed>(row)...);
    }
}

}  // namespace ecs

// As the first argument of each(): the loop and all that it calls inline run as ARM in IWRAM.
inline constexpr ecs::PaceWord<ecs::Pace::fast> fast;

// Like `fast`, with 13 copies of the body in IWRAM: for a body of a few instructions.
inline constexpr ecs::PaceWord<ecs::Pace::unrolled> unrolled;

}  // namespace cw
