// Counts on memory that start-up leaves alone, so it ends with 0 only after a clean boot.
#include "engine/platform/platform.hpp"

int main() { return cw::platform::free_ewram()[1001] == std::byte{0} ? 0 : 7; }
