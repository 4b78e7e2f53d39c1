#pragma once

#include "engine/story/rpg/screens/list_screen.hpp"

namespace cw::story {

class ShopScreen final : public ListScreen {
public:
    void set_shop(ShopId shop) { shop_ = &tables()[shop]; }
    void show(Screens& screens) override;

private:
    void offer(size_t candidate) override;
    void lay_out() override;
    void show_beside(uint16_t id) override;
    void look_at(uint16_t id) override;
    void pick(uint16_t id) override;
    void refuse(uint16_t id) override;
    void change(int by) override;
    void back() override;

    void ask_for_ware(ItemId selected);
    // At the price that it is bought or sold for.
    format::Ware ware_of(ItemId item) const;
    int most(format::Ware ware) const;

    const format::Shop* shop_ = nullptr;
    bool is_selling_ = false;
    bool has_just_traded_ = false;
    ItemId item_{};
    int amount_ = 0;
    std::array<char, format::longest_rpg_name + 16> amount_bytes_{};
};

}  // namespace cw::story
