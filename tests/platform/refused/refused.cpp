#include <algorithm>
#include <cstdlib>
#include <cstring>

#include "engine/platform/video_hardware.hpp"

#ifdef GROWING_VECTOR
#include <vector>
#endif

using namespace cw::platform;

void* volatile kept;

int main() {
#if defined(BYTE_CELL)
    *static_cast<VideoCell<uint8_t>*>(vram_address()) = 1;
#elif defined(VIDEO_MEMORY_AS_BYTES)
    vram<uint8_t>()[1] = 1;
#elif defined(COPY_BETWEEN_CELLS)
    std::copy_n(vram().begin(), 3, oam().begin());
#elif defined(MEMCPY_TO_VIDEO)
    std::memcpy(vram().data(), "abcde", 5);
#elif defined(OPERATOR_NEW)
    kept = new int;
#elif defined(MALLOC_CALL)
    kept = std::malloc(4);
#elif defined(GROWING_VECTOR)
    std::vector<int> numbers(vram()[0].read());
    kept = numbers.data();
#elif defined(TOO_MUCH_IWRAM)
    static char bytes[30'000];
    kept = bytes;
#endif
}
