#pragma once

#include <chrono>
#include <filesystem>
#include <span>
#include <string>

namespace cw::tool {

struct JunitCase {
    enum class Verdict { passed, failed, could_not_run, skipped };

    std::string name;
    std::filesystem::path file;
    Verdict verdict = Verdict::passed;
    std::string cause;    // in one line
    std::string details;  // as the terminal shows them
    std::filesystem::path screenshot;
    std::chrono::duration<double> time{};
};

// Its texts may hold any bytes.
std::string junit_xml(std::string_view suite_name, std::span<const JunitCase> cases);

}  // namespace cw::tool
