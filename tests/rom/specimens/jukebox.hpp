#pragma once

#include "engine/audio/audio.hpp"
#include "engine/input/buttons.hpp"

namespace cw::test {

inline constexpr int jukebox_fade_frames = 30;

// A plays the first sound as music, and START the last; B fades out. The pad plays sounds 1 to 4 as effects, and
// SELECT sound 5. R halves both volumes.
inline void obey_jukebox(uint16_t buttons, const format::Cartridge& game, Audio& audio) {
    const auto is_down = [&](Button button) { return (buttons & bit_of(button)) != 0; };
    if (is_down(Button::a)) audio.play_music(game.sounds[0].music.get(), 0);
    if (is_down(Button::start)) audio.play_music(game.sounds[game.sounds.size() - 1].music.get(), jukebox_fade_frames);
    if (is_down(Button::b)) audio.stop_music(jukebox_fade_frames);
    for (size_t sound = 1;
         const Button button : {Button::right, Button::left, Button::up, Button::down, Button::select}) {
        if (is_down(button)) audio.play(*game.sounds[sound].effect);
        ++sound;
    }
    if (is_down(Button::r)) {
        audio.set_music_volume(0.5);
        audio.set_effect_volume(0.5);
    }
}

}  // namespace cw::test
