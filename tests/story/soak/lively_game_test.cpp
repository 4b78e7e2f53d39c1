#include "tests/story/soak/lively_game.hpp"

#include <gtest/gtest.h>

#include "tests/story/soak/random_player.hpp"
#include "tests/story/soak/soak.hpp"
#include "tests/support/paths.hpp"

namespace cw::test::soak {
namespace {

using tool::scenario::Failure;

class Visit {
public:
    Visit(const tool::BuiltGame& built, uint32_t seed)
        : random_(seed), emulator_(std::span(built.rom)), names_(names_in(emulator_, built)), game_(emulator_, names_) {
        switch_on();
    }

    // Gives whether the player has come to rest after it, which a lookout or an opening that ends the game may prevent.
    bool play_a_stretch() {
        if (random_.below(8) == 0) switch_on();
        RandomPlayer player(static_cast<RandomPlayer::Temper>(random_.below(5)), random_);
        for (int frame = random_.between(20, 300); frame > 0; --frame) run(player.buttons(state()));
        if (!come_to_rest()) return false;
        if (state().text_open || state().menu_open) throw Failure("the player is free under a text");
        if (!shows_the_player()) throw Failure("the player is free, and not to be seen");
        return true;
    }

private:
    const format::DebugBlock& state() const { return game_.state(); }

    void switch_on() {
        emulator_.power_cycle();
        if (!emulator_.finish_booting()) throw Failure(emulator_.fault().value_or("the game does not start"));
        game_.read_state();
    }

    void run(uint16_t buttons, bool draws = false) {
        constexpr int longest_cutscene = 60 * 60;
        emulator_.draws = draws;
        game_.run_frame(buttons);
        tool::scenario::require_health(emulator_);
        frames_ignored_ = game_.waits_for_player() ? 0 : frames_ignored_ + 1;
        if (frames_ignored_ > longest_cutscene) throw Failure("the game has stopped taking buttons");
    }

    bool come_to_rest() {
        constexpr int frames_for_the_camera = 40;
        constexpr int most_frames = 2000;
        RandomPlayer leaver(RandomPlayer::Temper::leaver, random_);
        int calm = 0;
        for (int frame = 0; calm < frames_for_the_camera && frame < most_frames; ++frame) {
            const uint16_t buttons =
                state().entering_name && frame % 8 == 0 ? bit_of(Button::start) : leaver.buttons(state());
            run(state().player_free ? 0 : buttons, calm + 3 >= frames_for_the_camera);
            calm = state().player_free ? calm + 1 : 0;
        }
        return calm == frames_for_the_camera;
    }

    // Or someone may stand in front of them.
    bool shows_the_player() {
        const auto is_near = [&](const format::DebugActor& actor) {
            return actor.present && steps_between(actor.cell, state().player.cell) <= 1;
        };
        const auto is_of_a_chest = [](tool::Rgba pixel) { return pixel.green >> 3 == 5 && pixel.blue >> 3 == 16; };
        return std::ranges::any_of(std::span(state().actors).first(game_.level().actors.size()), is_near) ||
               std::ranges::any_of(emulator_.picture().pixels, is_of_a_chest);
    }

    Random random_;
    tool::Emulator emulator_;
    tool::scenario::StoryNames names_;
    tool::scenario::Playthrough game_;
    int frames_ignored_ = 0;
};

// `./dev soak` runs this with 200.
TEST(Soak, RandomGamesLeaveThePlayerFreeAndInSight) {
    constexpr int stretches = 20;
    const int games = number_in("CARTWRIGHT_SOAK_GAMES", 12);
    const int first = (number_in("CARTWRIGHT_SOAK_SEED", 1) - 1) * games;
    int rests = 0;
    for (int seed = first; seed < first + games; ++seed) {
        const StoryProject project;
        const LivelyGame lively(project, seed);
        try {
            Visit visit(project.build(), seed);
            for (int stretch = 0; stretch < stretches; ++stretch) rests += visit.play_a_stretch() ? 1 : 0;
        } catch (const Failure& failure) {
            const std::filesystem::path kept = output_dir() / fmt::format("soak.failure.{}", seed);
            std::filesystem::remove_all(kept);
            std::filesystem::copy(project.folder.path(), kept, std::filesystem::copy_options::recursive);
            ADD_FAILURE() << failure.what() << ", in " << kept.string();
        }
    }
    EXPECT_GE(rests, games * stretches * 3 / 4);
}

}  // namespace
}  // namespace cw::test::soak
