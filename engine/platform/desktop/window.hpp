// The window of `cartwright run` and of desktop games. Only it and the Speaker know SDL2.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include "engine/platform/desktop/screen.hpp"

struct SDL_Renderer;
struct SDL_Texture;
struct SDL_Window;

namespace cw::platform::desktop {

// One at a time.
class Window {
public:
    static bool has_display();

    // Throws std::runtime_error if SDL2 is missing or the window cannot be opened.
    explicit Window(const std::string& title);
    ~Window();
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    // The buttons for the next frame, from the keyboard and all gamepads. Nothing once the player has closed the
    // window.
    std::optional<uint16_t> poll_buttons();

    // Whether F12 has been pressed since this was last asked.
    bool take_screenshot_request() { return std::exchange(wants_screenshot_, false); }

    // At a whole-number scale.
    void draw(const Screen& screen);
    // The same, and then waits until the GBA would have finished the frame.
    void show(const Screen& screen);
    void set_title(const std::string& title);

private:
    void keep_pace();

    SDL_Window* window_ = nullptr;
    SDL_Renderer* renderer_ = nullptr;
    SDL_Texture* texture_ = nullptr;
    std::chrono::steady_clock::time_point frame_end_;
    bool wants_screenshot_ = false;
};

}  // namespace cw::platform::desktop
