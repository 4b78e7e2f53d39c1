#include "engine/platform/platform.hpp"

int main() {
    for (;;) cw::platform::wait_for_vblank();
}
