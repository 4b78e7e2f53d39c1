#include "engine/mesh/panel_overlay.hpp"

#include <gtest/gtest.h>

#include "tests/fixtures/block_style.hpp"

namespace cw::test {
namespace {

TEST(PanelOverlay, StripsAreUsedAgainAndTheirLimitsAreLoud) {
    static const BlockStyle blocks({});
    static Panel panel;
    mesh::PanelOverlay overlay;
    panel.set_style(blocks.style);
    overlay.open(panel);
    for (int top = 13; top >= 0; --top) {
        panel.clear();
        panel.draw_box({0, top, 30, 7});
        overlay.commit(panel, 128 - 56);
        EXPECT_EQ(platform::oam()[2 * 127].read() & 0xFF, top * 8U);
    }
    EXPECT_DEATH(overlay.commit(panel, 73), "text takes 56 of the hardware's 128 sprites, and 73 more");
    panel.print({0, 140}, "a");
    EXPECT_DEATH(overlay.commit(panel, 0), "56 strips of 32x8 pixels");
}

}  // namespace
}  // namespace cw::test
