#pragma once

#include <array>
#include <span>
#include <string>

#include "engine/save/save_store.hpp"

namespace cw::test::soak {

// Each slot's record, or "" for an empty one.
using Slots = std::array<std::string, SaveStore::slot_count>;

// Throws a scenario::Failure if one is damaged.
Slots slots_in(std::string_view sram);

}  // namespace cw::test::soak
