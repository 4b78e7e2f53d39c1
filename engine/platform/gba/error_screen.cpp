#include "engine/platform/gba/log.hpp"
#include "engine/platform/platform.hpp"

namespace cw::platform {

void fail(std::string_view message) {
    gba::write_log(gba::LogLevel::error, message);
    for (;;) wait_for_vblank();
}

}  // namespace cw::platform
