// Reads a world's declarations at compile time, for both backends.
#pragma once

#include <type_traits>

#include "engine/ecs/declarations.hpp"
#include "engine/ecs/type_list.hpp"

namespace cw::ecs {

// What one declaration says. Each kind overrides its own part of this.
struct SaysNothing {
    using Component = List<>;
    using Single = List<>;
    using HookedOnRemove = List<>;
    template <class T>
    using AddHook = List<>;
    template <class T>
    using RemoveHook = List<>;
    template <class T>
    static constexpr bool places = false;

    static constexpr int entities = 0;
    static constexpr int room = 0;  // as many as there are entities
    static constexpr Home home = Home::iwram;
};

template <class T>
struct Says : SaysNothing {
    static_assert(std::is_class_v<T> || std::is_enum_v<T>, "a component is a struct or an enum of its own");
    static_assert(!std::is_const_v<T>, "const belongs in a query, not in World<...>");
    static_assert(std::is_trivially_copyable_v<T>,
                  "a component must be trivially copyable: use OnAdd and OnRemove hooks, or make it a Singleton");
    static_assert(sizeof(T) <= max_component_bytes,
                  "a component may take 256 bytes at most: split it, point to the data, or make it a Singleton");
    using Component = List<T>;
};

template <int Entities>
struct Says<Capacity<Entities>> : SaysNothing {
    static_assert(Entities >= 1 && Entities <= max_capacity, "a Capacity is from 1 to 4096");
    static constexpr int entities = Entities;
};

template <class T, auto... Options>
struct Says<Pool<T, Options...>> : Says<T> {
    template <class Option>
    static constexpr bool is_home = std::is_same_v<Option, Home>;
    static_assert(((is_home<decltype(Options)> || static_cast<int>(Options) > 0) && ...),
                  "a Pool's capacity is 1 or more");

    template <class Other>
    static constexpr bool places = std::is_same_v<T, Other>;
    static constexpr int room = (0 + ... + (is_home<decltype(Options)> ? 0 : static_cast<int>(Options)));
    static constexpr Home home{(0 | ... | (is_home<decltype(Options)> ? static_cast<int>(Options) : 0))};
};

template <class T, Home Where>
struct Says<Singleton<T, Where>> : SaysNothing {
    using Single = List<T>;
    template <class Other>
    static constexpr bool places = std::is_same_v<T, Other>;
    static constexpr Home home = Where;
};

template <class T, class Hook>
struct Says<OnAdd<T, Hook>> : Says<T> {
    template <class Other>
    using AddHook = std::conditional_t<std::is_same_v<T, Other>, List<Hook>, List<>>;
};

template <class T, class Hook>
struct Says<OnRemove<T, Hook>> : Says<T> {
    using HookedOnRemove = List<T>;
    template <class Other>
    using RemoveHook = std::conditional_t<std::is_same_v<T, Other>, List<Hook>, List<>>;
};

template <class Declaration>
struct Flat {
    using Type = List<Declaration>;
};

template <class... Declarations>
struct Flat<Components<Declarations...>> {
    using Type = Joined<typename Flat<Declarations>::Type...>;
};

template <class FlatDeclarations>
struct Schema;

template <class... Ds>
struct Schema<List<Ds...>> {
    using ComponentTypes = Distinct<typename Says<Ds>::Component...>;
    using SingletonTypes = Distinct<typename Says<Ds>::Single...>;
    using HookedOnRemove = Distinct<typename Says<Ds>::HookedOnRemove...>;
    template <class T>
    using AddHooks = Distinct<typename Says<Ds>::template AddHook<T>...>;
    template <class T>
    using RemoveHooks = Distinct<typename Says<Ds>::template RemoveHook<T>...>;

    static constexpr int capacity = [] {
        int last = 0;
        ((last = Says<Ds>::entities != 0 ? Says<Ds>::entities : last), ...);
        return last;
    }();
    static_assert(capacity > 0, "a world needs a size, such as cw::Capacity<128>");

    template <class T>
    static constexpr int room = [] {
        int last = 0;
        ((last = Says<Ds>::template places<T> ? Says<Ds>::room : last), ...);
        return last == 0 || last > capacity ? capacity : last;
    }();

    template <class T>
    static constexpr Home home = [] {
        Home last = Home::iwram;
        ((last = Says<Ds>::template places<T> ? Says<Ds>::home : last), ...);
        return last;
    }();
};

template <class... Declarations>
using SchemaOf = Schema<typename Flat<Components<Declarations...>>::Type>;

}  // namespace cw::ecs
