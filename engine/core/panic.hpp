#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string_view>
#include <type_traits>

#include "engine/core/fixed.hpp"

namespace cw {

// A place in the game's source. As a last parameter, `Caller caller = {}`, it is the line that made the call.
struct Caller {
    constexpr Caller(const char* in_file = __builtin_FILE(), int at_line = __builtin_LINE())
        : file(in_file), line(at_line) {}

    const char* file;
    int line;
};

// For a fault that no line of the game's C++ has caused. The message then begins with no place.
inline constexpr Caller no_caller{nullptr, 0};

// What can stand for a `{}` in a message: a whole number, an id, a Fixed or a text.
class MessageValue {
public:
    template <class T>
        requires std::is_integral_v<T> || std::is_enum_v<T>
    constexpr MessageValue(T number) : number_(halves_of(static_cast<int64_t>(number))), kind_(Kind::whole) {}
    constexpr MessageValue(Fixed number) : number_(halves_of(number.raw())), kind_(Kind::fixed) {}
    constexpr MessageValue(std::string_view text) : text_(text), kind_(Kind::text) {}
    constexpr MessageValue(const char* text) : MessageValue(std::string_view(text)) {}

    // Writes as much as fits, and returns how much that was.
    size_t write(std::span<char> to) const;

private:
    enum class Kind : uint8_t { whole, fixed, text };

    // An int64_t would align this class to 8 bytes, and GCC would then copy it with memcpy.
    struct Halves {
        int32_t low;
        int32_t high;
    };
    static constexpr Halves halves_of(int64_t number) {
        return {static_cast<int32_t>(number), static_cast<int32_t>(number >> 32)};
    }

    union {
        Halves number_;
        std::string_view text_;
    };
    Kind kind_;
};

// Fills each `{}` with the next value. The result lies in `buffer`, and ends where that does.
std::string_view format_message(std::span<char> buffer, std::string_view message,
                                std::initializer_list<MessageValue> values);

[[noreturn]] void panic_with(Caller caller, const char* message, std::initializer_list<MessageValue> values);
void log_with(const char* message, std::initializer_list<MessageValue> values);

// Stops the game: an error screen and the emulator's log on the GBA, abort() on the desktop.
// A message about a limit names the limit, its value and how to raise it.
template <class... Values>
[[noreturn, gnu::cold, gnu::noinline]] void panic(Caller caller, const char* message, Values... values) {
    panic_with(caller, message, {MessageValue(values)...});
}

// Writes a line to the emulator's log, or to standard error on the desktop.
template <class... Values>
[[gnu::cold, gnu::noinline]] void log(const char* message, Values... values) {
    log_with(message, {MessageValue(values)...});
}

}  // namespace cw
