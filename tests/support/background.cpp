#include "tests/support/background.hpp"

#include <csignal>
#include <thread>

namespace cw::test {

bool eventually(const std::function<bool()>& happened) {
    for (int tries = 0; tries < 3000; ++tries) {
        if (happened()) return true;
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
    return false;
}

Background::Background(const std::filesystem::path& folder, const std::string& command) {
    files_.run({"sh", "-c",
                R"(cd "$1"; (timeout 300 )" + command +
                    R"( >"$0/log" 2>&1 & echo $! >"$0/pid"; wait $!; echo $? >"$0/status") &)",
                files_.path(), folder});
    eventually([&] { return contents("pid").ends_with('\n'); });
}

Background::~Background() { stop(SIGTERM); }

int Background::finish() const {
    return eventually([&] { return !is_running(); }) ? std::stoi(contents("status")) : -1;
}

int Background::stop(int signal) const {
    if (const std::string id = contents("pid"); id.ends_with('\n') && is_running()) kill(std::stoi(id), signal);
    return finish();
}

std::string Background::contents(const std::string& name) const {
    return exists(files_ / name) ? files_.read(name) : "";
}

}  // namespace cw::test
