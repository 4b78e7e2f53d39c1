// Three slots of saved data, and a few bytes of settings, in SRAM.
//
// Whenever the power fails, each slot holds its old record or its new one, whole. The work is done by update(), a part
// in each frame:
//
//   store.open();                                  // then update() until it no longer gives `working`
//   store.start_writing(0, cw::bytes_of(scores));  // likewise
#pragma once

#include <optional>
#include <span>
#include <type_traits>

#include "engine/core/panic.hpp"
#include "engine/format/save_memory.hpp"

namespace cw {

// Where a store keeps its bytes. Writes go in order of address.
class SaveMemory {
public:
    virtual void read(size_t offset, std::span<std::byte> into) = 0;
    virtual void write(size_t offset, std::span<const std::byte> bytes) = 0;

protected:
    ~SaveMemory() = default;
};

// The cartridge's; on the desktop, a file.
SaveMemory& sram();

template <class T>
    requires std::is_trivially_copyable_v<T>
auto bytes_of(T& value) {
    if constexpr (std::is_const_v<T>) {
        return std::as_bytes(std::span(&value, 1));
    } else {
        return std::as_writable_bytes(std::span(&value, 1));
    }
}

enum class SlotState : uint8_t { empty, saved, damaged };
enum class SaveProgress : uint8_t { done, working, failed };

class SaveStore {
public:
    static constexpr int slot_count = format::save_slots;
    static constexpr size_t slot_bytes = format::largest_save_record;
    using Settings = decltype(format::SaveDirectory::settings);

    // Comes first, and starts checking every slot. It writes nothing.
    void open(SaveMemory& memory = sram());

    // One job at a time. The bytes must stay where they are, and as they are, until it has ended.
    // `into` must have room for size(slot) bytes. If the job fails, the slot is damaged and they are junk.
    void start_reading(int slot, std::span<std::byte> into, Caller caller = {});
    // The record is read back before it counts. This replaces a damaged slot too, so ask the player first.
    void start_writing(int slot, std::span<const std::byte> record, Caller caller = {});

    // Does a frame's share of the job, about 60,000 cycles at most, and says how the last job stands.
    SaveProgress update();
    // All that is left of it, for a game that has no frames to keep. Gives whether it succeeded.
    bool finish();
    [[nodiscard]] bool is_busy() const { return progress_ == SaveProgress::working; }

    // These two are small, and done at once. They give whether they succeeded.
    bool erase(int slot, Caller caller = {});
    bool write_settings(const Settings& settings, Caller caller = {});
    // All zeros until they have been written.
    [[nodiscard]] const Settings& settings() const { return directory_.settings; }

    // Damage is known once the job that open() started has ended.
    [[nodiscard]] SlotState state(int slot, Caller caller = {}) const;
    [[nodiscard]] size_t size(int slot, Caller caller = {}) const { return entry(slot, caller).size; }
    // The slot that was written last, unless it has been erased.
    [[nodiscard]] std::optional<int> newest() const;
    // The start of a saved slot's record, at once and unchecked: enough to describe it in a list.
    void peek(int slot, std::span<std::byte> into, Caller caller = {}) const;

private:
    using Directory = format::SaveDirectory;
    enum class Job : uint8_t { check, read, write, read_back };

    const Directory::Slot& entry(int slot, const Caller& caller) const;
    void require_idle(const Caller& caller) const;
    void start(Job job, int slot, const Directory::Slot& record);
    void check_from(int slot);
    size_t advance(size_t most_bytes);
    void end_pass();

    void read_directory();
    bool write_directory(Directory directory);

    SaveMemory* memory_ = nullptr;
    Directory directory_{};
    std::array<bool, slot_count> is_damaged_{};

    SaveProgress progress_ = SaveProgress::done;
    Job job_ = Job::check;
    int slot_ = 0;
    Directory::Slot record_{};  // that the job is about
    size_t position_ = 0;
    uint32_t checksum_ = 0;  // up to there
    const std::byte* source_ = nullptr;
    std::byte* target_ = nullptr;
};

}  // namespace cw
