#pragma once

#include <functional>
#include <string>

#include "tests/support/scratch.hpp"

namespace cw::test {

// Asks until it is so, or for a minute.
bool eventually(const std::function<bool()>& happened);

// A shell command that runs beside the test. It is ended with this object, or else after five minutes.
class Background {
public:
    Background(const std::filesystem::path& folder, const std::string& command);
    ~Background();

    // Standard output and standard error so far.
    std::string log() const { return contents("log"); }
    bool is_running() const { return !contents("status").ends_with('\n'); }
    // These wait for its end, and give its exit status, or -1 if it does not come.
    int finish() const;
    int stop(int signal) const;

private:
    std::string contents(const std::string& name) const;

    Scratch files_;
};

}  // namespace cw::test
