#include "engine/save/save_store.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "engine/platform/sram.hpp"
#include "engine/save/checksum.hpp"

namespace cw {
namespace {

using format::SaveDirectory;
using Use = SaveDirectory::Slot::Use;

static_assert(format::save_memory_bytes == platform::sram_bytes);

constexpr size_t bytes_an_update = 768;
constexpr size_t bytes_a_piece = 128;  // on the stack

class Sram final : public SaveMemory {
public:
    void read(size_t offset, std::span<std::byte> into) override { platform::read_sram(offset, into); }
    void write(size_t offset, std::span<const std::byte> bytes) override { platform::write_sram(offset, bytes); }
};

constinit Sram the_sram;

template <class T>
T read_from(SaveMemory& memory, size_t offset) {
    T value;
    memory.read(offset, bytes_of(value));
    return value;
}

size_t record_offset(size_t bank) { return format::save_bank_offset(bank) + sizeof(format::SaveMark); }

uint32_t checksum_of(const SaveDirectory& directory) {
    return crc32(bytes_of(directory).first(offsetof(SaveDirectory, checksum)));
}

bool are_same(const SaveDirectory& a, const SaveDirectory& b) { return std::memcmp(&a, &b, sizeof a) == 0; }

bool is_sound(const SaveDirectory& directory) {
    if (directory.mark != format::save_mark || directory.version != SaveDirectory::current_version ||
        directory.newest >= format::save_slots || directory.checksum != checksum_of(directory)) {
        return false;
    }
    std::array<bool, format::save_banks> is_taken{};
    return std::ranges::all_of(directory.slots, [&](const SaveDirectory::Slot& slot) {
        return slot.use <= Use::lost && slot.size <= format::largest_save_record && slot.bank < is_taken.size() &&
               !std::exchange(is_taken[slot.bank], true);
    });
}

// Noise has no mark, and so is told from saves that have lost both their directories.
bool has_a_mark(SaveMemory& memory) {
    const auto is_marked = [&](size_t offset) {
        return read_from<format::SaveMark>(memory, offset) == format::save_mark;
    };
    for (size_t bank = 0; bank < format::save_banks; ++bank) {
        if (is_marked(format::save_bank_offset(bank))) return true;
    }
    return std::ranges::any_of(format::save_directory_offsets,
                               [&](size_t offset) { return is_marked(offset + offsetof(SaveDirectory, mark)); });
}

uint8_t spare_bank(const SaveDirectory& directory) {
    uint8_t bank = 0;
    while (std::ranges::count(directory.slots, bank, &SaveDirectory::Slot::bank) != 0) ++bank;
    return bank;
}

}  // namespace

SaveMemory& sram() { return the_sram; }

void SaveStore::open(SaveMemory& memory) {
    memory_ = &memory;
    is_damaged_ = {};
    read_directory();
    check_from(0);
}

void SaveStore::start_reading(int slot, std::span<std::byte> into, Caller caller) {
    require_idle(caller);
    const Directory::Slot& record = entry(slot, caller);
    if (record.use != Use::used) {
        progress_ = SaveProgress::failed;
        return;
    }
    if (into.size() < record.size)
        panic(caller, "slot {} holds {} bytes, and there is room for {}", slot, record.size, into.size());
    target_ = into.data();
    start(Job::read, slot, record);
}

void SaveStore::start_writing(int slot, std::span<const std::byte> record, Caller caller) {
    require_idle(caller);
    entry(slot, caller);
    if (record.size() > slot_bytes)
        panic(caller, "a slot holds {} bytes, and this record has {}", slot_bytes, record.size());
    // After a cut, the second directory may still point at the bank that is now to spare.
    if (!write_directory(directory_)) {
        progress_ = SaveProgress::failed;
        return;
    }
    const uint8_t bank = spare_bank(directory_);
    memory_->write(format::save_bank_offset(bank), bytes_of(format::save_mark));
    source_ = record.data();
    start(Job::write, slot,
          {.checksum = 0, .size = static_cast<uint16_t>(record.size()), .bank = bank, .use = Use::used});
}

SaveProgress SaveStore::update() {
    for (size_t left = bytes_an_update; is_busy() && left > 0;) {
        left -= advance(std::min(left, bytes_a_piece));
        if (position_ == record_.size) end_pass();
    }
    return progress_;
}

bool SaveStore::finish() {
    while (is_busy()) update();
    return progress_ == SaveProgress::done;
}

bool SaveStore::erase(int slot, Caller caller) {
    require_idle(caller);
    const uint8_t bank = entry(slot, caller).bank;
    Directory changed = directory_;
    changed.slots[slot] = {.checksum = 0, .size = 0, .bank = bank, .use = Use::empty};
    return write_directory(directory_) && write_directory(changed);
}

bool SaveStore::write_settings(const Settings& settings, Caller caller) {
    require_idle(caller);
    Directory changed = directory_;
    changed.settings = settings;
    return write_directory(directory_) && write_directory(changed);
}

SlotState SaveStore::state(int slot, Caller caller) const {
    const Use use = entry(slot, caller).use;
    if (use == Use::empty) return SlotState::empty;
    return use == Use::lost || is_damaged_[slot] ? SlotState::damaged : SlotState::saved;
}

std::optional<int> SaveStore::newest() const {
    return state(directory_.newest) != SlotState::empty ? std::optional<int>(directory_.newest) : std::nullopt;
}

void SaveStore::peek(int slot, std::span<std::byte> into, Caller caller) const {
    const Directory::Slot& record = entry(slot, caller);
    std::ranges::fill(into, std::byte{});
    memory_->read(record_offset(record.bank), into.first(std::min<size_t>(into.size(), record.size)));
}

const SaveDirectory::Slot& SaveStore::entry(int slot, const Caller& caller) const {
    if (memory_ == nullptr) panic(caller, "the save store is not open: call open() first");
    if (slot < 0 || slot >= slot_count) panic(caller, "there is no slot {}: they are 0 to {}", slot, slot_count - 1);
    return directory_.slots[slot];
}

void SaveStore::require_idle(const Caller& caller) const {
    entry(0, caller);
    if (is_busy()) panic(caller, "the save store is busy: call update() until it is not, or finish()");
}

void SaveStore::start(Job job, int slot, const Directory::Slot& record) {
    progress_ = SaveProgress::working;
    job_ = job;
    slot_ = slot;
    record_ = record;
    position_ = 0;
    checksum_ = 0;
}

void SaveStore::check_from(int slot) {
    while (slot < slot_count && directory_.slots[slot].use != Use::used) ++slot;
    progress_ = SaveProgress::done;
    if (slot < slot_count) start(Job::check, slot, directory_.slots[slot]);
}

size_t SaveStore::advance(size_t most_bytes) {
    const size_t count = std::min(most_bytes, record_.size - position_);
    const size_t offset = record_offset(record_.bank) + position_;
    if (job_ == Job::write) {
        const std::span piece(source_ + position_, count);
        memory_->write(offset, piece);
        checksum_ = crc32(piece, checksum_);
    } else {
        std::array<std::byte, bytes_a_piece> passing;
        const std::span piece(job_ == Job::read ? target_ + position_ : passing.data(), count);
        memory_->read(offset, piece);
        checksum_ = crc32(piece, checksum_);
    }
    position_ += count;
    return count;
}

void SaveStore::end_pass() {
    if (job_ == Job::write) {
        record_.checksum = checksum_;
        return start(Job::read_back, slot_, record_);
    }
    bool is_whole = checksum_ == record_.checksum;
    if (job_ != Job::read_back) {
        is_damaged_[slot_] = !is_whole;
        if (job_ == Job::check) return check_from(slot_ + 1);
    } else if (is_whole) {
        Directory changed = directory_;
        changed.slots[slot_] = record_;
        changed.newest = static_cast<uint8_t>(slot_);
        is_whole = write_directory(changed);
        if (directory_.slots[slot_].bank == record_.bank) is_damaged_[slot_] = false;
    }
    progress_ = is_whole ? SaveProgress::done : SaveProgress::failed;
}

// The first copy that is sound counts.
void SaveStore::read_directory() {
    for (const size_t offset : format::save_directory_offsets) {
        directory_ = read_from<Directory>(*memory_, offset);
        if (is_sound(directory_)) return;
    }
    directory_ = {};
    directory_.version = Directory::current_version;
    directory_.mark = format::save_mark;
    const Use use = has_a_mark(*memory_) ? Use::lost : Use::empty;
    for (uint8_t bank = 0; Directory::Slot& slot : directory_.slots)
        slot = {.checksum = 0, .size = 0, .bank = bank++, .use = use};
}

// While one copy is being written the other is sound, if they were alike before or this is what one holds already.
bool SaveStore::write_directory(Directory directory) {
    directory.checksum = checksum_of(directory);
    for (const size_t offset : format::save_directory_offsets) {
        if (are_same(read_from<Directory>(*memory_, offset), directory)) continue;
        memory_->write(offset, bytes_of(directory));
        if (are_same(read_from<Directory>(*memory_, offset), directory)) continue;
        read_directory();
        return false;
    }
    directory_ = directory;
    return true;
}

}  // namespace cw
