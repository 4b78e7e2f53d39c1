// What assets.hpp is made of, besides ids.
//
// It leaves a symbol in the program for each name, so that `cartwright build --runtime` can tell whether the program
// fits a cartridge: tool/bake/cpp/link.hpp.
#pragma once

#include <cstdint>
#include <string_view>

#include "engine/ecs/type_list.hpp"
#include "engine/format/ids.hpp"
#include "engine/script/number.hpp"

// A number that the program was compiled with. It takes no memory.
#define CW_NOTE_NAME(symbol, value) asm(".weak " symbol "\n.set " symbol ", " #value);

// A constant that the tool may change in the finished program. It takes a word of ROM if it is used.
#define CW_LINK_NAME(Type, name, symbol, value)                                                            \
    asm(".ifndef " symbol "\n.pushsection .rodata." symbol ", \"a\"\n.balign 4\n.weak " symbol "\n" symbol \
        ": .long " #value "\n.popsection\n.endif");                                                        \
    extern const Type name asm(symbol);

namespace cw::script {

// A Yarn variable that holds a Number, a bool or a std::string_view.
template <class T>
struct Variable {
    uint16_t slot;
    uint16_t room;  // bytes, of a string
};

// A command or function that game.toml leaves to C++. A command's Gives is void.
template <int Index, class Result, class... Parameters>
struct External {
    static constexpr int index = Index;
    using Gives = Result;
    using Takes = ecs::List<Parameters...>;
};

// All of a game's Externals. assets.hpp specialises it; `Later` puts off looking until that has been read.
template <class Later, class = void>
struct Declared {
    using Externals = ecs::List<>;
};

}  // namespace cw::script
