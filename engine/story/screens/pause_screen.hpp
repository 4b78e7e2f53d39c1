#pragma once

#include "engine/menu/menu_rows.hpp"
#include "engine/story/screens/screen.hpp"

namespace cw::story {

class PauseScreen final : public Screen {
public:
    void open(Screens& screens);

    void show(Screens& screens) override;
    void update(Screens& screens) override;
    const Menu* focus() const override { return &menu_; }

private:
    void pick(Screens& screens);

    static constexpr size_t most_own_rows = 5;

    Menu menu_;
    MenuRows<Screens::most_pause_rows + most_own_rows> rows_;
    StaticVector<format::EngineWord, most_own_rows> own_rows_;
    int cursor_ = 0;
    bool is_asking_ = false;  // whether to quit
};

}  // namespace cw::story
