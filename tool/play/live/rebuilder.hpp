// Builds a game again, on a thread of its own, whenever a file that the last build asked for has changed.
#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

#include "tool/play/live/file_watch.hpp"
#include "tool/play/live/release.hpp"

namespace cw::tool::live {

struct Build {
    std::shared_ptr<const Release> release;  // null if it has failed
    std::string report;                      // its errors and warnings
    FileWatch::Change cause;                 // the file that was saved last; a folder only if there is none
    FileTime begun;
    FileTime ended;
};

class Rebuilder {
public:
    // The first build is done when this returns.
    explicit Rebuilder(BuildOptions options);
    ~Rebuilder();

    // The newest build, once.
    std::optional<Build> take();

private:
    Build build();
    void keep_building(const std::stop_token& stop);
    // Waits for that long, and gives whether anything has changed since it last looked.
    bool changes_within(std::chrono::nanoseconds time, const std::stop_token& stop);

    std::unique_ptr<MapMemory> maps_;
    BuildOptions options_;
    FileWatch watch_;
    std::vector<FileWatch::Change> changes_;
    std::chrono::nanoseconds time_to_look_{};

    std::mutex mutex_;
    std::condition_variable_any sleeper_;
    std::optional<Build> ready_;
    std::jthread thread_;
};

}  // namespace cw::tool::live
