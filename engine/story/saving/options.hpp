#pragma once

#include <array>
#include <cstdint>

#include "engine/format/saved_state.hpp"

namespace cw::story {

// The player's choices, as they lie in the save store's settings. All zeros are the defaults.
struct Options {
    enum class TextSpeed : uint8_t { normal, fast, instant, slow, count };
    static constexpr int full_volume = 10;

    format::SaveKey language{};  // of its code
    TextSpeed text_speed{};
    uint8_t music_quieter = 0;  // than full_volume
    uint8_t effects_quieter = 0;
    std::array<uint8_t, 21> unused{};
};

}  // namespace cw::story
