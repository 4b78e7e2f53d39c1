// Numbers as Yarn writes and reads them.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

#include "engine/format/bytecode.hpp"
#include "engine/script/number.hpp"

namespace cw::script {

inline constexpr size_t longest_number = 16;
inline constexpr size_t longest_styled_number = 32;
using NumberBuffer = std::array<char, longest_styled_number>;

// The fewest digits that read back as the same number: 1, 45.1, 1E+09, Infinity.
std::string_view write_number(NumberBuffer& buffer, Number number);
std::string_view write_number(NumberBuffer& buffer, Number number, format::NumberStyle style);
constexpr std::string_view write_bool(bool truth) { return truth ? "True" : "False"; }

std::optional<Number> read_number(std::string_view text);
std::optional<bool> read_bool(std::string_view text);

// Numbers that no language's plural rules tell apart share a class:
//   0 to 999      those numbers
//   1000 + n      larger ones that end in the three digits n
//   2000 + n      whole thousands, of which there are a number that ends in n
//   3000 and up   fractions: by whole part (0, 1, more), decimals (1, 2, more) and the last two of those
size_t plural_class(Number number);

bool same_but_for_case(std::string_view a, std::string_view b);
double power_of_ten(int exponent);

}  // namespace cw::script
