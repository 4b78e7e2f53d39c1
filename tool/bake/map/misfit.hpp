#pragma once

#include <stdexcept>
#include <string>
#include <utility>

namespace cw::tool::maps {

// Why a map cannot be shown, or not in the way that is being tried.
struct Misfit : std::runtime_error {
    Misfit(const std::string& cause, std::string remedy) : std::runtime_error(cause), fix(std::move(remedy)) {}

    std::string fix;
};

// One that is about the block being worked on, whose place is still to be added.
struct LocalMisfit : Misfit {
    using Misfit::Misfit;
};

}  // namespace cw::tool::maps
