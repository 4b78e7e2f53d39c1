// A desktop game's frames. As on the GBA, a frame ends in wait_for_vblank(): its picture is what video memory holds
// then, and its buttons are the same however often they are read.
#include <cerrno>
#include <cstdlib>
#include <exception>

#include "engine/platform/desktop/headless.hpp"
#include "engine/platform/desktop/speaker.hpp"
#include "engine/platform/desktop/video_chip.hpp"
#include "engine/platform/desktop/window.hpp"
#include "engine/platform/platform.hpp"

// LeakSanitizer's, where the game is built with it.
// NOLINTBEGIN(readability-identifier-naming)
extern "C" [[gnu::weak]] void __lsan_disable();
extern "C" [[gnu::weak]] void __lsan_enable();
// NOLINTEND(readability-identifier-naming)

namespace cw::platform {
namespace {

using namespace desktop;

// D-Bus and the graphics driver never free some of what they take, and that is no leak of the game's.
struct IgnoringLeaks {
    IgnoringLeaks() {
        if (__lsan_disable != nullptr) __lsan_disable();
    }
    ~IgnoringLeaks() {
        if (__lsan_enable != nullptr) __lsan_enable();
    }
};

class Frames {
public:
    Frames() : headless_(HeadlessRun::from_environment()) {
        if (!headless_ && !Window::has_display()) {
            log("there is no display, so the game runs headless; CARTWRIGHT_FRAMES=600 would end it after 600 frames");
            headless_.emplace();
        }
        if (headless_) {
            buttons_ = headless_->buttons_in(0);
        } else {
            chip_.emplace();
            const IgnoringLeaks ignoring;
            window_.emplace(program_invocation_short_name);
        }
    }

    uint16_t buttons() const { return buttons_; }

    void finish_frame() {
        const std::optional<uint16_t> next = headless_ ? finish_headless() : finish_in_window();
        if (!next) std::exit(EXIT_SUCCESS);
        buttons_ = *next;
    }

private:
    std::optional<uint16_t> finish_in_window() {
        const IgnoringLeaks ignoring;
        speaker_.play(next_sound_block());
        window_->show(chip_->draw_frame());
        return window_->poll_buttons();
    }

    // A picture depends on no earlier one, so only that of the screenshot is drawn.
    std::optional<uint16_t> finish_headless() {
        next_sound_block();  // so that sounds end when they would
        if (++finished_ != headless_->frames) return headless_->buttons_in(finished_);
        if (!headless_->screenshot.empty()) {
            chip_.emplace().draw_frame();
            headless_->write_screenshot(chip_->screen_as_png());
        }
        return std::nullopt;
    }

    std::optional<HeadlessRun> headless_;
    std::optional<VideoChip> chip_;
    std::optional<Window> window_;
    Speaker speaker_;
    int64_t finished_ = 0;
    uint16_t buttons_ = 0;
};

Frames& frames() {
    static Frames instance;
    return instance;
}

// Games are compiled without exceptions, and a missing library is not their fault: no abort.
[[noreturn]] void give_up(const std::exception& error) {
    log(error.what());
    std::exit(EXIT_FAILURE);
}

}  // namespace

void wait_for_vblank() try { frames().finish_frame(); } catch (const std::exception& error) {
    give_up(error);
}

uint16_t read_buttons() try { return frames().buttons(); } catch (const std::exception& error) {
    give_up(error);
}

}  // namespace cw::platform
