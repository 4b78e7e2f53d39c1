#pragma once

#include <optional>
#include <span>
#include <string>

#include "engine/format/cartridge.hpp"
#include "tool/bake/record_writer.hpp"
#include "tool/import/obj.hpp"

namespace cw::tool {

// It gives nothing after a fault.
std::optional<Baked<format::Mesh>> bake_mesh(const ObjModel& model, Diagnostics& diagnostics);

// Gives their lines of the build's report.
std::string bake_meshes(std::span<const std::optional<ObjModel>> models, std::span<const std::string> names,
                        format::Cartridge& cartridge, RecordWriter& writer, Diagnostics& diagnostics);

}  // namespace cw::tool
