#include "engine/story/debug.hpp"

#include <atomic>

#include "engine/platform/placement.hpp"
#include "engine/platform/platform.hpp"
#include "engine/script/number.hpp"

namespace cw::story {

CW_EWRAM_START format::DebugBlock debug_block;

void publish_variables(const format::Story& story, std::span<const uint32_t> stored_values) {
    decltype(debug_block.flags) flags{};
    for (size_t flag = 0; const uint32_t word : story.mirrored_flags) {
        if (stored_values[word] != 0) flags[flag / 8] |= static_cast<uint8_t>(1 << flag % 8);
        ++flag;
    }
    debug_block.flags = flags;
    for (size_t number = 0; const uint32_t word : story.mirrored_numbers) {
        debug_block.numbers[number++] = static_cast<int16_t>(script::Number::from_word(stored_values[word]).rounded());
    }
}

void give_to_tool(std::span<const std::byte> piece) {
    volatile format::Handover& handover = debug_block.handover;
    handover.piece = debug_address(piece.data());
    std::atomic_signal_fence(std::memory_order_release);
    handover.piece_size = static_cast<uint32_t>(piece.size());
    while (handover.piece_size != 0) platform::wait_for_vblank();
}

}  // namespace cw::story
