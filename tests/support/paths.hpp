#pragma once

#include <filesystem>
#include <optional>

namespace cw::test {

std::filesystem::path source_dir();
// The folder that holds bin/, examples/ and bench/.
std::filesystem::path output_dir();
// The folder that CARTWRIGHT_SUITES names, with suites/ and pjgb-v1/ in it. Tests that need it skip without it.
std::optional<std::filesystem::path> suites_dir();

}  // namespace cw::test
