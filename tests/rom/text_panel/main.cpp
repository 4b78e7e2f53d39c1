// The GBA draws text with kernels of its own.
#include "engine/format/assets.hpp"
#include "tests/fixtures/panel_exercise.hpp"
#include "tests/rom/check.hpp"

namespace {

CW_EWRAM cw::Panel panel;
CW_EWRAM cw::test::PanelModel model;

}  // namespace

int main() {
    panel.set_style(*cw::cartridge().text);
    model.start(panel.style());
    cw::Random random(1);
    for (int round = 0; round < 60; ++round) {
        cw::test::exercise_panel(panel, model, random);
        CHECK(!model.first_difference());
    }
    CHECK(model.pixels_set() > 5000);
}
