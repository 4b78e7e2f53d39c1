#include "engine/core/panic.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "engine/platform/platform.hpp"

namespace cw {
namespace {

using MessageBuffer = std::array<char, 255>;  // as much as one line of mGBA's log takes

size_t write_text(std::span<char> to, std::string_view text) {
    const size_t count = std::min(to.size(), text.size());
    std::copy_n(text.begin(), count, to.begin());
    return count;
}

[[gnu::noinline]] char* write_wide(char* to, char* end, uint32_t low, int32_t high) {
    return std::to_chars(to, end, int64_t{high} << 32 | low).ptr;
}

// With the fewest decimals that stand for this Fixed and no other, so that 0.1 is not 0.1001.
[[gnu::noinline]] char* write_fixed(char* to, char* end, int32_t raw) {
    if (raw < 0) *to++ = '-';
    const uint32_t size = raw < 0 ? -static_cast<uint32_t>(raw) : raw;
    to = std::to_chars(to, end, size / Fixed::one).ptr;
    const uint32_t part = size % Fixed::one;
    if (part == 0) return to;
    for (uint32_t scale = 10;; scale *= 10) {
        const uint32_t decimals = (part * scale + Fixed::one / 2) / Fixed::one;
        if ((decimals * Fixed::one + scale / 2) / scale != part) continue;
        char* const last = std::to_chars(to, end, scale + decimals).ptr;
        *to = '.';  // over the 1 that kept the zeros after it
        return last;
    }
}

}  // namespace

size_t MessageValue::write(std::span<char> to) const {
    if (kind_ == Kind::text) return write_text(to, text_);
    std::array<char, 20> digits;
    const auto [low, high] = number_;
    const char* const end = kind_ == Kind::fixed ? write_fixed(digits.begin(), digits.end(), low)
                            : high == low >> 31  ? std::to_chars(digits.begin(), digits.end(), low).ptr
                                                 : write_wide(digits.begin(), digits.end(), low, high);
    return write_text(to, {digits.begin(), end});
}

std::string_view format_message(std::span<char> buffer, std::string_view message,
                                std::initializer_list<MessageValue> values) {
    const MessageValue* next = values.begin();
    size_t length = 0;
    while (!message.empty() && length < buffer.size()) {
        if (message.size() >= 2 && message[0] == '{' && message[1] == '}' && next != values.end()) {
            length += (next++)->write(buffer.subspan(length));
            message.remove_prefix(2);
        } else {
            buffer[length++] = message.front();
            message.remove_prefix(1);
        }
    }
    return {buffer.data(), length};
}

void panic_with(Caller caller, const char* message, std::initializer_list<MessageValue> values) {
    constexpr size_t longest_path = 60;  // a build folder's long path must not crowd out the cause
    MessageBuffer buffer;
    size_t place = 0;
    if (caller.file != nullptr) {
        std::string_view file = caller.file;
        file.remove_prefix(file.size() - std::min(file.size(), longest_path));
        place = format_message(buffer, "{}:{}: ", {file, caller.line}).size();
    }
    const size_t cause = format_message(std::span(buffer).subspan(place), message, values).size();
    platform::fail({buffer.data(), place + cause});
}

void log_with(const char* message, std::initializer_list<MessageValue> values) {
    MessageBuffer buffer;
    platform::log(format_message(buffer, message, values));
}

}  // namespace cw
