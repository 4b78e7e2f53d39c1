// It may be reached from any state, an interrupt handler too, so it uses no globals and no interrupts.
#include <algorithm>

#include "engine/platform/gba/error_font.hpp"
#include "engine/platform/gba/log.hpp"
#include "engine/platform/gba/reset.hpp"
#include "engine/platform/platform.hpp"
#include "engine/platform/video_hardware.hpp"

namespace cw::platform {
namespace {

constexpr int error_screen_width = 240;
constexpr int error_screen_height = 160;
constexpr int error_margin = 9;
constexpr int error_column_width = gba::error_letter_width + 1;
constexpr int error_line_height = gba::error_letter_height + 2;
constexpr size_t error_columns = (error_screen_width - 2 * error_margin) / error_column_width;

constexpr uint16_t error_paper = 0x1843;
constexpr uint16_t error_heading_ink = 0x32FF;
constexpr uint16_t error_ink = 0x7FFF;
constexpr uint16_t direct_colour_bitmap = 0x0403;

void draw_line(std::string_view line, int top, uint16_t ink) {
    VideoHalf* corner = &vram<VideoHalf>()[top * error_screen_width + error_margin];
    for (const char byte : line) {
        if ((byte & 0xC0) == 0x80) continue;  // the rest of a character that is not ASCII
        const auto& rows = byte >= ' ' ? gba::error_font[byte - ' '] : gba::error_font.back();
        VideoHalf* row = corner;
        for (unsigned bits : rows) {
            for (VideoHalf* pixel = row; bits != 0; bits >>= 1, ++pixel) {
                if ((bits & 1) != 0) *pixel = ink;
            }
            row += error_screen_width;
        }
        corner += error_column_width;
    }
}

// Removes the first line from a text. It ends between words, unless one word fills it.
std::string_view take_line(std::string_view& text) {
    size_t length = std::min(text.size(), error_columns);
    for (size_t at = 0; at <= error_columns && at < text.size(); ++at) {
        if (text[at] == '\n' || (text[at] == ' ' && text.size() > error_columns)) length = at;
        if (text[at] == '\n') break;
    }
    const std::string_view line(text.begin(), text.begin() + length);
    text.remove_prefix(length);
    if (text.starts_with(' ') || text.starts_with('\n')) text.remove_prefix(1);
    return line;
}

}  // namespace

void fail(std::string_view message) {
    gba::write_log(gba::LogLevel::error, message);
    gba::reset_hardware();
    fill_video(vram().data(), error_paper * 0x1'0001U, error_screen_width * error_screen_height / 2);
    draw_line("The game has stopped", error_margin, error_heading_ink);
    for (int top = error_margin + 17; !message.empty() && top + error_line_height <= error_screen_height;
         top += error_line_height) {
        draw_line(take_line(message), top, error_ink);
    }
    video_registers().display_control = direct_colour_bitmap;
    for (;;) asm volatile("swi 0x02" ::: "r0", "r1", "r2", "r3", "r12", "memory");  // Halt, which nothing will end
}

}  // namespace cw::platform
