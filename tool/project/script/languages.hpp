// The text of every line in every language, with its markup read and checked.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tool/import/yarn/markup.hpp"
#include "tool/project/script/checked.hpp"

namespace cw::tool::yarn {

struct LanguageTexts {
    std::string code;
    Placed<std::string> name;  // in the language itself
    // By LineId. A translation lacks those for which the original is shown. In each choice, `other` comes last.
    std::vector<std::optional<Placed<Wording>>> lines;
    std::vector<Placed<std::string>> words;
};

// The original language comes first.
std::vector<LanguageTexts> read_languages(const CheckedScripts& scripts, const ScriptSources& sources,
                                          std::span<const Word> words, Diagnostics& diagnostics);

}  // namespace cw::tool::yarn
