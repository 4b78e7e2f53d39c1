// A profile for people: as a table, and as a trace.
#pragma once

#include "tool/play/profile/profile.hpp"
#include "tool/play/profile/subject.hpp"

namespace cw::tool::profile {

struct Report {
    const Subject& subject;
    const CallTree& tree;
    const Profile& profile;          // of one frame at least
    std::vector<std::string> steps;  // each of the scenario's, in words
    size_t script_bytes = 0;         // of EWRAM, which the cartridge lays out
};

std::string make_table(const Report& report, size_t most_functions);

// In the Trace Event Format, which Perfetto and Chrome open.
std::string make_trace(const Report& report);

// The parts of the table that are about room, not time.
std::string sprites_section(const Report& report);
std::string stack_section(const Report& report);
std::string memory_section(const Report& report);

}  // namespace cw::tool::profile
