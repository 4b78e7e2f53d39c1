#include <gmock/gmock.h>

#include "tests/support/paths.hpp"
#include "tests/support/scratch.hpp"
#include "tests/tool/bake/mesh/models.hpp"

namespace cw::tool {
namespace {

using format::modelling::Vector;
using testing::HasSubstr;

// In units. It is right only if the faces are closed, turned outwards, and neither overlap nor leave gaps.
std::pair<double, double> volume_and_area(const format::Mesh& mesh) {
    const double step = std::ldexp(1, mesh.exponent - format::mesh_bits);
    double volume = 0;
    double area = 0;
    for (const format::Face& face : mesh.faces()) {
        const auto corner = [&](int number) {
            const format::Shorts at = mesh.vertices()[face.corners[number]];
            return Vector{at.x() * step, at.y() * step, at.z() * step};
        };
        for (int last = 2; last < face.corners.size(); ++last) {
            volume += dot(corner(0), cross(corner(last - 1), corner(last))) / 6;
            area += length(cross(corner(last - 1) - corner(0), corner(last) - corner(0))) / 2;
        }
    }
    return {volume, area};
}

TEST(Obj, ConcaveFacesKeepTheirShapeAtAnyScale) {
    for (const double scale : {1e-5, 0.01, 1.0, 37.0, 1e6}) {
        const Baking baking(prism(comb, false, scale, 20 * scale));
        const format::Mesh& mesh = *baking.mesh.value();
        const auto [volume, area] = volume_and_area(mesh);
        EXPECT_NEAR(volume / std::pow(scale, 3), 2 * 2.2, 0.005) << scale;
        EXPECT_NEAR(area / std::pow(scale, 2), 2 * 2.2 + 2 * 11, 0.01) << scale;
        EXPECT_NEAR(std::ldexp(mesh.middle[0], mesh.exponent - format::mesh_bits) / scale, 20, 0.001);
    }
}

TEST(Obj, WeldsVerticesPairsFlatTrianglesAndSplitsBentQuads) {
    const Baking flat("v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 0 0\nv 1 1 0\nv 0 1 0\nv 9 9 9\nf 1 2 3\nf 4 5 6\nf 1 2 2\n");
    EXPECT_EQ(flat.mesh.value()->vertex_count, 4);
    EXPECT_EQ(flat.mesh.value()->face_count, 1);
    EXPECT_EQ(Baking("v 0 0 0\nv 1 0 0\nv 1 1 0.2\nv 0 1 0\nf 1 2 3 4").mesh.value()->face_count, 2);
}

constexpr const char* two_materials =
    "# Blender MTL File\nnewmtl Bright Red\nNs 250\nKd 1 0 0\nillum 2\n\nnewmtl Grey\nKd 0.214 0.214 0.214\n";
constexpr const char* four_vertices = "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\n";

TEST(Obj, AnyWayOfSavingGivesTheSameMesh) {
    const std::string header = std::string("mtllib My Model.mtl\n") + four_vertices;
    const Baking plain(header + "usemtl Bright Red\nf 1 2 3\nusemtl Grey\nf 1 4 2\n", two_materials);
    ASSERT_EQ(plain.report, "");
    EXPECT_EQ(plain.mesh.value()->ramps()[0].full(), 31);
    EXPECT_EQ(plain.mesh.value()->ramps()[1].full(), 15 * 0x421);  // 0.214 of the light is half way up in sRGB

    const std::string variants[] = {
        header +
            "o A\nvn 0 0 1\nvt 0 0\ns 0\nusemtl Bright Red\nf 1/1/1 2/1/1 3/1/1\ng B\nusemtl Grey\nf 1//1 4//1 2//1\nl "
            "1 2",
        header + "usemtl  Bright Red \n\tf -4\t-3  -2 # the front\nusemtl Grey\nf -4 -1 -3\n\n",
        "\xEF\xBB\xBFmtllib My Model.mtl\r\nv 0 0 0 1 1 1\r\nv +1. 0 -0.0\r\nv 0 10e-1 0\rv 0 0 1 # top\r\n\r\n"
        "usemtl Bright Red\r\nf 1 2 3\r\nusemtl Grey\r\nf 1 4 2\r\n",
    };
    for (const std::string& variant : variants) {
        const Baking baking(
            variant, "\xEF\xBB\xBFnewmtl Grey \r\n\tKd 0.214 0.214 0.214\r\nnewmtl Bright Red\r\nKd 1.0 0.0 0.0");
        ASSERT_EQ(baking.report, "") << variant;
        EXPECT_EQ(baking.mesh.value().words, plain.mesh.value().words) << variant;
    }
}

TEST(Obj, FaultsNameTheirFileAndLine) {
    std::string colours = std::string("mtllib My Model.mtl\n") + four_vertices;
    std::string materials;
    for (int colour = 1; colour <= 15; ++colour) {
        colours += fmt::format("usemtl m{}\nf 1 2 3\n", colour);
        materials += fmt::format("newmtl m{}\nKd {} {} 0\n", colour, colour % 4 / 3.0, (colour >> 2) / 3.0);
    }
    std::string triangles = four_vertices;
    std::string corners = std::string(four_vertices) + "f";
    for (int face = 0; face < 2049; ++face) triangles += "f 1 2 3\n";
    for (int corner = 0; corner < 257; ++corner) corners += " 1";
    const std::string four = four_vertices;

    const std::array<std::string, 3> cases[] = {
        {"", "", "a.obj: error: the model has no faces"},
        {"v 0 1,5 0\n", "", "a.obj:1:5: error: \"1,5\" is not a number"},
        {"\nv nan 0 0\n", "", "a.obj:2:3: error: \"nan\" is not a number"},
        {"v 1 2\n", "", "a.obj:1:1: error: this line needs three numbers"},
        {"v 1e30 2 3\n", "", "a.obj:1:1: error: a vertex may be 1e+08 units"},
        {four + "f 1 2 5\n", "", "a.obj:5:7: error: there is no vertex \"5\""},
        {four + "f 0/1 2 3\n", "", "a.obj:5:3: error: there is no vertex \"0\""},
        {four + "f 1 -5 3\n", "", "a.obj:5:5: error: there is no vertex \"-5\""},
        {four + "f 1 2 4294967299\n", "", "there is no vertex \"4294967299\""},
        {four + "f 1 2\n", "", "a.obj:5:1: error: a face needs 3 to 256 corners, and this has 2"},
        {corners, "", "and this has 257"},
        {four + "f 1 1 2\n", "", "a.obj:5:1: error: no face of the model has any area"},
        {"mtllib gone.mtl\n", "", "a.obj:1:8: error: "},
        {"mtllib My Model.mtl\nusemtl Gray\n", two_materials, "did you mean \"Grey\"?"},
        {"mtllib My Model.mtl\n", "newmtl a\nKd 0,5 0 0\n", "My Model.mtl:2:4: error: \"0,5\" is not a number"},
        {colours, materials, "a.obj:34:8: error: the model has 15 colours, and a mesh may have 14 at most"},
        {torus(41, 25), "", "error: the model has 1025 vertices, and a mesh may have 1024 at most"},
        {triangles, "", "a.obj:2053:1: error: the model has 2049 triangles"},
        {std::string(ObjModel::largest_file + 1, '\n'), "", "a model's file may have 8 MiB at most"},
    };
    for (const auto& [obj, mtl, message] : cases) {
        const Baking baking(obj, mtl);
        EXPECT_FALSE(baking.mesh) << message;
        EXPECT_THAT(baking.report, HasSubstr(message));
    }
    EXPECT_EQ(Baking(torus(32, 32)).report, "");
}

TEST(Obj, AProjectNamesAndReportsItsMeshes) {
    const test::Scratch scratch;
    scratch.write("game.toml", "title = \"Meshes\"\n");
    scratch.write("meshes/Crate.OBJ", "mtllib crate.mtl\nusemtl wood\n" + prism(square, false, 1.5));
    scratch.write("meshes/crate.mtl", "newmtl wood\nmap_Kd wood.png\n");
    const test::Outcome assets = scratch.cartwright({"assets", ".", "-o", "out"});
    EXPECT_EQ(assets.status, 0);
    EXPECT_THAT(assets.output, HasSubstr("crate.mtl:2:1: warning: textures are not drawn"));
    EXPECT_THAT(scratch.read("out/assets.hpp"), HasSubstr("cw::MeshId crate{0}"));
    EXPECT_THAT(
        scratch.cartwright({"build", ".", "--runtime", test::output_dir() / "examples/simple_cube.elf"}).output,
        HasSubstr(
            "mesh    Crate: 0.3 KiB, 3 x 3 x 3 units, 8 of 1024 vertices, 12 of 2048 triangles, 1 of 14 colours\n"));
}

}  // namespace
}  // namespace cw::tool
