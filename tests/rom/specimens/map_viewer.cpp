// Shows whichever of the maps appended to it a test asks for.
#include "tests/rom/specimens/map_viewer.hpp"

#include "engine/platform/placement.hpp"
#include "engine/platform/platform.hpp"
#include "engine/video/map/tile_map_view.hpp"

CW_EWRAM_START cw::test::MapViewerControls controls;
cw::TileMapView view;

int main() {
    for (;;) {
        cw::platform::wait_for_vblank();
        if (controls.show == cw::test::MapViewerControls::no_map) {
            view.hide();
        } else if (controls.show != 0) {
            view.show(*reinterpret_cast<const cw::format::TileMap*>(cw::platform::cartridge_data() + controls.show));
        }
        for (const uint32_t change : std::span(controls.conditions).first(controls.changes)) {
            view.set_condition(change / 2, change % 2 != 0);
        }
        controls.show = 0;
        controls.changes = 0;
        view.scroll_to(controls.camera);
        view.commit();
        controls.ready = view.ready();
    }
}
