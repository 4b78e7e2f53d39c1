// Searches a game for dead ends. docs/explore.md says what it finds, and how.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "tool/bake/bake_cartridge.hpp"
#include "tool/bake/build.hpp"

namespace cw::tool::explore {

// In the author's names.
using Remark = Placed<std::string>;

struct Fault {
    Remark cause;
    std::vector<std::string> changes{};  // that the last deed makes: "key from 1 to 0"
    std::vector<Remark> way{};
    bool is_shortest = false;
    bool is_sure = true;  // or else it rests on something undecided
};

struct Findings {
    enum class Ending : uint8_t { reached, unreachable, not_written, undecided };
    enum class Verdict : uint8_t { sound, faulty, undecided };

    Verdict verdict() const;

    Ending ending = Ending::undecided;
    bool was_played = false;  // to the end, on the ROM
    std::string scenario;     // that did so
    bool rules_out_other_dead_ends = false;
    std::vector<Fault> dead_ends;
    std::vector<Fault> crashes;
    std::vector<Remark> unreached;
    bool has_seen_all = false;  // so what it has not reached never is
    bool may_go_on = false;     // from a save that is made at an ending, which is not searched
    std::vector<Remark> undecided;
    std::vector<std::string> assumptions;
    double states = 0;
};

struct Progress {
    std::string_view stage;
    double share_of_effort;
};

struct Options {
    int effort = 1;  // times the usual bounds of work and memory
    bool wants_scenario = false;
    bool has_systems = false;  // in C++, which may do anything at any time
    // It is asked only if there is something to play, and may give nothing.
    std::function<std::optional<BuiltGame>()> build{};
    std::function<void(const Progress&)> on_progress{};
};

// The project is a story.
Findings explore(const Project& project, const BakedCartridge& baked, const Options& options);

std::string report_of(const Findings& findings);

}  // namespace cw::tool::explore
