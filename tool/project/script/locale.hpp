// What ICU knows about a language.
#pragma once

#include <optional>
#include <string>

#include "engine/format/program.hpp"

namespace cw::tool::yarn {

// "pt-BR" for "pt_br". Nothing if it names no language.
std::optional<std::string> canonical_language(const std::string& code);
// "Français"
std::string own_name_of(const std::string& language);

enum class Counting { cardinal, ordinal };
format::PluralRule plural_rule_of(const std::string& language, Counting counting);

inline constexpr std::array<std::string_view, 6> plural_form_names{"zero", "one", "two", "few", "many", "other"};

}  // namespace cw::tool::yarn
