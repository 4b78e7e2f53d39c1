#include "tool/import/aseprite/aseprite.hpp"

#include <algorithm>

#include "tool/import/aseprite/contents.hpp"

namespace cw::tool::aseprite {

std::vector<int> Tag::round() const {
    std::vector<int> frames;
    for (int frame = first; frame <= last; ++frame) frames.push_back(frame);
    if (direction == Direction::reverse || direction == Direction::ping_pong_reverse) std::ranges::reverse(frames);
    if (direction == Direction::ping_pong || direction == Direction::ping_pong_reverse) {
        for (int back = last - first - 1; back > 0; --back) frames.push_back(frames[back]);
    }
    return frames;
}

bool is_aseprite(const SourceFile& file) {
    const std::span<const uint8_t> bytes = file.bytes();
    return bytes.size() >= 6 && (bytes[4] | bytes[5] << 8) == file_magic;
}

std::optional<Sprite> read_sprite(const SourceFile& file, Diagnostics& diagnostics) {
    try {
        if (!is_aseprite(file)) throw Fault{"this is not an Aseprite file", "save it from Aseprite as .aseprite"};
        Contents contents = parse(std::as_bytes(file.bytes()));
        Sprite sprite{draw_frames(contents), std::move(contents.tags)};
        // Aseprite opens files whose tags reach past the last frame.
        for (Tag& tag : sprite.tags) {
            tag.last = std::min(tag.last, static_cast<int>(sprite.frames.size()) - 1);
            tag.first = std::min(tag.first, tag.last);
        }
        return sprite;
    } catch (const Fault& fault) {
        diagnostics.error(file.whole(), fault.message, fault.fix);
        return std::nullopt;
    }
}

}  // namespace cw::tool::aseprite
