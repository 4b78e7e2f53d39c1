#pragma once

#include "engine/menu/menu_rows.hpp"
#include "engine/story/screens/screen.hpp"

namespace cw::story {

// Over the game's picture, or else its title over the first map.
class TitleScreen final : public Screen {
public:
    // The screen is dark, and no game is under way.
    void open(Screens& screens);

    void show(Screens& screens) override;
    void update(Screens& screens) override;
    const Menu* focus() const override { return is_lit_ ? &menu_ : nullptr; }

private:
    TextBox title_;
    Menu menu_;
    MenuRows<3> rows_;
    std::optional<int> cursor_;
    bool is_lit_ = false;
};

}  // namespace cw::story
