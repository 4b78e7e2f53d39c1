#pragma once

#include "engine/menu/menu_rows.hpp"
#include "engine/story/screens/screen.hpp"

namespace cw::story {

// Each change holds at once, and is stored. It lists only what the game has a choice of.
class OptionsScreen final : public Screen {
public:
    void open(Screens& screens);

    void show(Screens& screens) override;
    void update(Screens& screens) override;
    const Menu* focus() const override { return &menu_; }

private:
    void change(Screens& screens, int step, bool wraps);

    static constexpr size_t most_rows = 5;

    Menu menu_;
    MenuRows<most_rows, 16> rows_;
    StaticVector<format::EngineWord, most_rows> subjects_;
    int cursor_ = 0;
    bool is_stored_ = false;
};

}  // namespace cw::story
