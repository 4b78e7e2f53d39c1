// Other people's maps, toured in the emulator against Tiled's own picture.
#include <gtest/gtest.h>

#include <map>

#include "tests/support/paths.hpp"
#include "tests/support/scratch.hpp"
#include "tests/tool/bake/map/map_tour.hpp"

namespace cw::test {
namespace {

const std::map<std::string, std::string> maps_left_out{
    {"tiled_oblique.tmx", "it is not orthogonal"},
    {"empty.tmx", "its width, height and tile size are 0, so there is nothing to show"},
};

TEST(SuiteMaps, LookAsInTiled) {
    if (!suites_dir()) GTEST_SKIP() << "CARTWRIGHT_SUITES is not set";
    // Tiled is given an edited copy of each, which must lie beside it.
    const Scratch scratch;
    std::filesystem::copy(*suites_dir() / "suites/tiled", scratch.path(), std::filesystem::copy_options::recursive);
    std::vector<std::filesystem::path> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(scratch.path())) {
        if (entry.path().extension() == ".tmx" && !maps_left_out.contains(entry.path().filename()))
            files.push_back(entry);
    }
    EXPECT_GE(files.size(), 20);
    for (const std::filesystem::path& file : files) {
        SCOPED_TRACE(file.filename());
        MapTour tour(file);
        EXPECT_EQ(tour.report().empty(), file.stem() != "tiled_text_object") << tour.report();
        EXPECT_TRUE(tour.tour());
        EXPECT_LT(tour.most_cycles_walking(), 30'000);
    }
}

}  // namespace
}  // namespace cw::test
