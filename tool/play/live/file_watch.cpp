#include "tool/play/live/file_watch.hpp"

#include <sys/stat.h>

#include <algorithm>
#include <utility>

#include "tool/project/files.hpp"

namespace cw::tool::live {
namespace {

namespace fs = std::filesystem;

// Files are stamped by a clock that ticks a hundred times a second at least.
constexpr std::chrono::milliseconds stamp_lag(10);

std::vector<std::string> names_in(const fs::path& folder) {
    std::vector<std::string> names;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); entry != fs::directory_iterator(); entry.increment(error)) {
        if (!is_left_by_an_editor(entry->path())) names.push_back(entry->path().filename().string());
    }
    std::ranges::sort(names);
    return names;
}

}  // namespace

FileWatch::Stamp FileWatch::stamp_of(const fs::path& path) {
    struct stat status{};
    if (stat(path.c_str(), &status) != 0) return {};
    return {FileTime(std::chrono::seconds(status.st_ctim.tv_sec) + std::chrono::nanoseconds(status.st_ctim.tv_nsec)),
            status.st_ino, status.st_size, S_ISDIR(status.st_mode)};
}

std::vector<FileWatch::Change> FileWatch::add(const std::vector<fs::path>& paths, FileTime read_after) {
    std::vector<Change> new_files;
    for (const fs::path& path : paths) {
        if (seen_.contains(path)) continue;
        Seen& seen = seen_[path];
        seen.stamp = stamp_of(path);
        if (seen.stamp.is_folder) seen.names = names_in(path);
        seen.is_stale = seen.stamp.changed >= read_after - stamp_lag;
        if (seen.stamp.inode != 0 && !seen.stamp.is_folder) new_files.push_back({path, seen.stamp.changed});
    }
    return new_files;
}

void FileWatch::keep_only(const std::vector<fs::path>& paths) {
    std::erase_if(seen_, [&](const auto& entry) { return !std::ranges::binary_search(paths, entry.first); });
}

std::vector<FileWatch::Change> FileWatch::look() {
    std::vector<Change> changes;
    for (auto& [path, seen] : seen_) {
        const Stamp stamp = stamp_of(path);
        const bool was_stale = std::exchange(seen.is_stale, false);
        const Stamp before = std::exchange(seen.stamp, stamp);
        if (stamp == before && !was_stale) continue;
        const std::vector<std::string> names_before =
            std::exchange(seen.names, stamp.is_folder ? names_in(path) : std::vector<std::string>());
        if (stamp.is_folder && before.is_folder && seen.names == names_before && !was_stale) continue;
        changes.push_back({path, stamp.inode != 0 ? stamp.changed : std::chrono::system_clock::now(),
                           stamp.is_folder || before.is_folder});
    }
    return changes;
}

}  // namespace cw::tool::live
