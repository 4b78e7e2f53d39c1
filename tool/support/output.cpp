// Each file is first written as a draft beside its place, and only when all drafts are whole are they renamed. A draft
// has no name until then, so the system discards it if the process is killed.
#include "tool/support/output.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <deque>
#include <optional>
#include <stdexcept>
#include <thread>
#include <utility>

namespace cw::tool {
namespace {

namespace fs = std::filesystem;

constexpr size_t most_open_drafts = 100;  // well below the usual limit on open files

void require_success(ssize_t result) {
    if (result < 0) throw std::system_error(errno, std::generic_category());
}

class OpenFile {
public:
    OpenFile(const fs::path& path, int flags) : descriptor_(open(path.c_str(), flags | O_CLOEXEC, 0666)) {}
    ~OpenFile() {
        if (is_open()) ::close(descriptor_);
    }
    OpenFile(const OpenFile&) = delete;
    OpenFile& operator=(const OpenFile&) = delete;

    bool is_open() const { return descriptor_ >= 0; }
    int descriptor() const { return descriptor_; }

    void write(std::string_view bytes) const {
        require_success(descriptor_);
        while (!bytes.empty()) {
            const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
            require_success(written);
            bytes.remove_prefix(written);
        }
    }
    // A network's file system may tell of a full disk only now.
    void close() { require_success(::close(std::exchange(descriptor_, -1))); }

private:
    int descriptor_;
};

class Draft {
public:
    explicit Draft(fs::path target)
        : target_(std::move(target)), name_(target_.parent_path() / ("." + target_.filename().string() + ".tmp")) {
        unlink(name_.c_str());  // what a killed process may have left
    }
    ~Draft() { unlink(name_.c_str()); }
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;

    void write(std::string_view contents) {
        is_nameless_ = file_.emplace(target_.parent_path(), O_WRONLY | O_TMPFILE).is_open();
        if (!is_nameless_) file_.emplace(name_, O_WRONLY | O_CREAT | O_EXCL);  // FAT, as on a flash cart, has no others
        file_->write(contents);
        // A rename would start the write to the disk, and free the old file. Without those it takes microseconds, and
        // a kill can hardly come between two.
        sync_file_range(file_->descriptor(), 0, 0, SYNC_FILE_RANGE_WRITE);
        replaced_.emplace(target_, O_PATH);
        // This may fail, since not every file system has permissions.
        if (struct stat old{}; fstat(replaced_->descriptor(), &old) == 0)
            fchmod(file_->descriptor(), old.st_mode & ALLPERMS);
        if (!is_nameless_) file_->close();
    }

    void take_a_name() {
        if (!std::exchange(is_nameless_, false)) return;
        const std::string handle = fmt::format("/proc/self/fd/{}", file_->descriptor());
        require_success(linkat(AT_FDCWD, handle.c_str(), AT_FDCWD, name_.c_str(), AT_SYMLINK_FOLLOW));
    }

    void close_early() {
        take_a_name();
        file_.reset();
        replaced_.reset();
    }

    void take_its_place() const { fs::rename(name_, target_); }

private:
    fs::path target_;
    fs::path name_;
    std::optional<OpenFile> file_;
    std::optional<OpenFile> replaced_;
    bool is_nameless_ = false;
};

// Those that have stayed empty are removed again.
class NewFolders {
public:
    ~NewFolders() {
        for (const fs::path& folder : innermost_first_) rmdir(folder.c_str());
    }

    void make(const fs::path& folder) {
        if (fs::exists(folder)) return;
        make(folder.parent_path());
        if (fs::create_directory(folder)) innermost_first_.push_front(folder);
    }

private:
    std::deque<fs::path> innermost_first_;
};

// Keeps out Ctrl-C, and other writers to the folder, so that files that belong together come from one run.
class Undisturbed {
public:
    explicit Undisturbed(const fs::path& folder) : folder_(folder, O_RDONLY | O_DIRECTORY) {
        // Not for ever: the lock may be that of a `flock` command which waits for us.
        for (int tries = 0; tries < 5000 && flock(folder_.descriptor(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
             ++tries) {
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
        sigset_t endings;
        sigemptyset(&endings);
        for (const int ending : {SIGINT, SIGTERM, SIGHUP}) sigaddset(&endings, ending);
        pthread_sigmask(SIG_BLOCK, &endings, &blocked_before_);
    }
    ~Undisturbed() { pthread_sigmask(SIG_SETMASK, &blocked_before_, nullptr); }

private:
    OpenFile folder_;
    sigset_t blocked_before_{};
};

}  // namespace

void write_files(const std::vector<OutputFile>& files) {
    const OutputFile* at_work = nullptr;
    try {
        std::optional<Undisturbed> undisturbed;
        NewFolders folders;
        std::deque<Draft> drafts;
        std::vector<const OutputFile*> drafted;
        for (const OutputFile& file : files) {
            at_work = &file;
            if (fs::is_other(file.path)) {  // such as /dev/null, which must not be replaced
                OpenFile(file.path, O_WRONLY).write(file.contents);
                continue;
            }
            const fs::path target = fs::weakly_canonical(fs::absolute(file.path));
            if (fs::is_directory(target) || !target.has_filename())
                throw std::system_error(std::make_error_code(std::errc::is_a_directory));
            if (fs::exists(target)) require_success(access(target.c_str(), W_OK));
            folders.make(target.parent_path());
            if (!undisturbed) undisturbed.emplace(target.parent_path());
            drafts.emplace_back(target).write(file.contents);
            drafted.push_back(&file);
            if (drafts.size() > most_open_drafts) drafts.back().close_early();
        }
        for (size_t index = 0; index < drafts.size(); ++index) {
            at_work = drafted[index];
            drafts[index].take_a_name();
        }
        for (size_t index = 0; index < drafts.size(); ++index) {
            at_work = drafted[index];
            drafts[index].take_its_place();
        }
    } catch (const std::system_error& error) {
        throw std::runtime_error(
            fmt::format("cannot write \"{}\": {}", at_work->path.string(), error.code().message()));
    }
}

}  // namespace cw::tool
