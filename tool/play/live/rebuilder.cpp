#include "tool/play/live/rebuilder.hpp"

#include <algorithm>
#include <utility>

#include "tool/bake/map_memory.hpp"

namespace cw::tool::live {
namespace {

using namespace std::chrono_literals;

constexpr std::chrono::nanoseconds time_between_looks = 15ms;
// A larger project is looked at less often, to keep to this share of a core.
constexpr int looks_take_one_part_in = 20;
// No shorter than a tick of the clock that stamps files, or a second write of the same size could go unseen.
constexpr auto time_to_settle = 10ms;
// A file that is missing or cut short may be in the middle of being saved, or linked.
constexpr auto time_before_an_error_counts = 200ms;

}  // namespace

Rebuilder::Rebuilder(BuildOptions options) : maps_(std::make_unique<MapMemory>()), options_(std::move(options)) {
    options_.earlier_maps = maps_.get();
    ready_ = build();
    changes_.clear();
    thread_ = std::jthread([this](const std::stop_token& stop) { keep_building(stop); });
}

Rebuilder::~Rebuilder() = default;

std::optional<Build> Rebuilder::take() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(ready_, std::nullopt);
}

Build Rebuilder::build() {
    Build result{.begun = std::chrono::system_clock::now()};
    Inputs inputs;
    try {
        result.release = make_release(options_, inputs);
    } catch (const std::exception& error) {
        inputs.diagnostics().error({}, error.what());
    }
    result.report = inputs.diagnostics().report();
    const std::vector<std::filesystem::path> paths = inputs.paths();
    // A build that fails may have stopped before it came to the rest.
    if (result.release) watch_.keep_only(paths);
    std::ranges::move(watch_.add(paths, result.begun), std::back_inserter(changes_));
    result.ended = std::chrono::system_clock::now();
    return result;
}

bool Rebuilder::changes_within(std::chrono::nanoseconds time, const std::stop_token& stop) {
    {
        std::unique_lock lock(mutex_);
        sleeper_.wait_for(lock, stop, time, [] { return false; });
    }
    if (stop.stop_requested()) return false;
    const auto before = std::chrono::steady_clock::now();
    const std::vector<FileWatch::Change> changes = watch_.look();
    // The least of late, since a busy machine makes one look seem long.
    time_to_look_ = std::min(std::chrono::steady_clock::now() - before, 2 * time_to_look_ + 10us);
    changes_.insert(changes_.end(), changes.begin(), changes.end());
    return !changes.empty();
}

void Rebuilder::keep_building(const std::stop_token& stop) {
    while (!stop.stop_requested()) {
        if (changes_.empty() &&
            !changes_within(std::max(time_between_looks, looks_take_one_part_in * time_to_look_), stop))
            continue;
        if (changes_within(time_to_settle, stop) || stop.stop_requested()) continue;
        Build result = build();
        bool is_stale = changes_within({}, stop);
        for (auto waited = 0ms; !result.release && !is_stale && waited < time_before_an_error_counts;
             waited += time_to_settle)
            is_stale = changes_within(time_to_settle, stop);
        if (is_stale) continue;
        result.cause = std::ranges::max(std::exchange(changes_, {}), {}, [](const FileWatch::Change& change) {
            return std::pair(!change.is_folder, change.time);
        });
        const std::scoped_lock lock(mutex_);
        ready_ = std::move(result);
    }
}

}  // namespace cw::tool::live
