// The items of a project's game.toml, and how many of each the player has while its dialogue plays.
#pragma once

#include "engine/format/story.hpp"
#include "tool/project/catalogue.hpp"

namespace cw::tool::yarn {

class TalkItems {
public:
    void declare(std::string_view name, format::Item item);
    const Catalogue<ItemId>& names() const { return names_; }

    int count(ItemId item) const { return counts_[index_of(item)]; }
    // Takes the whole text of any command, and carries it out if it gives or takes one of these.
    void follow(std::string_view command);

private:
    Catalogue<ItemId> names_{"item", "declare it in game.toml, as in [items.potion]"};
    std::vector<format::Item> items_;
    std::vector<uint16_t> counts_;
};

}  // namespace cw::tool::yarn
