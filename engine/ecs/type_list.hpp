#pragma once

#include <type_traits>

namespace cw::ecs {

template <class... Ts>
struct List {
    static constexpr unsigned size = sizeof...(Ts);

    template <class T>
    static constexpr bool contains = (std::is_same_v<T, Ts> || ...);

    template <class T>
    static constexpr unsigned index_of = [] {
        unsigned index = 0;
        static_cast<void>(((!std::is_same_v<T, Ts> && ++index) && ...));
        return index;
    }();
};

// For folds inside decltype: + joins two lists, and | adds a type to a list that lacks it.
template <class... As, class... Bs>
List<As..., Bs...> operator+(List<As...>, List<Bs...>);

template <class... As, class B>
std::conditional_t<List<As...>::template contains<B>, List<As...>, List<As..., B>> operator|(List<As...>, List<B>);

template <class... As>
List<As...> operator|(List<As...>, List<>);

template <class... Lists>
using Joined = decltype((List<>{} + ... + Lists{}));

// Of lists with one type or none.
template <class... Lists>
using Distinct = decltype((List<>{} | ... | Lists{}));

}  // namespace cw::ecs
