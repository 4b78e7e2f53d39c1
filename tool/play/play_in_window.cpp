#include "tool/play/play_in_window.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/platform/desktop/speaker.hpp"
#include "engine/platform/desktop/window.hpp"

namespace cw::tool {
namespace {

std::string window_title(std::span<const uint8_t> rom) {
    const auto field = rom.subspan(0xA0, 12);
    const std::string title(field.begin(), std::ranges::find_if(field, [](uint8_t c) { return c < ' ' || c > '~'; }));
    return title.empty() ? "Cartwright" : title + " - Cartwright";
}

void print_new(const std::vector<std::string>& lines, size_t& printed, std::string_view prefix) {
    for (; printed < lines.size(); ++printed) fmt::print(stderr, "{}{}\n", prefix, lines[printed]);
}

}  // namespace

void play_in_window(Emulator& emulator, const std::function<void()>& after_each_frame) {
    platform::desktop::Window window(window_title(emulator.rom()));
    platform::desktop::Speaker speaker;
    size_t lines_printed = 0;
    size_t accesses_printed = 0;
    while (const std::optional<uint16_t> buttons = window.poll_buttons()) {
        emulator.run_frame(*buttons);
        if (after_each_frame) after_each_frame();
        print_new(emulator.log(), lines_printed, "");
        print_new(emulator.invalid_accesses(), accesses_printed, "invalid access: ");
        speaker.play(emulator.sound());
        window.show(emulator.screen());
    }
}

}  // namespace cw::tool
