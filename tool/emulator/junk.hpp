#pragma once

#include "engine/platform/desktop/console.hpp"

namespace cw::tool {

// Leaves a console that was just switched on as a careless flash-cart menu would. The junk is the same each time.
void leave_junk(platform::desktop::Console& console);

}  // namespace cw::tool
