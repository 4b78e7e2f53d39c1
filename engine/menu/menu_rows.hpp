#pragma once

#include <array>
#include <span>
#include <string_view>

#include "engine/core/static_vector.hpp"
#include "engine/text/option_list.hpp"
#include "engine/text/text.hpp"

namespace cw {

// Room for texts that are put together at run time. Each stays where it is until clear().
template <size_t Bytes>
class TextStore {
public:
    // keep("{} gold", price). Values are whole numbers or texts.
    template <class... Values>
    std::string_view keep(TextPattern pattern, Values... values) {
        const std::string_view text =
            format_message(std::span(bytes_).subspan(used_), pattern.text, {MessageValue(values)...});
        used_ += text.size();
        if (used_ > Bytes) panic(pattern.caller, "these texts have room for {} bytes: give them more", Bytes);
        return text;
    }

    void clear() { used_ = 0; }

private:
    size_t used_ = 0;
    std::array<char, Bytes + 1> bytes_{};  // to reach the last is to have been cut off
};

// The rows of a menu, and room for their texts.
template <size_t Rows, size_t Bytes = 0>
class MenuRows : public TextStore<Bytes> {
public:
    void add(std::string_view text, std::string_view value = {}, bool enabled = true, Caller caller = {}) {
        rows_.push_back({text, enabled, value}, caller);
    }

    void clear() {
        rows_.clear();
        TextStore<Bytes>::clear();
    }

    [[nodiscard]] std::span<const MenuOption> rows() const { return rows_; }

private:
    StaticVector<MenuOption, Rows> rows_;
};

}  // namespace cw
