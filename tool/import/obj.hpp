// Wavefront OBJ models, with the colours from their MTL files.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <vector>

#include "engine/format/mesh.hpp"
#include "tool/support/inputs.hpp"

namespace cw::tool {

struct ObjModel {
    static constexpr size_t largest_file = size_t{8} << 20;
    static constexpr size_t most_corners = 256;  // of one face

    struct Face {
        std::vector<int> corners;  // three or more indices of vertices
        Placed<uint32_t> colour;   // 0xRRGGBB, at its `usemtl`
        Place place;
    };

    Place place;
    std::vector<Placed<format::modelling::Vector>> vertices;
    std::vector<Face> faces;
};

// All objects in the file become one model. It gives nothing after a fault.
std::optional<ObjModel> read_obj(const std::filesystem::path& path, Inputs& inputs);

}  // namespace cw::tool
