#include <SDL2/SDL.h>
#include <gtest/gtest.h>

#include "engine/input/buttons.hpp"
#include "engine/platform/desktop/shared_library.hpp"
#include "engine/platform/desktop/window.hpp"

namespace cw::platform::desktop {
namespace {

struct VirtualPads {
    SharedLibrary library{"libSDL2-2.0.so.0", "libsdl2-2.0-0"};
    // NOLINTBEGIN(readability-identifier-naming)
    CW_IMPORT(SDL_JoystickAttachVirtual);
    CW_IMPORT(SDL_JoystickDetachVirtual);
    CW_IMPORT(SDL_JoystickOpen);
    CW_IMPORT(SDL_JoystickSetVirtualAxis);
    CW_IMPORT(SDL_JoystickSetVirtualButton);
    // NOLINTEND(readability-identifier-naming)
};

TEST(Gamepad, WorksFromBeingPluggedInToBeingPulledOut) {
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", 1);
    Window window("test");
    const VirtualPads sdl;
    const int device = sdl.SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                                     SDL_CONTROLLER_BUTTON_MAX, 0);
    SDL_Joystick* pad = sdl.SDL_JoystickOpen(device);
    EXPECT_EQ(window.poll_buttons(), 0);

    sdl.SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_B, 1);
    sdl.SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, -30'000);
    sdl.SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, 5'000);
    EXPECT_EQ(window.poll_buttons(), bit_of(Button::b) | bit_of(Button::up));

    sdl.SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN, 1);
    EXPECT_EQ(window.poll_buttons(), bit_of(Button::b)) << "opposite directions cancel";

    sdl.SDL_JoystickDetachVirtual(device);
    EXPECT_EQ(window.poll_buttons(), 0);
}

}  // namespace
}  // namespace cw::platform::desktop
