#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <utility>

#include "tool/import/json_string.hpp"
#include "tool/play/profile/report.hpp"

namespace cw::tool::profile {
namespace {

enum class Track { frames = 1, systems, functions, scenario, map, script, line, screen };
constexpr std::array track_names{"Frames", "Systems", "Functions in the worst frames", "Scenario", "Map", "Script",
                                 "Line",   "Screen"};

// Times are given in cycles.
class TraceWriter {
public:
    explicit TraceWriter(std::string_view title) {
        add(R"({{"traceEvents":[{}{{"ph":"M","pid":1,"name":"process_name","args":{{"name":{}}}}})", '\n',
            json_string(title));
        for (size_t track = 1; const char* name : track_names) {
            add(R"({}{{"ph":"M","pid":1,"tid":{},"name":"thread_name","args":{{"name":"{}"}}}})", next, track, name);
            add(R"({0}{{"ph":"M","pid":1,"tid":{1},"name":"thread_sort_index","args":{{"sort_index":{1}}}}})", next,
                track++);
        }
    }

    // Slices of one track must nest, and the outer come first.
    void slice(Track track, std::string_view name, int64_t start, int64_t end, std::string_view more_arguments = {}) {
        const int64_t length = nanoseconds(end) - nanoseconds(start);
        add(R"({}{{"ph":"X","pid":1,"tid":{},"ts":{}.{:03},"dur":{}.{:03},"name":{},"args":{{"cycles":{}{}}}}})", next,
            index_of(track), nanoseconds(start) / 1000, nanoseconds(start) % 1000, length / 1000, length % 1000,
            json_string(name), end - start, more_arguments);
    }

    void counter(std::string_view name, std::string_view unit, int64_t time, int value) {
        add(R"({}{{"ph":"C","pid":1,"ts":{}.{:03},"name":"{}","args":{{"{}":{}}}}})", next, nanoseconds(time) / 1000,
            nanoseconds(time) % 1000, name, unit, value);
    }

    std::string finish() { return std::move(text_) + "\n]}"; }

private:
    static constexpr std::string_view next = ",\n";

    // The clock runs at 2^24 Hz.
    static int64_t nanoseconds(int64_t cycles) { return cycles * 1'953'125 / 32'768; }

    template <class... Values>
    void add(fmt::format_string<Values...> format, Values&&... values) {
        text_ += fmt::format(format, std::forward<Values>(values)...);
    }

    std::string text_;
};

// One slice for each run of frames to which `label` gives the same name.
void write_runs(TraceWriter& trace, Track track, std::span<const Frame> frames, auto label) {
    for (auto first = frames.begin(); first != frames.end();) {
        const std::string name(label(*first));
        const auto end = std::find_if(first, frames.end(), [&](const Frame& frame) { return label(frame) != name; });
        if (!name.empty()) trace.slice(track, name, first->start, end[-1].start + end[-1].length);
        first = end;
    }
}

void write_counter(TraceWriter& trace, std::string_view name, std::string_view unit, std::span<const Frame> frames,
                   auto value_of) {
    std::optional<int> last;
    for (const Frame& frame : frames) {
        const int value = std::invoke(value_of, frame);
        if (std::exchange(last, value) != value) trace.counter(name, unit, frame.start, value);
    }
}

void write_functions(TraceWriter& trace, const CallTree& tree, const Frame& frame,
                     std::span<const Span<CallId>> calls) {
    std::vector<Span<FunctionId>> slices;
    std::vector<size_t> open;  // of those, outermost first
    for (const Span<CallId>& call : calls) {
        const std::vector<FunctionId> chain = tree.chain_to(call.id);
        size_t kept = 0;
        for (; kept < std::min(open.size(), chain.size()); ++kept) {
            Span<FunctionId>& slice = slices[open[kept]];
            if (slice.id != chain[kept] || slice.end() != call.start) break;
            slice.cycles += call.cycles;
        }
        open.resize(chain.size());
        for (; kept < chain.size(); ++kept) {
            open[kept] = slices.size();
            slices.push_back({chain[kept], call.start, call.cycles});
        }
    }
    for (const Span<FunctionId>& slice : slices)
        trace.slice(Track::functions, tree.code()[slice.id].name, frame.start + slice.start, frame.start + slice.end());
}

}  // namespace

std::string make_trace(const Report& report) {
    const std::vector<Frame>& frames = report.profile.frames;
    TraceWriter trace(report.subject.rom->path().filename().string());
    for (const Frame& frame : frames) {
        trace.slice(Track::frames, frame.is_dropped ? "dropped frame" : "frame", frame.start,
                    frame.start + frame.length, fmt::format(R"(,"number":{},"busy":{})", frame.number, frame.busy));
        for (const Span<SystemId>& span : frame.systems)
            trace.slice(Track::systems, report.tree[span.id].name, frame.start + span.start, frame.start + span.end());
    }
    for (const DetailedFrame& detail : report.profile.worst_frames)
        write_functions(trace, report.tree, frames[detail.index], detail.calls);

    write_runs(trace, Track::scenario, frames, [&](const Frame& frame) {
        return frame.step ? std::string_view(report.steps[*frame.step]) : std::string_view();
    });
    write_runs(trace, Track::map, frames, [](const Frame& frame) { return frame.happenings.map; });
    write_runs(trace, Track::script, frames,
               [](const Frame& frame) { return fmt::to_string(fmt::join(frame.happenings.nodes, ", ")); });
    write_runs(trace, Track::line, frames, [](const Frame& frame) { return frame.happenings.line; });
    write_runs(trace, Track::screen, frames, [](const Frame& frame) { return frame.happenings.screen; });

    write_counter(trace, "Busy", "cycles", frames, &Frame::busy);
    write_counter(trace, "Stack", "bytes", frames, &Frame::stack_bytes);
    write_counter(trace, "Shown", "sprites", frames, &Frame::sprites);
    write_counter(trace, "Busiest scanline", "cycles", frames,
                  [](const Frame& frame) { return frame.busiest_scanline.cycles; });
    return trace.finish();
}

}  // namespace cw::tool::profile
