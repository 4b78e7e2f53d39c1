#pragma once

#include <chrono>
#include <cstdio>
#include <mutex>
#include <set>
#include <string>
#include <thread>

namespace cw::tool::audio {

// Says which files are being converted, a line each, once the work has taken longer than a moment.
class Progress {
public:
    explicit Progress(size_t files, std::FILE* to = stderr,
                      std::chrono::milliseconds patience = std::chrono::milliseconds(500));

    // Threads may call these.
    void begin(const std::string& file);
    void end(const std::string& file);

private:
    void tell(const std::string& file);

    size_t files_;
    std::FILE* to_;
    std::mutex mutex_;
    std::set<std::string> running_;
    size_t ended_or_told_ = 0;
    bool is_slow_ = false;
    std::jthread timer_;  // last, so that it is the first to go
};

}  // namespace cw::tool::audio
