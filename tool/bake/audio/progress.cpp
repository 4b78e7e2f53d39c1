#include "tool/bake/audio/progress.hpp"

#include <fmt/core.h>

#include <condition_variable>

namespace cw::tool::audio {

Progress::Progress(size_t files, std::FILE* to, std::chrono::milliseconds patience)
    : files_(files), to_(to), timer_([this, patience](const std::stop_token& stop) {
          std::unique_lock lock(mutex_);
          std::condition_variable_any().wait_for(lock, stop, patience, [] { return false; });
          if (stop.stop_requested()) return;
          is_slow_ = true;
          for (const std::string& file : running_) tell(file);
      }) {}

void Progress::begin(const std::string& file) {
    const std::scoped_lock lock(mutex_);
    running_.insert(file);
    if (is_slow_) tell(file);
}

void Progress::end(const std::string& file) {
    const std::scoped_lock lock(mutex_);
    running_.erase(file);
    if (!is_slow_) ++ended_or_told_;
}

void Progress::tell(const std::string& file) {
    fmt::print(to_, "converting {} ({} of {})\n", file, ++ended_or_told_, files_);
    std::fflush(to_);
}

}  // namespace cw::tool::audio
