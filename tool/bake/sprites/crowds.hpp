// Which sprites can be on one screen together. Video memory holds only those, so only they compete for it.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "engine/core/geometry.hpp"
#include "tool/support/source.hpp"

namespace cw::tool {

struct Project;

// An actor, with all the pixels that it may cover as it moves about.
struct Sighting {
    size_t sheet = 0;
    Point first;
    Point last;
    bool is_certain = true;  // it stands still, and has no `when`
    Placed<std::string> cell;
};

struct Stage {
    std::string name;
    std::vector<Sighting> actors;
};

struct Crowd {
    Placed<std::string> where;                  // such as: near 3,4 on the map "village"
    std::map<size_t, int> wearers;              // of each sheet, the player's too
    std::vector<std::vector<size_t>> guests{};  // beside those of the Staging
};

struct Staging {
    std::vector<Stage> stages;
    std::vector<Crowd> battles;
    size_t player = 0;
    // Sheets that a script may show on any map, in groups of which one at a time is counted: portraits, for instance.
    std::vector<std::vector<size_t>> guests;
};

// It has no stages for a game that is no story, whose own code decides what is shown.
Staging staging_of(const Project& project);

// All on the stage, as if one screen held them.
Crowd everyone_on(const Stage& stage, size_t player);

// Every screen's actors are among those of one of these.
enum class Likelihood : bool { certain, possible };
std::vector<Crowd> crowds_on(const Stage& stage, size_t player, Likelihood likelihood);

}  // namespace cw::tool
