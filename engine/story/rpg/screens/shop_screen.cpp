#include "engine/story/rpg/screens/shop_screen.hpp"

#include <utility>

namespace cw::story {
namespace {

constexpr std::array shop_rows{RpgWord::buy, RpgWord::sell, RpgWord::leave};
constexpr int most_at_once = 99;

}  // namespace

void ShopScreen::show(Screens& /*screens*/) { ask(Prompt::shop, shop_rows.size()); }

format::Ware ShopScreen::ware_of(ItemId item) const {
    return is_selling_ ? format::Ware{item, tables()[item].resale}
                       : *std::ranges::find(shop_->wares, item, &format::Ware::item);
}

int ShopScreen::most(format::Ware ware) const {
    return std::min(is_selling_ ? party().most_to_sell(ware.item) : party().most_to_buy(ware), most_at_once);
}

void ShopScreen::ask_for_ware(ItemId selected) {
    ask(is_selling_ ? Prompt::sell : Prompt::buy, is_selling_ ? tables().goods.size() : shop_->wares.size(), selected);
}

void ShopScreen::offer(size_t candidate) {
    RowList& list = desk().list;
    if (prompt() == Prompt::shop) {
        const RpgWord row = shop_rows[candidate];
        if (row == RpgWord::leave || (row == RpgWord::buy ? !shop_->wares.empty() : shop_->buys)) offer_word(row);
    } else if (prompt() == Prompt::amount) {
        Phrase text(amount_bytes_);
        text << desk().name(item_) << "  " << TextColour::yellow << "< " << amount_ << " >";
        list.add(amount_, text.text(), desk().price(list.value(), amount_ * ware_of(item_).price));
    } else {
        const format::Ware ware = is_selling_ ? ware_of(static_cast<ItemId>(candidate)) : shop_->wares[candidate];
        if (is_selling_ && (ware.price == 0 || !party().has_spare(ware.item))) return;
        list.add(ware.item, desk().name(ware.item), desk().price(list.value(), ware.price), most(ware) > 0);
    }
}

void ShopScreen::lay_out() {
    open_usual_list();
    if (desk().list.rows().empty()) has_just_traded_ = false;
}

void ShopScreen::show_beside(uint16_t id) {
    if (prompt() == Prompt::shop || id == no_row) return desk().show_purse();
    desk().show_purse(prompt() == Prompt::amount ? item_ : static_cast<ItemId>(id));
}

void ShopScreen::look_at(uint16_t id) {
    if (prompt() == Prompt::amount) return desk().say(desk().word(RpgWord::how_many));
    if (prompt() == Prompt::shop) {
        const bool has_own = shop_->greeting != format::no_word;
        return desk().say(has_own ? desk().word(shop_->greeting) : desk().word(RpgWord::greeting));
    }
    if (std::exchange(has_just_traded_, false)) return desk().say(desk().word(RpgWord::thanks));
    desk().describe(static_cast<ItemId>(id));
}

void ShopScreen::pick(uint16_t id) {
    if (prompt() == Prompt::shop) {
        if (static_cast<RpgWord>(id) == RpgWord::leave) return close();
        is_selling_ = static_cast<RpgWord>(id) == RpgWord::sell;
        return ask_for_ware(format::no_item);
    }
    if (prompt() != Prompt::amount) {
        item_ = static_cast<ItemId>(id);
        amount_ = 1;
        return ask(Prompt::amount, 1);
    }
    if (is_selling_) {
        party().sell(item_, amount_);
    } else {
        party().buy(ware_of(item_), amount_);
    }
    desk().play(RpgSound::trade);
    has_just_traded_ = true;
    ask_for_ware(item_);
}

void ShopScreen::refuse(uint16_t id) {
    const bool has_room = party().inventory().room_for(static_cast<ItemId>(id)) > 0;
    desk().say(desk().word(is_selling_ ? RpgWord::purse_full : has_room ? RpgWord::too_dear : RpgWord::no_room));
}

// The amount goes round, so that one press left is as many as can be had.
void ShopScreen::change(int by) {
    if (prompt() != Prompt::amount) return;
    const int limit = most(ware_of(item_));
    amount_ = (amount_ - 1 + by + limit) % limit + 1;
    desk().list.clear();
    offer(0);
    desk().menu.redraw();
}

void ShopScreen::back() {
    if (prompt() == Prompt::shop) return close();
    if (prompt() == Prompt::amount) return ask_for_ware(item_);
    ask(Prompt::shop, shop_rows.size(), is_selling_ ? RpgWord::sell : RpgWord::buy);
}

}  // namespace cw::story
