#include <algorithm>

#include "tool/import/audio/tracker.hpp"

namespace cw::tool::audio {

Waveform render_module(std::string_view bytes, Repeat repeat) {
    constexpr size_t rate = 48'000;
    // The loop starts this long after the jump's target, so that it has the notes that ring on over the jump.
    constexpr size_t ringing = 2 * rate;
    constexpr size_t blend = rate / 50;

    Tracker tracker(bytes, rate, XMP_INTERP_SPLINE);
    Waveform sound{rate, {{}, {}}};
    std::vector<size_t> tick_starts;
    while (tracker.play_tick(repeat == Repeat::once ? 1 : 2)) {
        tick_starts.push_back(sound.size());
        const std::span<const int16_t> both = tracker.sound();
        for (size_t at = 0; at < both.size(); ++at) sound.sides[at % 2].push_back(both[at] / Tracker::full_scale);
        if (tracker.loop() && sound.size() - tick_starts[tracker.loop()->end] >= ringing) break;
    }
    if (tracker.loop() && tracker.loop()->end < tick_starts.size()) {
        const size_t overlap = sound.size() - tick_starts[tracker.loop()->end];
        sound.loop_start = std::min(tick_starts[tracker.loop()->start] + overlap, sound.size() - 1);
        // A held note has another phase each time round.
        const size_t count = std::min(blend, overlap);
        for (Samples& side : sound.sides) {
            for (size_t back = 1; back <= count; ++back) {
                float& last = side[side.size() - back];
                last += (side[*sound.loop_start - back] - last) * static_cast<float>(count - back) /
                        static_cast<float>(count);
            }
        }
    }
    if (sound.sides[0] == sound.sides[1]) sound.sides.pop_back();
    return sound;
}

}  // namespace cw::tool::audio
