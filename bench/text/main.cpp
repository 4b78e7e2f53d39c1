// A new page of three lines of 30 characters every 30 frames, shown at once in a framed box.
#include <array>
#include <string_view>

#include "bench/harness.hpp"
#include "engine/format/assets.hpp"
#include "engine/text/panel.hpp"
#include "tests/fixtures/panel_model.hpp"

namespace {

constexpr cw::CellRect box{0, 13, 30, 7};
constexpr cw::CellRect inside = box.inside();
constexpr int frames_a_page = 30;
constexpr int rounds_between_checks = 8;

constexpr std::array<std::string_view, 3> pages{
    "The lighthouse has stood dark,\nand no boat dares to set sail.\nWould you climb up and see it?",
    "Bring me seven jars of oil and\na good supply of long dry wick\nfrom Maggie, down by the quay.",
    "Well done, brave young walker!\nHere are 250 coins, my thanks,\nand a map of the Whisper Cave."};

CW_EWRAM cw::Panel panel;
CW_EWRAM cw::test::PanelModel model;

void show(std::string_view page, int frames) {
    panel.erase_text(inside);
    panel.print(inside.corner(), page);
    for (; frames > 0; --frames) {
        cw::platform::wait_for_vblank();
        panel.commit();
    }
}

void check(std::string_view page) {
    show(page, 1);
    model.draw_box(box);
    model.print(inside.corner(), page);
    bench::expect(page.size() == 3 * 30 + 2 && model.pixels_set() > 1500 && !model.first_difference(box));
}

}  // namespace

int main() {
    panel.set_style(*cw::cartridge().text);
    model.start(panel.style());
    panel.draw_box(box);
    for (;;) {
        for (const std::string_view page : pages) check(page);
        for (int round = 0; round < rounds_between_checks; ++round) {
            for (const std::string_view page : pages) show(page, frames_a_page);
        }
    }
}
