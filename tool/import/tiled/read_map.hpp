#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "tool/import/tiled/map.hpp"
#include "tool/support/inputs.hpp"

namespace cw::tool::tiled {

struct Shelves;

// The tilesets, templates and images that the maps of one run share, so that each is decoded once.
// Threads may share one. It serves one Inputs; the maps may outlive it.
class Library {
public:
    Library();
    ~Library();

    // Takes in the classes and enums of a .tiled-project. Call it before any map is read.
    void read_project(const std::filesystem::path& path, Inputs& inputs);

    Shelves& shelves() { return *shelves_; }

private:
    std::unique_ptr<Shelves> shelves_;
};

// Reads a map in TMX or JSON with all that it refers to. Gives nothing after reporting its faults.
std::optional<Map> read_map(const std::filesystem::path& path, Inputs& inputs, Library& library, Place named_at = {});

// The same for a lone map.
std::optional<Map> read_map(const std::filesystem::path& path, Inputs& inputs);

}  // namespace cw::tool::tiled
