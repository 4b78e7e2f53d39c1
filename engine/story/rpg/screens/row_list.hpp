#pragma once

#include <algorithm>
#include <array>
#include <memory>
#include <span>

#include "engine/format/rpg_words.hpp"
#include "engine/story/rpg/screens/phrase.hpp"
#include "engine/text/option_list.hpp"

namespace cw::story {

// The rows of a menu, each of which stands for an id. How many there can be is known only from the cartridge.
class RowList {
public:
    struct Tag {
        uint16_t id;
        std::array<char, format::longest_rpg_value + 6> value;
    };

    // The spans are equally long, and may hold anything.
    void attach(std::span<MenuOption> rows, std::span<Tag> tags) {
        rows_ = rows;
        tags_ = tags;
    }

    void clear() { size_ = 0; }
    // For the value of the row that is added next.
    Phrase value() { return Phrase(tags_[size_].value); }

    template <class Id>
    void add(Id id, std::string_view text, std::string_view value = {}, bool enabled = true) {
        tags_[size_].id = static_cast<uint16_t>(id);
        std::construct_at(&rows_[size_++], MenuOption{text, enabled, value});
    }

    std::span<const MenuOption> rows() const { return rows_.first(size_); }
    uint16_t id(size_t row) const { return tags_[row].id; }

    std::optional<int> row_of(uint16_t id) const {
        const auto row = static_cast<size_t>(std::ranges::find(tags_.first(size_), id, &Tag::id) - tags_.begin());
        return row < size_ ? std::optional(static_cast<int>(row)) : std::nullopt;
    }

private:
    std::span<MenuOption> rows_;
    std::span<Tag> tags_;
    size_t size_ = 0;
};

}  // namespace cw::story
