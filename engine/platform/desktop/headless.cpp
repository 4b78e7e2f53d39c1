#include "engine/platform/desktop/headless.hpp"

#include <unistd.h>

#include <charconv>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <stdexcept>

#include "engine/platform/desktop/button_names.hpp"
#include "engine/platform/desktop/environment.hpp"

namespace cw::platform::desktop {
namespace {

constexpr const char* buttons_variable = "CARTWRIGHT_BUTTONS";
constexpr const char* frames_variable = "CARTWRIGHT_FRAMES";
constexpr const char* screenshot_variable = "CARTWRIGHT_SCREENSHOT";

[[noreturn]] void refuse(const char* variable, std::string_view part, const char* cause) {
    throw std::runtime_error(std::string(variable) + ": \"" + std::string(part) + "\" " + cause);
}

// Removes the text up to a separator, and the separator, and gives that text.
std::string_view take_until(char separator, std::string_view& text) {
    const std::string_view taken = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(text.size(), taken.size() + 1));
    return taken;
}

int frame_count(const char* variable, std::string_view text) {
    int count = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), count);
    if (error != std::errc() || end != text.end() || count < 1) refuse(variable, text, "is not a number of frames");
    return count;
}

uint16_t buttons_named(std::string_view names) {
    uint16_t buttons = 0;
    while (!names.empty()) {
        const std::string_view name = take_until('+', names);
        const std::optional<Button> button = button_named(name);
        if (!button) refuse(buttons_variable, name, "is not one of A B SELECT START RIGHT LEFT UP DOWN R L");
        buttons |= bit_of(*button);
    }
    return buttons;
}

}  // namespace

std::optional<HeadlessRun> HeadlessRun::from_environment() {
    HeadlessRun run;
    for (std::string_view rest = value_of(buttons_variable); !rest.empty();) {
        std::string_view hold = take_until(',', rest);
        run.frames = run.frames.value_or(0) + frame_count(buttons_variable, take_until(':', hold));
        run.holds_.push_back({*run.frames, buttons_named(hold)});
    }
    if (const auto frames = value_of(frames_variable); !frames.empty())
        run.frames = frame_count(frames_variable, frames);
    run.screenshot = value_of(screenshot_variable);
    if (run.frames) return run;
    if (!run.screenshot.empty()) refuse(screenshot_variable, run.screenshot, "needs CARTWRIGHT_FRAMES to say when");
    return std::nullopt;
}

uint16_t HeadlessRun::buttons_in(int64_t frame) const {
    const auto hold = std::ranges::upper_bound(holds_, frame, {}, &Hold::end);
    return hold != holds_.end() ? hold->buttons : 0;
}

void HeadlessRun::write_screenshot(std::string_view png) const {
    namespace fs = std::filesystem;
    const bool is_device = fs::is_other(screenshot);  // such as /dev/stdout, which must not be replaced
    const fs::path target = is_device ? fs::path(screenshot) : fs::weakly_canonical(screenshot);
    const fs::path draft = is_device ? target : target.parent_path() / (".screenshot." + std::to_string(getpid()));
    std::ofstream file(draft, std::ios::binary);
    file << png;
    file.close();
    if (file && (is_device || std::rename(draft.c_str(), target.c_str()) == 0)) return;
    const int cause = errno;
    if (!is_device) std::remove(draft.c_str());
    throw std::system_error(cause, std::generic_category(), "cannot write \"" + screenshot + '"');
}

}  // namespace cw::platform::desktop
