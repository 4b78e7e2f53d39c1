// libxmp tells where each channel is in its sample, but not when a note starts. A note has started wherever the
// position is not the one that the last tick leads to.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "tool/import/audio/tracker.hpp"

namespace cw::tool::audio {
namespace {

constexpr int listening_rate = 16'000;

// What libxmp says of one channel at one tick.
struct Report {
    uint32_t period;
    uint32_t position;
    uint8_t instrument;
    uint8_t sample;
    uint8_t volume;
    uint8_t pan;
    bool row_has_note;
};

struct TickReport {
    double seconds;
    double seconds_mixed;  // libxmp rounds a tick down to whole samples
    bool starts_row;
    std::vector<Report> channels;
};

bool has_loop(const xmp_sample& sample) {
    return (sample.flg & XMP_SAMPLE_LOOP) != 0 && sample.lps >= 0 && sample.lps < sample.lpe &&
           sample.lpe <= sample.len;
}

ModuleSample straighten(const xmp_sample& sample) {
    if (sample.data == nullptr || sample.len <= 0) return {};
    Samples all(sample.len);
    for (size_t at = 0; at < all.size(); ++at) {
        all[at] = (sample.flg & XMP_SAMPLE_16BIT) != 0
                      ? static_cast<float>(reinterpret_cast<const int16_t*>(sample.data)[at]) / 32768
                      : static_cast<float>(static_cast<int8_t>(sample.data[at])) / 128;
    }
    if (!has_loop(sample)) return {all};
    const Samples loop(all.begin() + sample.lps, all.begin() + sample.lpe);
    const bool plays_all_first = (sample.flg & XMP_SAMPLE_LOOP_FULL) != 0 && sample.lpe < sample.len;
    if (!plays_all_first) all.resize(sample.lps);
    const size_t loop_start = all.size();
    all.insert(all.end(), loop.begin(), loop.end());
    if ((sample.flg & XMP_SAMPLE_LOOP_BIDIR) != 0) all.insert(all.end(), loop.rbegin(), loop.rend());
    return {all, loop_start};
}

// The other place in a straightened sample that a position of libxmp's may mean.
double twin_position(const xmp_sample& sample, const ModuleSample& straight, double position) {
    if (!straight.loop_start || position < sample.lps || position >= sample.lpe) return position;
    if ((sample.flg & XMP_SAMPLE_LOOP_BIDIR) != 0) return 2 * sample.lpe - 1 - position;
    return static_cast<double>(*straight.loop_start) + position - sample.lps;
}

double distance_in(const ModuleSample& sample, double a, double b) {
    const auto size = static_cast<double>(sample.samples.size());
    const auto loop_start = static_cast<double>(sample.loop_start.value_or(sample.samples.size()));
    if (!sample.loop_start || std::min(a, b) < loop_start) return std::abs(std::min(a, size) - std::min(b, size));
    return std::abs(std::remainder(a - b, size - loop_start));
}

struct Reading {
    std::vector<Tick> ticks;
    double error = 0;  // in positions, where notes went on
    size_t notes_heard = 0;
    size_t unexplained_starts = 0;
};

// `base_rate` is that of a sample at the Amiga period 428.
void read_channel(size_t channel, std::span<const TickReport> reports, const xmp_module& module,
                  std::span<const ModuleSample> samples, double base_rate, Reading& reading) {
    int playing = -1;
    double expected = 0;
    double slack = 0;
    for (size_t index = 0; index < reports.size(); ++index) {
        const Report& report = reports[index].channels[channel];
        Note& note = reading.ticks[index].channels.emplace_back();
        if (report.sample >= samples.size() || report.period == 0 ||
            report.position >= samples[report.sample].samples.size()) {
            playing = -1;
            continue;
        }
        const ModuleSample& sample = samples[report.sample];
        double position = report.position;
        const double twin = twin_position(module.xxs[report.sample], sample, position);
        const double error = std::min(distance_in(sample, position, expected), distance_in(sample, twin, expected));
        const bool is_struck = reports[index].starts_row && report.row_has_note && report.position == 0;
        if (report.sample != playing || is_struck || error > slack) {
            note.start = static_cast<int32_t>(report.position);
            if (report.position != 0 && !report.row_has_note && report.volume > 0) ++reading.unexplained_starts;
        } else {
            reading.error += error;
            if (error < distance_in(sample, position, expected)) position = twin;
        }
        playing = note.sample = report.sample;
        note.rate = static_cast<float>(base_rate * 428 * 4096 / report.period);
        note.left = static_cast<float>(report.volume * (256 - report.pan)) / (64 * 256);
        note.right = static_cast<float>(report.volume * report.pan) / (64 * 256);
        reading.notes_heard += note.is_heard() ? 1 : 0;
        const double advance = note.rate * reports[index].seconds_mixed;
        expected = position + advance;
        slack = 3 + 2.0 * note.rate / listening_rate + advance / 64;
    }
}

bool uses_filters(const xmp_module& module) {
    constexpr int set_cutoff = 0x84;  // libxmp's own number for Zxx
    for (const xmp_track* track : std::span(module.xxt, module.trk)) {
        if (track == nullptr) continue;
        const auto closes_filter = [](const xmp_event& event) { return event.fxt == set_cutoff && event.fxp < 0xFE; };
        if (std::ranges::any_of(std::span(&track->event[0], track->rows), closes_filter)) return true;
    }
    return std::ranges::any_of(std::span(module.xxi, module.ins), [](const xmp_instrument& instrument) {
        constexpr int filter_envelope = XMP_ENVELOPE_ON | XMP_ENVELOPE_FLT;
        if (instrument.nsm == 0) return false;
        const xmp_subinstrument& first = instrument.sub[0];
        return (instrument.fei.flg & filter_envelope) == filter_envelope || (first.ifc >= 0x80 && first.ifc < 0xFF) ||
               first.ifr > 0x80;
    });
}

bool lets_notes_ring_on(const xmp_module& module, size_t instrument) {
    return std::cmp_less(instrument, module.ins) && module.xxi[instrument].nsm > 0 &&
           module.xxi[instrument].sub[0].nna != XMP_INST_NNA_CUT;
}

std::string what_voices_lack(const xmp_module& module, std::span<const TickReport> reports,
                             std::span<const size_t> channels, const Reading& reading) {
    if (uses_filters(module)) return "it uses filters";
    for (size_t index = 0; index < reports.size(); ++index) {
        for (size_t voice = 0; voice < channels.size(); ++voice) {
            const Note& note = reading.ticks[index].channels[voice];
            if (note.start == Note::goes_on) continue;
            if ((module.xxs[note.sample].flg & XMP_SAMPLE_SLOOP) != 0) return "a sample has a sustain loop";
            if (index > 0 && reading.ticks[index - 1].channels[voice].is_heard() &&
                lets_notes_ring_on(module, reports[index - 1].channels[channels[voice]].instrument)) {
                return "an instrument has a new-note action";
            }
        }
    }
    constexpr size_t most_samples = 255;  // that libxmp's reports tell apart
    if (std::cmp_greater(module.smp, most_samples)) return fmt::format("it has over {} samples", most_samples);
    if (reading.unexplained_starts > reading.notes_heard / 20) return "its samples are not played straight through";
    return {};
}

// The second time round differs from the first only while notes ring on from before, so the rest is dropped.
void close_loop(Tracker::Loop loop, Performance& performance) {
    std::vector<Tick>& ticks = performance.ticks;
    const size_t length = ticks.size() - loop.end;
    size_t start = loop.end;
    const auto sound_alike = [](const Note& a, const Note& b) {
        if (a.start != b.start || a.left != b.left || a.right != b.right) return false;
        if (a.start == Note::goes_on && !a.is_heard()) return true;
        return a.sample == b.sample && std::abs(a.rate / b.rate - 1) < 0.03;  // a vibrato may run on freely
    };
    while (start > loop.start && ticks[start - 1].seconds == ticks[start - 1 + length].seconds &&
           std::ranges::equal(ticks[start - 1].channels, ticks[start - 1 + length].channels, sound_alike)) {
        --start;
    }
    ticks.resize(start + length);
    performance.loop_tick = start;
    performance.ticks_played_twice = start - loop.start;
}

}  // namespace

Performance perform_module(std::string_view bytes, Repeat repeat, size_t most_channels) {
    Tracker tracker(bytes, listening_rate, XMP_INTERP_NEAREST);
    const xmp_module& module = tracker.module();
    Performance performance;
    std::vector<TickReport> reports;
    std::vector<size_t> channels;
    while (tracker.play_tick(repeat == Repeat::once ? 1 : 2)) {
        const xmp_frame_info& tick = tracker.tick();
        TickReport& report = reports.emplace_back(TickReport{
            tick.frame_time / 1e6, static_cast<double>(tracker.sound().size()) / 2 / listening_rate, tick.frame == 0});
        for (const xmp_channel_info& now : std::span(tick.channel_info).first(module.chn)) {
            const size_t channel = report.channels.size();
            const bool is_muted = (module.xxc[channel].flg & XMP_CHANNEL_MUTE) != 0;
            const uint8_t volume = is_muted ? 0 : now.volume;
            report.channels.push_back(
                {now.period, now.position, now.instrument, now.sample, volume, now.pan, now.event.note != 0});
            if (volume > 0 && std::ranges::count(channels, channel) == 0) channels.push_back(channel);
        }
        if (channels.size() > most_channels) {
            return {.beyond_voices = fmt::format("it has more than {} channels", most_channels)};
        }
        const auto [lowest, highest] = std::ranges::minmax(tracker.sound());
        performance.peak =
            std::max(performance.peak, static_cast<float>(std::max(-lowest, +highest)) / Tracker::full_scale);
    }
    if (performance.peak == 0 || channels.empty())
        throw Fault("the module plays no notes", "put its patterns in the order list");
    for (const xmp_sample& sample : std::span(module.xxs, module.smp))
        performance.samples.push_back(straighten(sample));

    // Nor does it tell whether it tunes this module as a PAL or an NTSC Amiga would.
    std::optional<Reading> best;
    for (const double base_rate : {8363, 8287}) {
        Reading reading;
        for (const TickReport& report : reports) reading.ticks.push_back({report.seconds});
        for (const size_t channel : channels) {
            read_channel(channel, reports, module, performance.samples, base_rate, reading);
        }
        if (!best || reading.error < best->error) best = std::move(reading);
    }
    performance.beyond_voices = what_voices_lack(module, reports, channels, *best);
    performance.ticks = std::move(best->ticks);
    if (tracker.loop() && tracker.loop()->end < reports.size()) close_loop(*tracker.loop(), performance);
    return performance;
}

}  // namespace cw::tool::audio
