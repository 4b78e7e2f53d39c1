#include "tool/bake/audio/score.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <unordered_map>

#include "engine/platform/mixing.hpp"
#include "tool/bake/audio/instruments.hpp"

namespace cw::tool::audio {
namespace {

using format::Change;
using format::Score;

struct ScoreTick {
    int64_t group = 0;  // when it happens
    uint32_t voices = 0;
    std::vector<uint64_t> changes;  // as their bits
    bool starts_loop = false;
};

// What takes a voice from how it is to how it should be, if anything is needed. A small change is a glide.
std::optional<Change> change_between(Change& now, Change wanted, bool is_certain) {
    if (wanted.step == 0) wanted.step = std::max(now.step, 1U);
    const bool is_silent = wanted.left == 0 && wanted.right == 0;
    if (is_certain && wanted.wave_or_bend == Change::same_wave) {
        const double growth = static_cast<double>(wanted.step) / now.step - 1;
        const int jump = std::max(std::abs(wanted.left - now.left), std::abs(wanted.right - now.right));
        if (std::abs(growth) < 0.05 && jump <= 8) {
            // Never above what is wanted, which the samples have room for.
            const auto bend = static_cast<int16_t>(std::floor(growth * (1 << Change::bend_bits)));
            const Change glide{0, is_silent ? int16_t{0} : bend, static_cast<uint8_t>(wanted.left - now.left),
                               static_cast<uint8_t>(wanted.right - now.right)};
            if (jump == 0 && glide.bent(now.step) == now.step) return std::nullopt;
            now = {std::max(glide.bent(now.step), 1U), Change::same_wave, wanted.left, wanted.right};
            return glide;
        }
    }
    return now = wanted;
}

int64_t group_at(double seconds) { return std::llround(seconds * platform::sound_rate / platform::sound_group); }

// The last has no changes, and is where the score ends.
std::vector<ScoreTick> list_changes(const Performance& performance, Instruments& instruments) {
    std::vector<ScoreTick> ticks;
    std::vector<Change> voices(performance.ticks.front().channels.size());
    double seconds = 0;
    const auto add_tick = [&](const Tick& tick, bool starts_loop, auto adjust) {
        ScoreTick result{.group = group_at(seconds), .starts_loop = starts_loop};
        for (size_t voice = 0; voice < voices.size(); ++voice) {
            const Change wanted = instruments.setting_for(adjust(tick.channels[voice]));
            // The loop's first tick is reached in two ways, so it cannot count on how a voice was.
            const auto change = change_between(voices[voice], wanted, !starts_loop && !ticks.empty());
            if (!change) continue;
            result.voices |= 1U << voice;
            result.changes.push_back(std::bit_cast<uint64_t>(*change));
        }
        if (result.voices != 0) ticks.push_back(std::move(result));
        seconds += tick.seconds;
    };
    for (size_t index = 0; index < performance.ticks.size(); ++index) {
        add_tick(performance.ticks[index], index == performance.loop_tick, std::identity());
    }
    if (!performance.loop_tick) {
        for (const float share : {0.75F, 0.5F, 0.25F, 0.F}) {
            add_tick(performance.ticks.back(), false, [&](const Note& note) {
                return Note{note.sample, Note::goes_on, note.rate, note.left * share, note.right * share};
            });
        }
    }
    ticks.push_back({.group = std::max(group_at(seconds), ticks.back().group + 1)});
    return ticks;
}

// The commonest come first, and get the short numbers.
std::vector<uint64_t> distinct_changes(std::span<const ScoreTick> ticks) {
    std::unordered_map<uint64_t, int> counts;
    for (const ScoreTick& tick : ticks) {
        for (const uint64_t change : tick.changes) ++counts[change];
    }
    std::vector<uint64_t> changes;
    changes.reserve(counts.size());
    for (const auto& [change, count] : counts) changes.push_back(change);
    std::ranges::sort(changes, {}, [&](uint64_t change) { return std::pair(-counts[change], change); });
    return changes;
}

void write_ticks(std::span<const ScoreTick> ticks, std::span<const uint64_t> changes, Score& score,
                 RecordWriter& writer) {
    std::unordered_map<uint64_t, uint32_t> numbers;
    for (const uint64_t change : changes) numbers.emplace(change, numbers.size());
    std::vector<uint8_t> bytes;
    const auto put = [&](auto... values) { (bytes.push_back(static_cast<uint8_t>(values)), ...); };
    std::optional<size_t> loop;
    for (size_t index = 0; index + 1 < ticks.size(); ++index) {
        const ScoreTick& tick = ticks[index];
        if (tick.starts_loop) loop = bytes.size();
        put(tick.voices, tick.voices >> 8);
        for (const uint64_t change : tick.changes) {
            const uint32_t number = numbers[change];
            if (number < Score::short_changes) {
                put(number);
            } else {
                put(Score::short_changes + (number - Score::short_changes) / 256, number - Score::short_changes);
            }
        }
        int64_t wait = ticks[index + 1].group - tick.group;
        for (; wait > UINT8_MAX; wait -= UINT8_MAX) put(UINT8_MAX, 0, 0);
        put(wait);
    }
    put(Score::end_of_ticks, Score::end_of_ticks >> 8);
    const uint8_t* first = writer.add_copy(bytes).data();
    score.ticks.point_at(first);
    if (loop) score.loop.point_at(first + *loop);
}

}  // namespace

std::optional<WrittenScore> write_score(const Performance& performance, double volume, RecordWriter& writer) {
    Instruments instruments(performance, volume);
    const std::vector<ScoreTick> ticks = list_changes(performance, instruments);
    const std::vector<uint64_t> changes = distinct_changes(ticks);
    if (changes.size() > Score::most_changes || instruments.wave_count() > Instruments::most_waves) return std::nullopt;

    auto& score = writer.add<Score>();
    score.voices = static_cast<uint32_t>(performance.ticks.front().channels.size());
    std::ranges::transform(changes, writer.fill(score.changes, changes.size()).begin(),
                           std::bit_cast<Change, uint64_t>);
    write_ticks(ticks, changes, score, writer);
    return WrittenScore{&score, instruments.write(score, writer)};
}

}  // namespace cw::tool::audio
