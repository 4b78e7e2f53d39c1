// Runs one test ROM. It passes if its main() returns 0, with no panic and no invalid access.
#include <fmt/core.h>

#include "tool/emulator/emulator.hpp"

namespace {

constexpr int most_frames = 60 * 120;

std::optional<std::string> fault_of(cw::tool::Emulator& emulator) {
    size_t shown = 0;
    while (emulator.frames_run() < most_frames) {
        emulator.run_frame();
        if (auto fault = emulator.fault()) return fault;
        for (; shown < emulator.log().size(); ++shown) {
            const std::string& line = emulator.log()[shown];
            if (line == "exit 0") return std::nullopt;
            if (line.starts_with("exit ")) return "main() ended with " + line;
            fmt::print("{}\n", line);
        }
    }
    return fmt::format("main() has not returned after {} frames", most_frames);
}

}  // namespace

int main(int argc, char** argv) try {
    if (argc != 2) throw std::runtime_error("usage: rom_runner FILE.gba");
    cw::tool::Emulator emulator{std::filesystem::path(argv[1])};
    if (const auto fault = fault_of(emulator)) throw std::runtime_error(*fault);
    fmt::print("passed in {} frames\n", emulator.frames_run());
} catch (const std::exception& error) {
    fmt::print("{}\n", error.what());
    return 1;
}
