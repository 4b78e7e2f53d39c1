#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tool/support/diagnostics.hpp"
#include "tool/support/image.hpp"

namespace cw::tool::aseprite {

struct Frame {
    Image image;  // all visible layers, as Aseprite exports them; a pixel with alpha 0 is all zeros
    int milliseconds = 0;
};

enum class Direction { forward, reverse, ping_pong, ping_pong_reverse };

// A named run of frames.
struct Tag {
    std::string name;
    int first = 0;  // indexes into Sprite::frames
    int last = 0;
    Direction direction = Direction::forward;
    int repeats = 0;  // 0 for without end; each way of a ping-pong counts as one

    // The frames in the order that they are shown: all its repeats, or one round of an endless tag.
    // A ping-pong shows the frame where it turns once.
    std::vector<int> frames() const;
    size_t length() const;
};

struct Sprite {
    std::vector<Frame> frames;  // at least one, and all of one size
    std::vector<Tag> tags;
};

bool is_aseprite(const SourceFile& file);

// Gives nothing after reporting a fault.
std::optional<Sprite> read_sprite(const SourceFile& file, Diagnostics& diagnostics);

}  // namespace cw::tool::aseprite
