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

}  // namespace

size_t MessageValue::write(std::span<char> to) const {
    if (is_text_) return write_text(to, text_);
    std::array<char, 11> digits;
    return write_text(to, {digits.begin(), std::to_chars(digits.begin(), digits.end(), number_).ptr});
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
    std::string_view file = caller.file;
    file.remove_prefix(file.size() - std::min(file.size(), longest_path));

    MessageBuffer buffer;
    const size_t place = format_message(buffer, "{}:{}: ", {file, caller.line}).size();
    const size_t cause = format_message(std::span(buffer).subspan(place), message, values).size();
    platform::fail({buffer.data(), place + cause});
}

void log_with(const char* message, std::initializer_list<MessageValue> values) {
    MessageBuffer buffer;
    platform::log(format_message(buffer, message, values));
}

}  // namespace cw
