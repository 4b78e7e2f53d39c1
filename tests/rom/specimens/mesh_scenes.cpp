// Logs a checksum of each random scene's picture.
#include "tests/fixtures/mesh_scenes.hpp"

namespace {
cw::test::MeshWorld world;
}

int main() {
    for (int number = 0; number < cw::test::scenes_on_both_platforms; ++number) {
        cw::test::make_any_scene(world, number);
        cw::test::draw_scene(world);
        cw::log("{}", cw::test::shown_page_checksum());
    }
}
