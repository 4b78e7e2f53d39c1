#include "tests/story/soak/random_player.hpp"

#include "tool/play/scenario/route.hpp"

namespace cw::test::soak {
namespace {

constexpr int most_frames_to_get_free = 10 * 60 * 60;  // a boss may be in the way

bool has_way_out(const tool::scenario::Playthrough& game) {
    using Kind = format::Zone::Kind;
    const story::Ground ground = game.ground();
    const auto leads_out = [&](Cell cell, Direction facing) {
        return ground.zone_at(cell, facing, Kind::warp) != nullptr ||
               ground.zone_at(cell, facing, Kind::edge) != nullptr;
    };
    return tool::scenario::shortest_route(ground, game.state().player.cell, {leads_out, true, true},
                                          {.passes_triggers = true})
        .has_value();
}

}  // namespace

uint16_t RandomPlayer::buttons(const format::DebugBlock& state) {
    if (frames_left_ == 0) choose(state);
    // All but these two let go between two presses.
    return --frames_left_ > 0 || temper_ == Temper::masher || temper_ == Temper::drummer ? held_ : 0;
}

void RandomPlayer::choose(const format::DebugBlock& state) {
    using enum Button;
    const auto any_of = [&](std::initializer_list<Button> choices) {
        return bit_of(choices.begin()[random_.below(static_cast<int>(choices.size()))]);
    };
    const bool likes_menus = temper_ == Temper::fiddler || temper_ == Temper::saver;
    const bool is_in_party_screen = state.rpg.prompt >= format::Prompt::item && state.rpg.battle == 0;
    frames_left_ = random_.between(2, 3);
    if (temper_ == Temper::masher) {
        held_ = random_.next() & random_.next() & 0x3FF;
        frames_left_ = random_.between(1, 6);
    } else if (temper_ == Temper::drummer) {
        held_ = state.player_free ? any_of({start, start, a, up, down, left, right})
                                  : any_of({a, a, a, b, up, up, down, down, down, right, select, select});
        frames_left_ = 1;
    } else if (state.player_free && (temper_ == Temper::leaver || random_.below(4) < (likes_menus ? 1 : 3))) {
        held_ = any_of({up, down, left, right}) | (random_.below(2) == 0 ? bit_of(b) : 0);
        frames_left_ = random_.between(2, 40);
    } else if (state.player_free) {
        held_ = likes_menus ? any_of({a, select, start, start, start}) : bit_of(a);
    } else if (temper_ == Temper::fiddler) {
        held_ = any_of({a, a, a, b, b, up, down, down, down, left, right, l, r});
    } else if (is_in_party_screen) {
        held_ = bit_of(b);
    } else if (temper_ == Temper::saver) {
        held_ = any_of({a, a, a, a, b, up, up, down, down, down, down, right});
    } else {
        held_ = temper_ == Temper::wanderer ? any_of({a, a, a, a, a, a, b, up, down})
                                            : any_of({a, a, a, b, b, b, up, down});
    }
}

void require_freedom(Handheld& handheld, Random& random) {
    RandomPlayer player(RandomPlayer::Temper::leaver, random);
    const format::DebugBlock& state = handheld.state();
    bool has_stepped = false;
    for (int frame = 0; !has_stepped || !state.player_free; ++frame) {
        if (frame == most_frames_to_get_free) throw tool::scenario::Failure("the player cannot get to take a step");
        const std::optional<Cell> stood = state.player_free ? std::optional(state.player.cell) : std::nullopt;
        handheld.run_frame(player.buttons(state));
        has_stepped = has_stepped || (stood && stood != state.player.cell);
    }
    if (!has_way_out(handheld.game())) throw tool::scenario::Failure("the player has no way off the map");
}

}  // namespace cw::test::soak
