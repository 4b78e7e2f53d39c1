#pragma once

#include <cstdint>
#include <string_view>

namespace cw::tool::audio {

// The least size that a sound file's own headers call for, or 0 if they do not say. The libraries play what is left of
// a file that was cut short, and tell nobody.
uint64_t declared_size(std::string_view bytes);

}  // namespace cw::tool::audio
