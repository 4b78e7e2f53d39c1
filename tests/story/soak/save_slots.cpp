#include "tests/story/soak/save_slots.hpp"

#include <fmt/core.h>

#include <cstring>

#include "tool/play/scenario/playthrough.hpp"

namespace cw::test::soak {
namespace {

struct SramCopy final : SaveMemory {
    explicit SramCopy(std::string_view sram) : bytes(sram) {}
    void read(size_t offset, std::span<std::byte> into) override {
        std::memcpy(into.data(), &bytes[offset], into.size());
    }
    void write(size_t /*offset*/, std::span<const std::byte> /*bytes*/) override {
        throw std::logic_error("reading saves must write nothing");
    }

    std::string_view bytes;
};

}  // namespace

Slots slots_in(std::string_view sram) {
    SramCopy memory(sram);
    SaveStore store;
    store.open(memory);
    store.finish();
    Slots slots;
    for (int slot = 0; slot < SaveStore::slot_count; ++slot) {
        if (store.state(slot) == SlotState::damaged)
            throw tool::scenario::Failure(fmt::format("slot {} is damaged", slot + 1));
        slots[slot].resize(store.size(slot));
        store.peek(slot, std::as_writable_bytes(std::span(slots[slot])));
    }
    return slots;
}

}  // namespace cw::test::soak
