#include "tests/support/paths.hpp"

#include <cstdlib>

namespace cw::test {

std::filesystem::path source_dir() { return SOURCE_DIR; }
std::filesystem::path output_dir() { return OUTPUT_DIR; }

std::optional<std::filesystem::path> suites_dir() {
    const char* folder = std::getenv("CARTWRIGHT_SUITES");
    if (folder == nullptr) return std::nullopt;
    return folder;
}

}  // namespace cw::test
