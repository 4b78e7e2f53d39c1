#include "engine/platform/desktop/window.hpp"

#include <SDL2/SDL.h>

#include <cstdlib>
#include <thread>

#include "engine/input/buttons.hpp"
#include "engine/platform/desktop/environment.hpp"
#include "engine/platform/desktop/shared_library.hpp"

namespace cw::platform::desktop {
namespace {

struct Sdl {
    SharedLibrary library{"libSDL2-2.0.so.0", "libsdl2-2.0-0"};
    // NOLINTBEGIN(readability-identifier-naming)
    CW_IMPORT(SDL_CreateRenderer);
    CW_IMPORT(SDL_CreateTexture);
    CW_IMPORT(SDL_CreateWindow);
    CW_IMPORT(SDL_DestroyRenderer);
    CW_IMPORT(SDL_GameControllerFromInstanceID);
    CW_IMPORT(SDL_GameControllerGetAxis);
    CW_IMPORT(SDL_GameControllerGetButton);
    CW_IMPORT(SDL_GameControllerOpen);
    CW_IMPORT(SDL_GetCurrentVideoDriver);
    CW_IMPORT(SDL_GetError);
    CW_IMPORT(SDL_GetKeyboardState);
    CW_IMPORT(SDL_GetWindowFlags);
    CW_IMPORT(SDL_Init);
    CW_IMPORT(SDL_JoystickGetDeviceInstanceID);
    CW_IMPORT(SDL_NumJoysticks);
    CW_IMPORT(SDL_PollEvent);
    CW_IMPORT(SDL_Quit);
    CW_IMPORT(SDL_RenderClear);
    CW_IMPORT(SDL_RenderCopy);
    CW_IMPORT(SDL_RenderPresent);
    CW_IMPORT(SDL_RenderSetIntegerScale);
    CW_IMPORT(SDL_RenderSetLogicalSize);
    CW_IMPORT(SDL_SetHint);
    CW_IMPORT(SDL_SetWindowFullscreen);
    CW_IMPORT(SDL_SetWindowMinimumSize);
    CW_IMPORT(SDL_SetWindowTitle);
    CW_IMPORT(SDL_UpdateTexture);
    // NOLINTEND(readability-identifier-naming)
};

const Sdl& sdl() {
    static const Sdl functions;
    return functions;
}

constexpr int first_scale = 3;
constexpr int stick_threshold = 16'000;  // about half way

struct Binding {
    Button button;
    SDL_Scancode key;  // a place on the keyboard, whatever its layout
    SDL_GameControllerButton pad_button;
};

constexpr Binding bindings[] = {
    {Button::a, SDL_SCANCODE_X, SDL_CONTROLLER_BUTTON_A},
    {Button::b, SDL_SCANCODE_Z, SDL_CONTROLLER_BUTTON_B},
    {Button::select, SDL_SCANCODE_BACKSPACE, SDL_CONTROLLER_BUTTON_BACK},
    {Button::start, SDL_SCANCODE_RETURN, SDL_CONTROLLER_BUTTON_START},
    {Button::right, SDL_SCANCODE_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT},
    {Button::left, SDL_SCANCODE_LEFT, SDL_CONTROLLER_BUTTON_DPAD_LEFT},
    {Button::up, SDL_SCANCODE_UP, SDL_CONTROLLER_BUTTON_DPAD_UP},
    {Button::down, SDL_SCANCODE_DOWN, SDL_CONTROLLER_BUTTON_DPAD_DOWN},
    {Button::r, SDL_SCANCODE_S, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER},
    {Button::l, SDL_SCANCODE_A, SDL_CONTROLLER_BUTTON_LEFTSHOULDER},
};

uint16_t buttons_where(auto is_down) {
    uint16_t buttons = 0;
    for (const Binding& binding : bindings) {
        if (is_down(binding)) buttons |= bit_of(binding.button);
    }
    return buttons;
}

bool key_is_down(SDL_Scancode key) { return sdl().SDL_GetKeyboardState(nullptr)[key] != 0; }

uint16_t stick_buttons(SDL_GameController* pad, SDL_GameControllerAxis axis, Button less, Button more) {
    const int position = sdl().SDL_GameControllerGetAxis(pad, axis);
    return std::abs(position) < stick_threshold ? 0 : bit_of(position < 0 ? less : more);
}

uint16_t gamepad_buttons() {
    uint16_t buttons = 0;
    for (int device = 0; device < sdl().SDL_NumJoysticks(); ++device) {
        SDL_GameController* pad = sdl().SDL_GameControllerFromInstanceID(sdl().SDL_JoystickGetDeviceInstanceID(device));
        if (pad == nullptr) continue;
        buttons |= buttons_where([&](Binding one) { return sdl().SDL_GameControllerGetButton(pad, one.pad_button); });
        buttons |= stick_buttons(pad, SDL_CONTROLLER_AXIS_LEFTX, Button::left, Button::right);
        buttons |= stick_buttons(pad, SDL_CONTROLLER_AXIS_LEFTY, Button::up, Button::down);
    }
    return buttons;
}

// The console's pad cannot press opposite directions at once.
uint16_t without_opposites(uint16_t buttons) {
    for (const int pair : {bit_of(Button::left) | bit_of(Button::right), bit_of(Button::up) | bit_of(Button::down)}) {
        if ((buttons & pair) == pair) buttons &= static_cast<uint16_t>(~pair);
    }
    return buttons;
}

void require(bool worked, const char* otherwise = nullptr) {
    if (worked) return;
    const std::string cause = otherwise != nullptr ? otherwise : sdl().SDL_GetError();
    sdl().SDL_Quit();
    throw std::runtime_error("cannot open a window: " + cause);
}

}  // namespace

bool Window::has_display() { return is_set("DISPLAY") || is_set("WAYLAND_DISPLAY") || is_set("SDL_VIDEODRIVER"); }

Window::Window(const std::string& title) {
    sdl().SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");  // Ctrl+C must also stop a game that hangs
    require(sdl().SDL_Init(SDL_INIT_VIDEO | SDL_INIT_GAMECONTROLLER) == 0);
    // SDL's last resort is a window that nobody can see.
    require(is_set("SDL_VIDEODRIVER") || sdl().SDL_GetCurrentVideoDriver() != std::string_view("offscreen"),
            "there is no display");
    window_ = sdl().SDL_CreateWindow(title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                     screen_width * first_scale, screen_height * first_scale,
                                     SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    require(window_ != nullptr);
    sdl().SDL_SetWindowMinimumSize(window_, screen_width, screen_height);
    renderer_ = sdl().SDL_CreateRenderer(window_, -1, 0);
    require(renderer_ != nullptr);
    sdl().SDL_RenderSetLogicalSize(renderer_, screen_width, screen_height);
    sdl().SDL_RenderSetIntegerScale(renderer_, SDL_TRUE);
    texture_ = sdl().SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_XBGR8888, SDL_TEXTUREACCESS_STREAMING, screen_width,
                                       screen_height);
    require(texture_ != nullptr);
}

Window::~Window() {
    sdl().SDL_DestroyRenderer(renderer_);
    sdl().SDL_Quit();
}

std::optional<uint16_t> Window::poll_buttons() {
    uint16_t tapped = 0;  // a key may go down and up again between two frames
    for (SDL_Event event; sdl().SDL_PollEvent(&event) != 0;) {
        if (event.type == SDL_QUIT) return std::nullopt;
        if (event.type == SDL_CONTROLLERDEVICEADDED) sdl().SDL_GameControllerOpen(event.cdevice.which);
        if (event.type != SDL_KEYDOWN || event.key.repeat != 0) continue;

        const SDL_Scancode key = event.key.keysym.scancode;
        if (key == SDL_SCANCODE_ESCAPE) return std::nullopt;
        if (key == SDL_SCANCODE_F11) {
            sdl().SDL_SetWindowFullscreen(window_, ~sdl().SDL_GetWindowFlags(window_) & SDL_WINDOW_FULLSCREEN_DESKTOP);
        }
        wants_screenshot_ |= key == SDL_SCANCODE_F12;
        tapped |= buttons_where([&](Binding one) { return one.key == key; });
    }
    return without_opposites(tapped | buttons_where([](Binding one) { return key_is_down(one.key); }) |
                             gamepad_buttons());
}

void Window::set_title(const std::string& title) { sdl().SDL_SetWindowTitle(window_, title.c_str()); }

void Window::draw(const Screen& screen) {
    sdl().SDL_UpdateTexture(texture_, nullptr, screen.data(), screen_width * sizeof(uint32_t));
    sdl().SDL_RenderClear(renderer_);
    sdl().SDL_RenderCopy(renderer_, texture_, nullptr, nullptr);
    sdl().SDL_RenderPresent(renderer_);
}

void Window::show(const Screen& screen) {
    draw(screen);
    keep_pace();
}

void Window::keep_pace() {
    constexpr std::chrono::nanoseconds frame_time(int64_t{cycles_per_frame} * 1'000'000'000 / cycles_per_second);
    const auto now = std::chrono::steady_clock::now();
    frame_end_ += frame_time;
    // After a long stop, such as at a breakpoint, the game must not rush to catch up.
    if (now - frame_end_ > 4 * frame_time || key_is_down(SDL_SCANCODE_TAB)) frame_end_ = now;
    std::this_thread::sleep_until(frame_end_);
}

}  // namespace cw::platform::desktop
