// Items, money, shops and battles as the Director has them: the party, its screens, and the commands for scripts.
// Nothing here runs unless a script, the pause menu or a step into an area of random battles asks for it.
#pragma once

#include "engine/format/commands.hpp"
#include "engine/script/host.hpp"
#include "engine/story/rpg/saved_party.hpp"
#include "engine/story/rpg/screens/battle_screen.hpp"
#include "engine/story/rpg/screens/hero_screens.hpp"
#include "engine/story/rpg/screens/item_screen.hpp"
#include "engine/story/rpg/screens/shop_screen.hpp"

namespace cw::story {

class Adventure {
public:
    // Adds its rows to the pause menu. The spans are tables.most_rows long. The party starts with saved_part().reset().
    void attach(const format::Rpg& tables, Inventory& inventory, Screens& screens, std::span<MenuOption> rows,
                std::span<RowList::Tag> tags);

    Party& party() { return party_; }
    SavedPart& saved_part() { return saved_; }

    void open_shop(ShopId shop);
    void open_battle(BattleId battle);
    // It may open a battle.
    void step_in(EncountersId area);

    // True if the command has opened a screen.
    bool execute(format::Command command, const script::Arguments& arguments);
    script::Result call(format::Function function, const script::Arguments& arguments) const;

private:
    Party party_;
    SavedParty saved_;
    Desk desk_;
    ItemScreen items_;
    EquipmentScreen equipment_;
    PartyScreen members_;
    ShopScreen shop_;
    BattleScreen battle_;
};

}  // namespace cw::story
