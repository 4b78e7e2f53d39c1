#pragma once

#include "engine/story/screens/screen.hpp"

namespace cw::story {

class Saving;

// The dark between one game and the next. It fades out, closes all other screens, and goes where it was sent.
class Passage final : public Screen {
public:
    enum class Goal : uint8_t {
        beginning,  // what switching on leads to: the title screen, or else the newest save, or else a new game
        new_game,
        game_that_was_read,  // by Saving::start_reading
        launch,              // the record that the tool has added to the ROM
    };

    void open(Screens& screens, Goal goal);

    void show(Screens& screens) override;
    void update(Screens& screens) override;

private:
    void replace_game(Saving& saving);
    void begin(Screens& screens);

    enum class Step : uint8_t { fading, cleared, reading, applying };

    Goal goal_ = Goal::beginning;
    Step step_ = Step::fading;
};

}  // namespace cw::story
