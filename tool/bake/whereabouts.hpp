// Follows scripts through their warps, to learn which map the player is on when a command runs.
#pragma once

#include <functional>
#include <optional>

#include "tool/project/script/reach.hpp"

namespace cw::tool {

// Whether the script has come to its map by a warp.
enum class Warp : uint8_t {
    none,
    earlier,      // on some way here
    just_before,  // no condition, option or jump lies between it and here
};

struct Whereabouts {
    MapId map{};
    Warp warp = Warp::none;

    bool operator==(const Whereabouts&) const = default;
};

class WarpFollower {
public:
    virtual bool is_warp(const yarn::CommandUse& use) const = 0;
    // Nothing if it is worked out at run time.
    virtual std::optional<MapId> destination_of(const yarn::CommandUse& warp) const = 0;
    // For each map that some way to the command is known to end on.
    virtual void visit(const yarn::CommandUse& use, Whereabouts where) = 0;

    // Each node may also be started on a map that is not known.
    void follow(std::span<const yarn::NodeOutline> nodes, std::span<const std::vector<NodeId>> starts_by_map);

protected:
    ~WarpFollower() = default;
};

}  // namespace cw::tool
