#include "engine/story/rpg/screens/phrase.hpp"

namespace cw::story {

Phrase& Phrase::operator<<(MessageValue value) {
    size_ += value.write(bytes_.subspan(size_));
    if (size_ == bytes_.size()) panic({}, "a text has outgrown its {} bytes: {}", size_, text());
    return *this;
}

Phrase& Phrase::operator<<(format::TextColour colour) {
    const char mark[] = {static_cast<char>(format::TextMark::colour), static_cast<char>(colour)};
    return *this << std::string_view(mark, sizeof(mark));
}

Phrase& Phrase::fill(std::string_view pattern, MessageValue first, MessageValue second) {
    const char* start = pattern.data();
    const char* const end = start + pattern.size();
    for (const char* at = start; end - at >= 3; ++at) {
        if (at[0] != '{' || at[2] != '}') continue;
        *this << std::string_view(start, at) << (at[1] == '0' ? first : second);
        start = at + 3;
    }
    return *this << std::string_view(start, end);
}

}  // namespace cw::story
