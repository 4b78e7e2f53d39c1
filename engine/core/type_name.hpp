#pragma once

#include <algorithm>
#include <array>
#include <string_view>

namespace cw {
namespace detail {

// GCC and Clang both end this function's signature with "T = Name]".
template <class T>
consteval auto name_in_signature() {
    std::string_view text = __PRETTY_FUNCTION__;
    text.remove_prefix(text.find("T = ") + 4);
    text.remove_suffix(1);
    const size_t scope = text.rfind(':', text.find('<'));
    return scope == std::string_view::npos ? text : text.substr(scope + 1);
}

// A copy, so that the rest of the signature stays out of the ROM.
template <class T>
inline constexpr auto name_text = [] {
    std::array<char, name_in_signature<T>().size() + 1> text{};
    std::copy_n(name_in_signature<T>().begin(), text.size() - 1, text.begin());
    return text;
}();

}  // namespace detail

// A type's name without its namespaces, for messages.
template <class T>
inline constexpr const char* type_name = detail::name_text<T>.data();

}  // namespace cw
