#include <gmock/gmock.h>

#include <thread>

#include "engine/audio/audio.hpp"
#include "engine/platform/desktop/speaker.hpp"
#include "tests/tool/bake/audio/listener.hpp"
#include "tool/bake/audio/convert.hpp"

namespace cw::test {
namespace {

TEST(DesktopSound, AGameLearnsWhenItsSoundsHaveEnded) {
    const tool::SourceFile file("a.wav", SampledFile{[](double time, int) { return tone(400, time); }, 0.1}.bytes());
    const auto sound = tool::audio::convert({&file, false, {.loops = false}, true, true}).record;
    Audio audio;
    const auto frames_while = [&](auto holds) {
        int frames = 0;
        for (; holds() && frames < 100; ++frames) {
            platform::desktop::next_sound_block();
            audio.commit();
        }
        return frames;
    };
    audio.play_music(sound->music.get(), 0);
    EXPECT_EQ(frames_while([&] { return audio.music() != MusicId::none; }), 7);
    EXPECT_TRUE(audio.play(*sound->effect));
    EXPECT_EQ(frames_while([&] { return audio.is_playing(*sound->effect); }), 7);

    audio.play(*sound->effect);
    audio.commit();
    audio.stop(*sound->effect);
    EXPECT_FALSE(audio.is_playing(*sound->effect));
    audio.commit();
    EXPECT_THAT(platform::desktop::next_sound_block(), testing::Each(platform::desktop::StereoSample{}));
    platform::stop_sound();
}

// SDL's "disk" driver writes to a file what a device would play.
TEST(DesktopSound, TheSpeakerPlaysWhatItIsGiven) {
    const Scratch scratch;
    setenv("SDL_AUDIODRIVER", "disk", 1);
    setenv("SDL_DISKAUDIOFILE", (scratch / "played").c_str(), 1);
    platform::desktop::Speaker speaker;
    speaker.play(Heard(264));
    EXPECT_FALSE(exists(scratch / "played"));
    size_t found = std::string::npos;
    for (int frame = 0; frame < 600 && found == std::string::npos; ++frame) {
        speaker.play(Heard(264, {'L', 'R'}));
        std::this_thread::sleep_for(std::chrono::milliseconds(16));
        found = scratch.read("played").find("LRLRLRLR");
    }
    EXPECT_EQ(found % 2, 0);
}

}  // namespace
}  // namespace cw::test
