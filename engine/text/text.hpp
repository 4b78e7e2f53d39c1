#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <string_view>

#include "engine/core/geometry.hpp"
#include "engine/core/panic.hpp"
#include "engine/format/marked_text.hpp"

namespace cw {

using format::TextColour;

// Which part of a text lies at its position.
enum class Align : uint8_t { left, centre, right };

// A text in which each {} stands for a value, with the line of the game that wrote it.
struct TextPattern {
    constexpr TextPattern(std::string_view pattern, Caller at = {}) : text(pattern), caller(at) {}
    constexpr TextPattern(const char* pattern, Caller at = {}) : text(pattern), caller(at) {}

    std::string_view text;
    Caller caller;
};

// A component: a short text at a place on the screen, such as a score. It is drawn again only when it has changed.
class Text {
public:
    static constexpr size_t capacity = 41;  // bytes

    constexpr Text() = default;
    Text(Point position, TextPattern text, TextColour colour = TextColour::normal, Align align = Align::left)
        : position_(position), colour_(colour), align_(align) {
        set(text);
    }

    // set("Score {}", score). Values are whole numbers, Fixed or texts.
    template <class... Values>
    void set(TextPattern pattern, Values... values) {
        set_filled(pattern, {MessageValue(values)...});
    }
    void move_to(Point position) { change(position_, position); }
    void set_colour(TextColour colour) { change(colour_, colour); }

    [[nodiscard]] std::string_view text() const { return {bytes_.data(), size_}; }
    [[nodiscard]] Point position() const { return position_; }
    [[nodiscard]] TextColour colour() const { return colour_; }
    [[nodiscard]] Align align() const { return align_; }

private:
    friend class TextLayer;

    void set_filled(const TextPattern& pattern, std::initializer_list<MessageValue> values);

    template <class T>
    void change(T& field, T value) {
        if (field != value) ticket_ = 0;
        field = value;
    }

    uint32_t ticket_ = 0;  // from the layer that has drawn it as it is now
    Point position_;
    TextColour colour_ = TextColour::normal;
    Align align_ = Align::left;
    uint8_t size_ = 0;
    std::array<char, capacity> bytes_{};
};

}  // namespace cw
