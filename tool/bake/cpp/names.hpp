// The names that a game's C++ has for the things in its cartridge.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "tool/bake/script/compile.hpp"
#include "tool/project/project.hpp"

namespace cw::tool {

struct CppName {
    enum class Kind {
        constant,  // compiled in
        external,  // likewise, and the program must have them all
        linked,    // filled in when the ROM is made, so that scripts can change under a finished program
    };

    Kind kind;
    std::string space;  // within `assets`
    std::string name;   // as the author wrote it
    std::string identifier;
    std::string type;
    uint32_t value;
    std::string signature;  // what must stay the same besides the name, as letters and _

    // "cw_name.sprites.hero." or "cw_link.variables.gold.number"
    std::string symbol() const;
};

inline constexpr std::string_view noted_symbol_start = "cw_name.";
inline constexpr std::string_view linked_symbol_start = "cw_link.";

// Those of one space are together.
std::vector<CppName> cpp_names(const Project& project, const yarn::CompiledScripts& scripts);

}  // namespace cw::tool
