#pragma once

#include <array>
#include <mutex>
#include <string>
#include <vector>

#include "tool/import/yarn/markup.hpp"
#include "tool/import/yarn/syntax.hpp"
#include "tool/project/script/locale.hpp"

namespace cw::tool::yarn {

// Reads lines of one language, checks them against their values, and makes them ready for the screen. Threads may
// share one.
class WordingReader {
public:
    WordingReader(std::string language, Diagnostics& diagnostics)
        : language_(std::move(language)), diagnostics_(diagnostics) {}

    Placed<Wording> read(std::string_view text, Place place, const Line& line, Speaker speaker);

private:
    void settle(std::vector<Piece>& pieces, const Line& line, Place place);
    void check_forms(const Piece& choice, Place place);
    // Those that whole numbers below 1000 take.
    const std::vector<std::string_view>& needed_forms(Counting counting);

    std::string language_;
    Diagnostics& diagnostics_;
    std::array<std::once_flag, 2> forms_are_known_;
    std::array<std::vector<std::string_view>, 2> needed_forms_;
};

}  // namespace cw::tool::yarn
