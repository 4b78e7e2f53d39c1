#pragma once

#include <span>
#include <string_view>

#include "engine/core/panic.hpp"
#include "engine/format/marked_text.hpp"

namespace cw::story {

// Puts a marked text together in bytes that it is lent. The tool keeps the words short enough for them.
class Phrase {
public:
    explicit Phrase(std::span<char> bytes) : bytes_(bytes) {}

    Phrase& operator<<(MessageValue value);
    Phrase& operator<<(format::TextColour colour);
    // {0} and {1} stand for the values, in whichever order a language needs.
    Phrase& fill(std::string_view pattern, MessageValue first = "", MessageValue second = "");

    std::string_view text() const { return {bytes_.data(), size_}; }

private:
    std::span<char> bytes_;
    size_t size_ = 0;
};

}  // namespace cw::story
