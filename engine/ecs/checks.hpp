// What a world says at compile time when a type is used in a way that World<...> does not list it.
// These are classes so that the compiler's message begins with the type, and comes before any that would follow from
// it.
#pragma once

#include <type_traits>

namespace cw::ecs {

enum class Listing { none, component, singleton };

template <class T, Listing Listed>
struct UsedAsComponent {
    static_assert(!std::is_reference_v<T> && !std::is_pointer_v<T>, "name a component's type without & or *");
    static_assert(Listed != Listing::none || std::is_reference_v<T> || std::is_pointer_v<T>,
                  "this type is not a component of the world: add it, or the bundle that has it, to World<...>");
    static_assert(Listed != Listing::singleton, "this type is a singleton of the world: reach it by singleton<T>()");
    static constexpr bool checked = true;
};

template <class T, Listing Listed>
struct UsedAsSingleton {
    static_assert(Listed != Listing::none,
                  "this type is not a singleton of the world: add its bundle, such as cw::TextComponents, or else "
                  "cw::Singleton<T> to World<...>");
    static_assert(Listed != Listing::component,
                  "this type is a component of the world: list it as cw::Singleton<T>, or reach it by get<T>(entity)");
    static constexpr bool checked = true;
};

}  // namespace cw::ecs
