// The game to profile: its ROM, exactly as it ships, and whatever gives names to what happens in it.
#pragma once

#include "tool/bake/rom/runtime.hpp"
#include "tool/play/profile/debug_info.hpp"
#include "tool/support/inputs.hpp"

namespace cw::tool::profile {

struct Subject {
    const SourceFile* rom = nullptr;
    const SourceFile* debug_json = nullptr;  // if there is one
    std::optional<Runtime> runtime;          // if its ELF file was found
    DebugInfo code;
};

// The path is a project, or a ROM with its ELF and debug files beside it. `elf` may be empty. Gives nothing after
// reporting a fault.
std::optional<Subject> load_subject(const std::filesystem::path& path, const std::filesystem::path& elf,
                                    Inputs& inputs);

}  // namespace cw::tool::profile
