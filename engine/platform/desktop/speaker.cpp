#include "engine/platform/desktop/speaker.hpp"

#include <SDL2/SDL.h>

#include <algorithm>
#include <cstdio>

#include "engine/platform/desktop/screen.hpp"
#include "engine/platform/desktop/shared_library.hpp"

namespace cw::platform::desktop {
namespace {

struct SdlAudio {
    SharedLibrary library{"libSDL2-2.0.so.0", "libsdl2-2.0-0"};
    // NOLINTBEGIN(readability-identifier-naming)
    CW_IMPORT(SDL_CloseAudioDevice);
    CW_IMPORT(SDL_GetError);
    CW_IMPORT(SDL_GetQueuedAudioSize);
    CW_IMPORT(SDL_InitSubSystem);
    CW_IMPORT(SDL_OpenAudioDevice);
    CW_IMPORT(SDL_PauseAudioDevice);
    CW_IMPORT(SDL_QueueAudio);
    // NOLINTEND(readability-identifier-naming)
};

const SdlAudio& sdl_audio() {
    static const SdlAudio functions;
    return functions;
}

// Three times the mixer's rate, so that each of its samples is held, as the console holds it.
constexpr int device_frame = 792;
constexpr int device_rate = static_cast<int>(int64_t{device_frame} * cycles_per_second / cycles_per_frame);
constexpr int frames_of_delay = 3;

}  // namespace

Speaker::~Speaker() {
    if (device_ != 0) sdl_audio().SDL_CloseAudioDevice(device_);
}

void Speaker::open() {
    was_opened_ = true;
    const SDL_AudioSpec wanted{.freq = device_rate, .format = AUDIO_S8, .channels = 2, .samples = 512};
    if (sdl_audio().SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
        device_ = sdl_audio().SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    }
    if (device_ == 0) {
        std::fprintf(stderr, "the game plays without sound: %s\n", sdl_audio().SDL_GetError());
    } else {
        sdl_audio().SDL_PauseAudioDevice(device_, 0);
    }
}

void Speaker::play(std::span<const StereoSample> frame) {
    if (!was_opened_ && std::ranges::count(frame, StereoSample{}) != std::ssize(frame)) open();
    if (device_ == 0 || frame.empty()) return;
    const auto queued = static_cast<int>(sdl_audio().SDL_GetQueuedAudioSize(device_) / sizeof(StereoSample));
    if (queued > 3 * frames_of_delay * device_frame) return;  // the game is being run fast

    // The device's clock is not the window's, so a frame is stretched by a sample or two to keep the delay.
    std::vector<StereoSample> samples(queued == 0 ? frames_of_delay * device_frame : 0, frame.front());
    const size_t count = device_frame + std::clamp(frames_of_delay - queued / device_frame, -2, 2);
    for (size_t index = 0; index < count; ++index) samples.push_back(frame[index * frame.size() / count]);
    sdl_audio().SDL_QueueAudio(device_, samples.data(), static_cast<uint32_t>(std::span(samples).size_bytes()));
}

}  // namespace cw::platform::desktop
