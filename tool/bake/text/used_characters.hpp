#pragma once

#include <functional>
#include <map>
#include <span>
#include <string>

#include "tool/bake/text/text_style.hpp"

namespace cw::tool {

// The characters that a game can show, each with the first text that has it.
class UsedCharacters {
public:
    UsedCharacters(const TextSettings& settings, std::span<const ShownText> texts);

    // Calls `bake` for each in order, and reports those for which it gives false.
    void bake_each(const std::function<bool(char32_t)>& bake, std::string_view fix, Diagnostics& diagnostics) const;

private:
    void add(std::string_view text, Place place);

    std::map<char32_t, Place> first_use_;
};

std::string utf8_of(char32_t code);

}  // namespace cw::tool
