// How SRAM is laid out: a directory at each end, and between them one bank for each slot and one to spare.
// docs/saves.md says why no cut in the power can spoil a slot.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace cw::format {

inline constexpr size_t save_slots = 3;
inline constexpr size_t save_banks = save_slots + 1;

using SaveMark = std::array<char, 4>;
inline constexpr SaveMark save_mark{'C', 'W', 'S', 'V'};

struct SaveDirectory {
    static constexpr uint8_t current_version = 1;

    struct Slot {
        enum class Use : uint8_t { empty, used, lost };

        uint32_t checksum;  // CRC-32 of the record
        uint16_t size;
        uint8_t bank;
        Use use;
    };

    uint8_t version;
    uint8_t newest;  // the slot that was written last
    uint16_t unused;
    std::array<Slot, save_slots> slots;
    std::array<std::byte, 28> settings;
    uint32_t checksum;  // CRC-32 of all before it
    SaveMark mark;      // last, so that a first directory that is cut short leaves SRAM blank
};
static_assert(sizeof(SaveDirectory) == 64);

inline constexpr size_t save_memory_bytes = 32 * 1024;
inline constexpr std::array<size_t, 2> save_directory_offsets{0, save_memory_bytes - sizeof(SaveDirectory)};
inline constexpr size_t save_bank_bytes = (save_memory_bytes - 2 * sizeof(SaveDirectory)) / save_banks;

// A bank is the mark, then a record.
constexpr size_t save_bank_offset(size_t bank) { return sizeof(SaveDirectory) + bank * save_bank_bytes; }
inline constexpr size_t largest_save_record = save_bank_bytes - sizeof(SaveMark);

}  // namespace cw::format
