#include "tool/import/aseprite/aseprite.hpp"

#include <algorithm>

#include "tool/import/aseprite/contents.hpp"

namespace cw::tool::aseprite {

namespace {

bool turns_round(const Tag& tag) {
    return tag.first < tag.last &&
           (tag.direction == Direction::ping_pong || tag.direction == Direction::ping_pong_reverse);
}

}  // namespace

size_t Tag::length() const {
    const size_t span = last - first;
    if (!turns_round(*this)) return (span + 1) * std::max(repeats, 1);
    return repeats == 0 ? 2 * span : repeats * span + 1;
}

std::vector<int> Tag::frames() const {
    const int span = last - first;
    const size_t period = turns_round(*this) ? 2 * span : span + 1;
    const bool backwards = direction == Direction::reverse || direction == Direction::ping_pong_reverse;
    std::vector<int> all(length());
    for (size_t step = 0; step < all.size(); ++step) {
        const int along = span - std::abs(span - static_cast<int>(step % period));
        all[step] = backwards ? last - along : first + along;
    }
    return all;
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
