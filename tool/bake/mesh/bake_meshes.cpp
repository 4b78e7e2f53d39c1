#include "tool/bake/mesh/bake_meshes.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "tool/bake/mesh/polygons.hpp"
#include "tool/support/parallel.hpp"

namespace cw::tool {
namespace {

using format::modelling::nearest;

// What a Transform's scale can bring into view.
constexpr int least_mesh_exponent = -20;

// The steps in which a model's vertices are stored.
struct MeshGrid {
    explicit MeshGrid(const ObjModel& model) {
        Vector low = model.vertices[model.faces[0].corners[0]].value;
        Vector high = low;
        for (const ObjModel::Face& face : model.faces) {
            for (const int corner : face.corners) {
                const auto [x, y, z] = model.vertices[corner].value;
                low = {std::min(low.x, x), std::min(low.y, y), std::min(low.z, z)};
                high = {std::max(high.x, x), std::max(high.y, y), std::max(high.z, z)};
            }
        }
        const Vector centre = (low + high) * 0.5;
        const auto largest = [](Vector a) { return std::max({std::abs(a.x), std::abs(a.y), std::abs(a.z)}); };
        // The middle, in steps, has to fit in a word too.
        const double reach = std::max(largest(high - centre), largest(centre) / 0x1'0000);
        while (std::ldexp(1, exponent) < reach) ++exponent;
        steps_per_unit = std::ldexp(format::mesh_one, -exponent);
        middle = {nearest(centre.x * steps_per_unit), nearest(centre.y * steps_per_unit),
                  nearest(centre.z * steps_per_unit)};
    }

    std::array<int, 3> steps_to(Vector point) const {
        const auto along = [&](double units, int from) {
            return std::clamp(nearest(units * steps_per_unit - from), -format::mesh_one, format::mesh_one);
        };
        return {along(point.x, middle[0]), along(point.y, middle[1]), along(point.z, middle[2])};
    }

    int exponent = least_mesh_exponent;
    double steps_per_unit = 0;
    std::array<int32_t, 3> middle{};
};

// A model with each vertex and colour once, and with the place at which each count passed its limit.
struct WeldedMesh {
    WeldedMesh(const ObjModel& model, const MeshGrid& grid) {
        std::map<std::array<int, 3>, int> vertex_numbers;
        std::map<uint32_t, int> colour_numbers;
        for (const ObjModel::Face& face : model.faces) {
            Polygon& polygon = polygons.emplace_back();
            const auto [colour, is_new_colour] =
                colour_numbers.emplace(face.colour.value & 0xF8F8F8, static_cast<int>(ramps.size()));
            if (is_new_colour && ramps.size() == format::Mesh::most_colours) colour_too_many = face.colour.place;
            if (is_new_colour) ramps.push_back(format::Ramp::of(face.colour.value));
            polygon.colour = colour->second;
            for (const int corner : face.corners) {
                const std::array<int, 3> at = grid.steps_to(model.vertices[corner].value);
                const auto [vertex, is_new] = vertex_numbers.emplace(at, static_cast<int>(vertices.size()));
                if (is_new && vertices.size() == format::Mesh::most_vertices)
                    vertex_too_many = model.vertices[corner].place;
                if (is_new) vertices.push_back({1.0 * at[0], 1.0 * at[1], 1.0 * at[2]});
                polygon.corners.push_back(vertex->second);
            }
            if (triangles <= format::Mesh::most_triangles) face_too_many = face.place;
            triangles += face.corners.size() - 2;
        }
    }

    bool fits(Diagnostics& diagnostics) const {
        const auto within = [&](size_t count, size_t most, const char* things, Place place, const char* fix) {
            if (count > most)
                diagnostics.error(
                    place, fmt::format("the model has {} {}, and a mesh may have {} at most", count, things, most),
                    fix);
            return count <= most;
        };
        constexpr const char* simplify = "simplify it, as with Blender's Decimate modifier";
        const bool colours_fit = within(ramps.size(), format::Mesh::most_colours, "colours", colour_too_many,
                                        "let parts share materials; this is the first too many");
        return within(vertices.size(), format::Mesh::most_vertices, "vertices", vertex_too_many, simplify) &&
               within(triangles, format::Mesh::most_triangles, "triangles", face_too_many, simplify) && colours_fit;
    }

    std::vector<Vector> vertices;
    std::vector<format::Ramp> ramps;
    std::vector<Polygon> polygons;
    size_t triangles = 0;
    Place vertex_too_many;
    Place colour_too_many;
    Place face_too_many;
};

std::string mesh_report_line(std::string_view name, const Baked<format::Mesh>& mesh) {
    const auto across = [&](int reach) { return std::ldexp(2 * reach, mesh->exponent - format::mesh_bits); };
    int triangles = 0;
    for (const format::Face& face : mesh->faces()) triangles += face.corners.size() - 2;
    return fmt::format(
        "  mesh    {}: {:.1f} KiB, {:.3g} x {:.3g} x {:.3g} units, {} of {} vertices, {} of {} triangles, {} of {} "
        "colours{}\n",
        name, static_cast<double>(mesh.bytes().size()) / 1024, across(mesh->reach.x()), across(mesh->reach.y()),
        across(mesh->reach.z()), mesh->vertex_count, format::Mesh::most_vertices, triangles,
        format::Mesh::most_triangles, mesh->colour_count, format::Mesh::most_colours,
        mesh->is_ordered ? "" : ", sorted each frame");
}

}  // namespace

std::optional<Baked<format::Mesh>> bake_mesh(const ObjModel& model, Diagnostics& diagnostics) {
    const MeshGrid grid(model);
    const WeldedMesh welded(model, grid);
    if (!welded.fits(diagnostics)) return std::nullopt;
    std::vector<Polygon> faces;
    for (const Polygon& polygon : welded.polygons) add_triangles(polygon, welded.vertices, faces);
    faces = pair_triangles(std::move(faces), welded.vertices);
    if (faces.empty()) {
        diagnostics.error(model.faces[0].place, "no face of the model has any area",
                          "check its scale, and export it again");
        return std::nullopt;
    }

    RecordWriter writer;
    writer.add<format::Mesh>() = {.middle = grid.middle,
                                  .reach = reach_of(welded.vertices),
                                  .colour_count = static_cast<uint16_t>(welded.ramps.size()),
                                  .vertex_count = static_cast<uint16_t>(welded.vertices.size()),
                                  .face_count = static_cast<uint16_t>(faces.size()),
                                  .exponent = static_cast<int8_t>(grid.exponent),
                                  .is_ordered = order_for_all_sides(faces, welded.vertices)};
    writer.add_copy(welded.ramps);
    for (const Vector& vertex : welded.vertices) writer.add<format::Shorts>() = to_shorts(vertex);
    for (const Polygon& face : faces)
        writer.add<format::Face>() = make_face(welded.vertices, face.corners, face.colour);
    return writer.finish<format::Mesh>();
}

std::string bake_meshes(std::span<const std::optional<ObjModel>> models, std::span<const std::string> names,
                        format::Cartridge& cartridge, RecordWriter& writer, Diagnostics& diagnostics) {
    std::vector<std::optional<Baked<format::Mesh>>> baked(models.size());
    for_each_in_parallel(models.size(), [&](size_t id) {
        if (models[id]) baked[id] = bake_mesh(*models[id], diagnostics);
    });
    const auto refs = writer.fill(cartridge.meshes, models.size());
    std::string report;
    for (size_t id = 0; id < baked.size(); ++id) {
        if (!baked[id]) continue;
        refs[id].point_at(writer.embed(*baked[id]));
        report += mesh_report_line(names[id], *baked[id]);
    }
    return report;
}

}  // namespace cw::tool
