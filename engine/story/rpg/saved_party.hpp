#pragma once

#include "engine/format/saved_party.hpp"
#include "engine/story/rpg/party.hpp"
#include "engine/story/saved_part.hpp"

namespace cw::story {

// The party as the values of a save, numbered as format/saved_party.hpp says.
class SavedParty final : public SavedPart {
public:
    void attach(const format::Rpg& tables, Inventory& inventory, Party& party);

    void reset() override;
    int32_t get(uint32_t index) const override;
    void set(uint32_t index, int32_t value) override;
    void finish_loading() override;

private:
    int32_t wearers_of(ItemId item) const;
    void set_wearers(ItemId item, int32_t places);
    void hand_out_new_equipment(HeroId id);

    const format::Rpg* tables_ = nullptr;
    Inventory* inventory_ = nullptr;
    Party* party_ = nullptr;

    // While loading.
    format::PartyState loaded_;
    bool was_empty_ = false;
    std::array<uint8_t, format::most_heroes> places_{};                               // by HeroId
    std::array<decltype(format::HeroState::equipment), format::most_heroes> worn_{};  // by place
    // By HeroId: whether the save knows the hero, and each item that they bring.
    std::array<bool, format::most_heroes> knows_hero_{};
    std::array<std::array<bool, format::all_slots.size()>, format::most_heroes> knows_equipment_{};
};

}  // namespace cw::story
