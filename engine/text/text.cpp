#include "engine/text/text.hpp"

#include <algorithm>

namespace cw {

void Text::set_filled(const TextPattern& pattern, std::initializer_list<MessageValue> values) {
    std::array<char, capacity + 1> buffer;
    const std::string_view filled = values.size() == 0 ? pattern.text : format_message(buffer, pattern.text, values);
    if (filled.size() > capacity) {
        panic(pattern.caller, "a Text holds {} bytes: use several, or print on the Panel", capacity);
    }
    if (std::ranges::equal(filled, text())) return;
    std::ranges::copy(filled, bytes_.begin());
    size_ = static_cast<uint8_t>(filled.size());
    ticket_ = 0;
}

}  // namespace cw
