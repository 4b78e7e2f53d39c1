// Notices changes by looking at each path again. Unlike the kernel's notices, that also works for a file that is
// replaced by a rename, lies behind a link or on a shared drive, or does not exist yet.
#pragma once

#include <chrono>
#include <filesystem>
#include <map>
#include <vector>

namespace cw::tool::live {

using FileTime = std::chrono::system_clock::time_point;

class FileWatch {
public:
    struct Change {
        std::filesystem::path path;
        FileTime time;
        bool is_folder = false;
    };

    // Watches these paths, which were read after `read_after`. One that is new and younger counts as changed.
    // Gives the files among them that it did not know.
    std::vector<Change> add(const std::vector<std::filesystem::path>& paths, FileTime read_after);
    // They are sorted.
    void keep_only(const std::vector<std::filesystem::path>& paths);

    // What has changed since the last look. A folder has if a name has come or gone, other than an editor's own.
    std::vector<Change> look();

private:
    struct Stamp {
        FileTime changed{};  // its contents or its name; unlike the time of modification, no program can set it
        uint64_t inode = 0;  // 0 if it is missing
        int64_t size = 0;
        bool is_folder = false;

        friend bool operator==(const Stamp&, const Stamp&) = default;
    };
    struct Seen {
        Stamp stamp;
        std::vector<std::string> names;
        bool is_stale = false;
    };

    static Stamp stamp_of(const std::filesystem::path& path);

    std::map<std::filesystem::path, Seen> seen_;
};

}  // namespace cw::tool::live
