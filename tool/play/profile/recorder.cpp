#include "tool/play/profile/recorder.hpp"

#include <algorithm>
#include <utility>

#include "tool/bake/rom/runtime.hpp"

namespace cw::tool::profile {
namespace {

using platform::desktop::Activity;

// Where the BIOS puts them.
constexpr uint32_t stack_top = 0x0300'7F00;
constexpr uint32_t interrupt_stack_top = 0x0300'7FA0;
constexpr uint32_t iwram_start = 0x0300'0000;

bool raise(Peak& peak, Usage usage, int frame) {
    if (peak.limit != 0 && int64_t{usage.used} * peak.limit <= int64_t{peak.used} * usage.limit) return false;
    peak = {usage, frame};
    return true;
}

// `owner` gives the index that each span's cycles go to.
void add_to_costs(std::vector<Cost>& costs, std::span<const Span<CallId>> spans, int frame, auto owner) {
    thread_local std::vector<int> sums;  // all zeros between calls
    sums.resize(std::max(sums.size(), costs.size()));
    for (const Span<CallId>& span : spans) sums[owner(span.id)] += span.cycles;
    for (const Span<CallId>& span : spans) {
        const int sum = std::exchange(sums[owner(span.id)], 0);
        Cost& cost = costs[owner(span.id)];
        cost.cycles += sum;
        if (sum > cost.most) cost = {cost.cycles, sum, frame};
    }
}

std::vector<Span<SystemId>> spans_of_systems(std::span<const Span<CallId>> calls, const CallTree& tree) {
    constexpr int shortest = Recorder::shortest_system_span;
    std::vector<Span<SystemId>> systems;
    for (auto call = calls.begin(); call != calls.end();) {
        Span<SystemId> span{tree[call->id].system, call->start};
        for (; call != calls.end() && tree[call->id].system == span.id && call->start == span.end(); ++call) {
            span.cycles += call->cycles;
        }
        if (!systems.empty() && systems.back().id == span.id && span.start - systems.back().end() < shortest) {
            systems.back().cycles = span.end() - systems.back().start;
        } else if (span.cycles >= shortest) {
            systems.push_back(span);
        }
    }
    return systems;
}

}  // namespace

Recorder::Recorder(Emulator& emulator, CallTree& tree, const std::optional<scenario::StoryNames>& names,
                   Settings settings)
    : emulator_(emulator), tree_(tree), settings_(settings), stack_(tree) {
    if (names) story_.emplace(emulator, *names);
    emulator.tracer = this;
    emulator.after_frame = [this](int /*busy_cycles*/) { end_frame(); };
}

Recorder::~Recorder() {
    emulator_.tracer = nullptr;
    emulator_.after_frame = nullptr;
}

void Recorder::note(const Activity& activity) {
    switch (activity.kind) {
        case Activity::Kind::instruction: note_instruction(activity); break;
        case Activity::Kind::interrupt_entry:
            stack_.enter_interrupt();
            spend(stack_.running(), activity.cycles);
            break;
        case Activity::Kind::interrupt_return:
            note_instruction(activity);
            stack_.leave_interrupt();
            break;
        case Activity::Kind::dma: spend(tree_.callee(stack_.running(), FunctionId::dma), activity.cycles); break;
        case Activity::Kind::halt: now_ += activity.cycles; break;
    }
}

void Recorder::note_instruction(const Activity& activity) {
    if (activity.address == rom_address) [[unlikely]] {
        stack_.clear();
        spans_.clear();
        frame_start_ += std::exchange(now_, 0);
        switched_on_ = frame_start_;
    }
    if (stack_.move_to(activity.address, activity.link) && story_ && !switched_on_) {
        const Site& site = tree_.code()[tree_.code().site_at(activity.address)];
        if (activity.address == site.entry && tree_.code()[site.function].role == Function::Role::script_runner)
            story_->note_scripts();
    }
    if (activity.stack_pointer != stack_pointer_) note_stack(activity.stack_pointer);
    spend(stack_.running(), activity.cycles);
}

void Recorder::note_stack(uint32_t pointer) {
    stack_pointer_ = pointer;
    StackPeaks& peaks = profile_.stack;
    const int frame = emulator_.frames_run() + 1;
    if (pointer < iwram_start || pointer > interrupt_stack_top) return;
    if (pointer > stack_top) {
        raise(peaks.interrupts, {static_cast<int>(interrupt_stack_top - pointer), interrupt_stack_top - stack_top},
              frame);
        return;
    }
    stack_bytes_ = static_cast<int>(stack_top - pointer);
    most_stack_bytes_ = std::max(most_stack_bytes_, stack_bytes_);
    if (raise(peaks.program, {stack_bytes_, settings_.stack_room}, frame)) peaks.deepest = stack_.running();
    if (stack_.is_in_interrupt()) {
        peaks.by_an_interrupt = std::max(peaks.by_an_interrupt, stack_bytes_ - stack_bytes_outside_interrupts_);
    } else {
        stack_bytes_outside_interrupts_ = stack_bytes_;
        peaks.outside_interrupts = std::max(peaks.outside_interrupts, stack_bytes_);
    }
}

void Recorder::spend(CallId call, int cycles) {
    if (!spans_.empty() && spans_.back().id == call && spans_.back().end() == now_) [[likely]] {
        spans_.back().cycles += cycles;
    } else if (switched_on_) {
        frame_start_ += cycles;  // a game may start up for longer than `now_` can count
        return;
    } else if (cycles > 0) {
        spans_.push_back({call, now_, cycles});
    }
    now_ += cycles;
}

void Recorder::end_frame() {
    Happenings happenings = story_ ? story_->end_frame() : Happenings();
    if (switched_on_) {
        profile_.start_up_cycles = std::max(profile_.start_up_cycles, frame_start_ - *switched_on_);
        switched_on_.reset();
    } else if (emulator_.frames_run() > settings_.skipped_frames) {
        add_frame(std::move(happenings));
    }
    if (spans_.empty() || spans_.back().end() != now_) stretch_ = 0;
    frame_start_ += std::exchange(now_, 0);
    most_stack_bytes_ = stack_bytes_;
    spans_.clear();
}

void Recorder::add_frame(Happenings happenings) {
    const int number = emulator_.frames_run();
    const std::vector<int>& dropped = emulator_.dropped_frames();
    Frame& frame = profile_.frames.emplace_back(Frame{.number = number,
                                                      .start = frame_start_,
                                                      .length = now_,
                                                      .is_dropped = !dropped.empty() && dropped.back() == number,
                                                      .step = step_,
                                                      .happenings = std::move(happenings),
                                                      .systems = spans_of_systems(spans_, tree_),
                                                      .stack_bytes = most_stack_bytes_});
    for (int end = 0; const Span<CallId>& span : spans_) {
        frame.busy += span.cycles;
        stretch_ = (span.start == std::exchange(end, span.end()) ? stretch_ : 0) + span.cycles;
        profile_.longest_stretch = std::max(profile_.longest_stretch, stretch_);
    }
    add_costs(number);
    add_video(frame);
    keep_if_among_worst();
}

void Recorder::add_costs(int frame) {
    profile_.calls.resize(tree_.call_count());
    profile_.functions.resize(tree_.code().function_count());
    profile_.systems.resize(tree_.system_count());
    for (const Span<CallId>& span : spans_) profile_.calls[index_of(span.id)] += span.cycles;
    add_to_costs(profile_.functions, spans_, frame, [&](CallId id) { return index_of(tree_[id].function); });
    add_to_costs(profile_.systems, spans_, frame, [&](CallId id) { return index_of(tree_[id].system); });
}

void Recorder::add_video(Frame& frame) {
    const VideoUse use = measure_video(emulator_);
    ScanlinePeaks& peaks = profile_.scanlines;
    for (size_t line = 0; line < use.scanlines.size(); ++line) {
        peaks.lines[line] = {std::max(peaks.lines[line].sprites, use.scanlines[line].sprites),
                             std::max(peaks.lines[line].cycles, use.scanlines[line].cycles)};
    }
    const auto* busiest = std::ranges::max_element(use.scanlines, {}, &ScanlineUse::cycles);
    if (raise(peaks.cycles, {busiest->cycles, use.scanline_cycles}, frame.number)) {
        peaks.line = static_cast<int>(busiest - use.scanlines.data());
        peaks.sprites_there = busiest->sprites;
    }
    if (busiest->cycles > use.scanline_cycles) ++peaks.overloaded_frames;
    frame.busiest_scanline = *busiest;
    frame.sprites = use.sprites.used;

    raise(profile_.sprites, use.sprites, frame.number);
    raise(profile_.background_memory, use.background_memory, frame.number);
    raise(profile_.sprite_memory, use.sprite_memory, frame.number);
    raise(profile_.background_palettes, use.background_palettes, frame.number);
    raise(profile_.sprite_palettes, use.sprite_palettes, frame.number);
}

void Recorder::keep_if_among_worst() {
    std::vector<DetailedFrame>& worst = profile_.worst_frames;
    const auto place =
        std::ranges::upper_bound(worst, profile_.frames.back().busy, std::greater(),
                                 [&](const DetailedFrame& other) { return profile_.frames[other.index].busy; });
    if (static_cast<size_t>(place - worst.begin()) >= settings_.worst_frames) return;
    worst.insert(place, {profile_.frames.size() - 1, spans_});
    if (worst.size() > settings_.worst_frames) worst.pop_back();
}

}  // namespace cw::tool::profile
