#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace cw::test {

struct Outcome {
    int status = 0;
    std::string output;  // standard output and standard error together
};

// A temporary folder that is removed again.
class Scratch {
public:
    Scratch();
    ~Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;

    const std::filesystem::path& path() const { return path_; }
    std::filesystem::path operator/(const std::filesystem::path& name) const { return path_ / name; }

    // Makes the file's folders too, and returns its whole path.
    std::filesystem::path write(const std::filesystem::path& name, std::string_view contents) const;
    std::string read(const std::filesystem::path& name) const;

    // These run in the folder.
    Outcome run(const std::vector<std::string>& command, std::string_view input = {}) const;
    Outcome cartwright(std::vector<std::string> arguments, std::string_view input = {}) const;

private:
    std::filesystem::path path_;
};

}  // namespace cw::test
