#include "tool/bake/text/alphabets.hpp"

#include <fmt/core.h>

#include "engine/format/commands.hpp"
#include "engine/story/name_entry.hpp"

namespace cw::tool {

void check_alphabets(const format::Program& program, Place setting, Diagnostics& diagnostics) {
    constexpr int most = story::NameEntry::most_keys;
    std::string_view original;
    for (const format::Language& language : program.languages) {
        const bool is_original = &language == program.languages.data();
        const std::string_view alphabet = language.words[index_of(format::EngineWord::name_alphabet)].view();
        if (is_original) original = alphabet;
        int keys = 0;
        for (std::string_view rest = alphabet; !rest.empty();) keys += format::take_piece(rest).code >= ' ' ? 1 : 0;
        if ((keys >= 1 && keys <= most) || (!is_original && alphabet == original)) continue;
        diagnostics.error(
            is_original ? setting : Place{},
            fmt::format(
                "in the language {}, the alphabet for names has {} characters, and an alphabet may have 1 to {}",
                language.code.view(), keys, most),
            is_original ? "change name_entry.alphabet"
                        : "change the row engine:name_entry.alphabet of its translation");
    }
}

}  // namespace cw::tool
