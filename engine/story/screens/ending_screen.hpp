#pragma once

#include "engine/story/screens/screen.hpp"

namespace cw::story {

// The credits, "The End", and then the game's beginning.
class EndingScreen final : public Screen {
public:
    void open(Screens& screens);

    void show(Screens& screens) override;
    void update(Screens& screens) override;
    const Menu* focus() const override { return step_ == Step::credits || step_ == Step::over ? &menu_ : nullptr; }

private:
    enum class Step : uint8_t { start, leaving, arriving, credits, lingering, over };

    void show_the_end(Screens& screens);

    Step step_ = Step::start;
    int ticks_left_ = 0;
    Menu menu_;
};

}  // namespace cw::story
