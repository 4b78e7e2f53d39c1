#include "engine/platform/desktop/sound.hpp"

#include "engine/platform/sound.hpp"

namespace cw::platform {
namespace {

SoundOutput* sounding = nullptr;

}  // namespace

void start_sound(SoundOutput& output) { sounding = &output; }
void stop_sound() { sounding = nullptr; }

// Nothing interrupts a desktop game.
SoundLock::SoundLock() = default;
SoundLock::~SoundLock() = default;

std::vector<desktop::StereoSample> desktop::next_sound_block() {
    std::vector<StereoSample> block(sound_block);
    if (sounding == nullptr) return block;
    sounding->fill(*sounding, 1);
    for (size_t index = 0; index < block.size(); ++index) {
        block[index] = {sounding->left.block(1)[index], sounding->right.block(1)[index]};
    }
    return block;
}

}  // namespace cw::platform
