#include "tool/play/live/game_state.hpp"

#include <cstring>
#include <stdexcept>

#include "engine/format/debug_block.hpp"
#include "engine/save/save_store.hpp"

namespace cw::tool::live {
namespace {

using format::Handover;
using format::SaveEntryForm;
using format::SaveHeader;

void append(std::vector<std::byte>& bytes, std::span<const std::byte> more) {
    bytes.insert(bytes.end(), more.begin(), more.end());
}

template <class T>
T value_at(std::span<const std::byte> bytes, size_t offset) {
    T value{};
    if (offset + sizeof value <= bytes.size()) std::memcpy(&value, &bytes[offset], sizeof value);
    return value;
}

size_t size_of_first_entry(std::span<const std::byte> entries) {
    const auto form = static_cast<SaveEntryForm>(value_at<uint32_t>(entries, 0) & 3);
    const size_t size = form == SaveEntryForm::text   ? 6 + value_at<uint16_t>(entries, 4)
                        : form == SaveEntryForm::word ? 8
                                                      : 4;
    return std::min(size, entries.size());
}

class CopiedSaveMemory final : public SaveMemory {
public:
    explicit CopiedSaveMemory(std::span<const uint8_t> bytes) : bytes_(bytes.begin(), bytes.end()) {}

    void read(size_t offset, std::span<std::byte> into) override {
        std::memcpy(into.data(), bytes_.data() + offset, into.size());
    }
    void write(size_t offset, std::span<const std::byte> bytes) override {
        std::memcpy(bytes_.data() + offset, bytes.data(), bytes.size());
    }

private:
    std::vector<uint8_t> bytes_;
};

}  // namespace

GameState GameState::from_record(std::span<const std::byte> record, std::optional<int> own_slot) {
    return {value_at<SaveHeader>(record, 0), {record.begin() + sizeof(SaveHeader), record.end()}, own_slot};
}

std::vector<std::byte> GameState::record() const {
    std::vector<std::byte> bytes;
    append(bytes, bytes_of(header));
    append(bytes, entries);
    return bytes;
}

void GameState::add_entry(format::SaveKey key, SaveEntryForm form, std::span<const std::byte> payload) {
    const uint32_t head = static_cast<uint32_t>(key) << 2 | static_cast<uint32_t>(form);
    const auto length = static_cast<uint16_t>(payload.size());
    append(entries, bytes_of(head));
    if (form == SaveEntryForm::text) append(entries, bytes_of(length));
    append(entries, payload);
}

void GameState::keep_unknown_entries(const GameState& earlier, const format::Saving& release) {
    std::vector<std::byte> kept;
    for (std::span<const std::byte> rest = earlier.entries; !rest.empty();) {
        const std::span<const std::byte> entry = rest.first(size_of_first_entry(rest));
        if (!release.value_keys.find(static_cast<format::SaveKey>(value_at<uint32_t>(entry, 0) >> 2)))
            append(kept, entry);
        rest = rest.subspan(entry.size());
    }
    entries.insert(entries.begin(), kept.begin(), kept.end());
}

GameState take_state(Emulator& spare, Handover::Wanted wanted) {
    constexpr uint32_t address = format::debug_block_address + offsetof(format::DebugBlock, handover);
    constexpr int most_frames = 1200;
    constexpr uint32_t largest_piece = 256 * 1024;
    spare.write(address + offsetof(Handover, wanted), Width::byte, static_cast<uint32_t>(wanted));
    std::vector<std::byte> record;
    for (int frame = 0; frame < most_frames; ++frame) {
        spare.write(spare.read<Handover>(address).hold, Width::byte, 1);
        spare.run_frame();
        if (spare.panic()) throw std::runtime_error(*spare.fault());
        const auto handover = spare.read<Handover>(address);
        const size_t size = std::min(handover.piece_size, largest_piece);
        record.resize(record.size() + size);
        spare.read(handover.piece, std::span(record).last(size));
        spare.write(address + offsetof(Handover, piece_size), Width::word, 0);
        if (handover.wanted != Handover::Wanted::nothing) continue;
        if (record.size() < sizeof(SaveHeader)) break;
        return GameState::from_record(
            record, handover.own_slot < format::save_slots ? std::optional<int>(handover.own_slot) : std::nullopt);
    }
    throw std::runtime_error("the game does not hand over its state; its frame must run cw::story::Systems");
}

std::optional<GameState> newest_save(std::span<const uint8_t> save_memory) {
    CopiedSaveMemory memory(save_memory);
    SaveStore store;
    store.open(memory);
    store.finish();
    const std::optional<int> slot = store.newest();
    if (!slot || store.state(*slot) != SlotState::saved || store.size(*slot) < sizeof(SaveHeader)) return std::nullopt;
    std::vector<std::byte> record(store.size(*slot));
    store.start_reading(*slot, record);
    store.finish();
    GameState state = GameState::from_record(record, slot);
    return state.header.version == SaveHeader::current_version ? std::optional(std::move(state)) : std::nullopt;
}

}  // namespace cw::tool::live
