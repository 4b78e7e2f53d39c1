#pragma once

#include <deque>
#include <filesystem>
#include <map>
#include <mutex>
#include <vector>

#include "tool/support/diagnostics.hpp"
#include "tool/support/source.hpp"

namespace cw::tool {

// The files that one run has read, and the faults found in them. Each file is read once. Threads may share one.
class Inputs {
public:
    static constexpr size_t largest_file = size_t{256} << 20;

    // These give null after reporting the fault at `named_at`, the place that asked for the file.
    const SourceFile* read_bytes(const std::filesystem::path& path, Place named_at = {});
    // The file must be UTF-8, with or without a byte-order mark.
    const SourceFile* read_text(const std::filesystem::path& path, Place named_at = {});

    // Holds a file that is not on disk, such as a built-in one. Reading its path gives it from then on.
    const SourceFile& add(const std::filesystem::path& path, std::string contents);

    // Counts a folder among the paths, since a file that is added to it may change the result.
    void note_folder(const std::filesystem::path& folder);

    // Throws if the path is one of the files that were read.
    void refuse_to_overwrite(const std::filesystem::path& path) const;

    // Every path that was asked for, missing ones too.
    std::vector<std::filesystem::path> paths() const;

    Diagnostics& diagnostics() { return diagnostics_; }

private:
    mutable std::mutex mutex_;
    std::deque<SourceFile> files_;
    std::map<std::filesystem::path, const SourceFile*> by_path_;
    Diagnostics diagnostics_;
};

}  // namespace cw::tool
