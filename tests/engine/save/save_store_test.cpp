#include "engine/save/save_store.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <climits>
#include <vector>

#include "engine/core/random.hpp"
#include "engine/save/checksum.hpp"
#include "tests/support/scratch.hpp"

namespace cw {
namespace {

using Bytes = std::vector<std::byte>;

Bytes noise(size_t size, uint32_t seed) {
    Bytes bytes(size);
    Random random(seed);
    std::ranges::generate(bytes, [&] { return static_cast<std::byte>(random.next()); });
    return bytes;
}

// Memory whose power fails after some bytes. The byte at which it fails is left as junk.
class FrailMemory final : public SaveMemory {
public:
    void read(size_t offset, std::span<std::byte> into) override {
        std::copy_n(&bytes.at(offset), into.size(), into.begin());
        touched += into.size();
    }

    void write(size_t offset, std::span<const std::byte> from) override {
        for (const std::byte byte : from) {
            if (power >= 0 && offset != stuck) bytes.at(offset) = power == 0 ? byte ^ tear : byte;
            --power;
            ++offset;
        }
        touched += from.size();
    }

    Bytes bytes = Bytes(format::save_memory_bytes, std::byte{0xFF});
    int power = INT_MAX;
    std::byte tear{0x5A};
    size_t stuck = SIZE_MAX;
    size_t touched = 0;
};

// What a game finds on being switched on.
struct Found {
    std::array<SlotState, SaveStore::slot_count> states{};
    std::array<Bytes, SaveStore::slot_count> records;
    SaveStore::Settings settings{};

    friend bool operator==(const Found&, const Found&) = default;
};

SaveStore opened(FrailMemory& memory) {
    SaveStore store;
    store.open(memory);
    store.finish();
    return store;
}

Found found_in(FrailMemory& memory) {
    SaveStore store = opened(memory);
    Found found;
    found.settings = store.settings();
    for (int slot = 0; slot < SaveStore::slot_count; ++slot) {
        found.states[slot] = store.state(slot);
        if (store.state(slot) != SlotState::saved) continue;
        found.records[slot].resize(store.size(slot));
        store.start_reading(slot, found.records[slot]);
        EXPECT_TRUE(store.finish());
    }
    return found;
}

// One thing that a game does to the store, and to the model of it.
struct Deed {
    enum class Kind { write, erase, settings };

    bool carry_out(FrailMemory& memory) const {
        SaveStore store = opened(memory);
        if (kind == Kind::erase) return store.erase(slot);
        if (kind == Kind::settings) return store.write_settings(applied_to({}).settings);
        store.start_writing(slot, record);
        return store.finish();
    }

    Found applied_to(Found model) const {
        if (kind == Kind::settings) {
            model.settings.fill(static_cast<std::byte>(record.size()));
        } else {
            model.states[slot] = kind == Kind::write ? SlotState::saved : SlotState::empty;
            model.records[slot] = kind == Kind::write ? record : Bytes();
        }
        return model;
    }

    Kind kind = Kind::write;
    int slot = 0;
    Bytes record;
};

FrailMemory with_three_saves() {
    FrailMemory memory;
    for (const int slot : {0, 1, 2, 1})
        EXPECT_TRUE((Deed{.slot = slot, .record = noise(50 + slot, slot)}.carry_out(memory)));
    return memory;
}

TEST(Checksum, IsTheStandardCrc32) {
    const auto digits = std::as_bytes(std::span(std::string_view("123456789")));
    EXPECT_EQ(crc32(digits), 0xCBF4'3926);
    EXPECT_EQ(crc32(digits.subspan(4), crc32(digits.first(4))), 0xCBF4'3926);
}

TEST(SaveStore, NewMemoryIsEmptyAndStaysUntouched) {
    std::vector<Bytes> blanks{Bytes(format::save_memory_bytes), FrailMemory().bytes};
    for (uint32_t seed = 0; seed < 50; ++seed) blanks.push_back(noise(format::save_memory_bytes, seed));
    for (const Bytes& blank : blanks) {
        FrailMemory memory;
        memory.bytes = blank;
        EXPECT_EQ(found_in(memory), Found());
        EXPECT_FALSE(opened(memory).newest());
        EXPECT_TRUE(memory.bytes == blank);
    }
}

// Each deed is cut at every byte, and the next starts from what one of those cuts has left.
TEST(SaveStore, EveryCutLeavesTheOldOrTheNew) {
    for (uint32_t seed = 0; seed < 3; ++seed) {
        Random random(seed);
        FrailMemory memory;
        if (seed > 0)
            memory.bytes = seed == 1 ? Bytes(format::save_memory_bytes) : noise(format::save_memory_bytes, seed);
        for (int round = 0; round < 24; ++round) {
            const Deed deed{static_cast<Deed::Kind>(std::max(0, random.below(6) - 3)), random.below(3),
                            noise(random.below(150), random.next())};
            const Found before = found_in(memory);
            const Found after = deed.applied_to(before);
            FrailMemory uncut = memory;
            uncut.power = INT_MAX;
            ASSERT_TRUE(deed.carry_out(uncut));
            ASSERT_EQ(found_in(uncut), after);

            const int written = INT_MAX - uncut.power;
            const int kept_cut = written - random.below(std::min(written, 140) + 1);
            FrailMemory next = uncut;
            for (int cut = 0; cut < written; ++cut) {
                FrailMemory frail = memory;
                frail.power = cut;
                frail.tear = static_cast<std::byte>(cut % 2 == 0 ? 0 : random.next());
                const bool succeeded = deed.carry_out(frail);
                const Found found = found_in(frail);
                ASSERT_TRUE(found == after || (found == before && !succeeded)) << seed << ' ' << round << ' ' << cut;
                if (cut == kept_cut) next = frail;
            }
            memory = next;
        }
    }
}

TEST(SaveStore, AChangedByteDamagesItsSlotAndNoOther) {
    FrailMemory memory = with_three_saves();
    const Found whole = found_in(memory);
    size_t damaging = 0;
    for (size_t offset = 0; offset < memory.bytes.size(); ++offset) {
        if (memory.bytes[offset] == std::byte{0xFF} && offset % 97 != 0) continue;
        memory.bytes[offset] ^= std::byte{0x10};
        const Found found = found_in(memory);
        Found expected = whole;
        if (const auto* state = std::ranges::find(found.states, SlotState::damaged); state != found.states.end()) {
            expected.states[state - found.states.begin()] = SlotState::damaged;
            expected.records[state - found.states.begin()].clear();
            ++damaging;
        }
        ASSERT_EQ(found, expected) << offset;
        memory.bytes[offset] ^= std::byte{0x10};
    }
    EXPECT_GE(damaging, 150);
}

TEST(SaveStore, ADamagedSlotStaysAsItIsUntilItIsWritten) {
    FrailMemory memory = with_three_saves();
    const auto place = std::ranges::search(memory.bytes, noise(50, 0)).begin();
    *place ^= std::byte{1};
    const Bytes damaged(place, place + 50);
    for (const int slot : {1, 2, 1, 2, 1}) ASSERT_TRUE((Deed{.slot = slot, .record = noise(99, 7)}.carry_out(memory)));
    EXPECT_EQ(found_in(memory).states[0], SlotState::damaged);
    EXPECT_TRUE(Bytes(place, place + 50) == damaged);

    SaveStore store = opened(memory);
    store.start_writing(0, damaged);
    EXPECT_TRUE(store.finish());
    EXPECT_EQ(store.state(0), SlotState::saved);
    EXPECT_EQ(store.newest(), 0);
}

TEST(SaveStore, WithoutBothDirectoriesTheSlotsAreDamagedAndNotEmpty) {
    FrailMemory memory = with_three_saves();
    for (const size_t offset : format::save_directory_offsets) std::fill_n(&memory.bytes[offset], 64, std::byte{});
    ASSERT_TRUE((Deed{.slot = 1, .record = noise(9, 9)}.carry_out(memory)));
    EXPECT_EQ(found_in(memory).states, (std::array{SlotState::damaged, SlotState::saved, SlotState::damaged}));
}

TEST(SaveStore, AByteThatDoesNotTakeFailsTheWriteAndKeepsTheOldRecord) {
    const FrailMemory start = with_three_saves();
    const Deed deed{.slot = 2, .record = noise(300, 5)};
    FrailMemory sound = start;
    const Found before = found_in(sound);
    ASSERT_TRUE(deed.carry_out(sound));
    for (size_t offset = 0; offset < format::save_directory_offsets[1]; ++offset) {
        if (sound.bytes[offset] == start.bytes[offset]) continue;
        FrailMemory memory = start;
        memory.stuck = offset;
        ASSERT_FALSE(deed.carry_out(memory)) << offset;
        ASSERT_EQ(found_in(memory), before) << offset;
    }
}

TEST(SaveStore, FullSlotsAreWrittenInSmallShares) {
    FrailMemory memory;
    SaveStore store = opened(memory);
    Found expected;
    uint32_t seed = 0;
    for (const int slot : {0, 1, 2, 0}) {
        const Deed deed{.slot = slot, .record = noise(SaveStore::slot_bytes, ++seed)};
        expected = deed.applied_to(expected);
        store.start_writing(slot, deed.record);
        do {
            memory.touched = 0;
            store.update();
            ASSERT_LT(memory.touched, 1200);
        } while (store.is_busy());
    }
    EXPECT_EQ(found_in(memory), expected);
}

// Each EXPECT_EXIT is a run of a program of its own.
TEST(SaveStoreDeathTest, OnTheDesktopSramIsAFile) {
    const test::Scratch folder;
    const auto count_this_run = [](const std::filesystem::path& file) {
        setenv("CARTWRIGHT_SAVE", file.c_str(), 1);
        SaveStore store;
        store.open();
        store.finish();
        int runs = 0;
        store.start_reading(0, bytes_of(runs));
        store.finish();
        store.start_writing(0, bytes_of(++runs));
        std::_Exit(store.finish() ? runs : 0);
    };
    EXPECT_EXIT(count_this_run(folder / "game.sav"), testing::ExitedWithCode(1), "");
    EXPECT_EXIT(count_this_run(folder / "game.sav"), testing::ExitedWithCode(2), "");
    EXPECT_EQ(folder.read("game.sav").size(), format::save_memory_bytes);
    EXPECT_EXIT(count_this_run(folder / "missing/game.sav"), testing::ExitedWithCode(0), "cannot write");
}

TEST(SaveStoreDeathTest, MisuseIsNamed) {
    FrailMemory memory = with_three_saves();
    SaveStore store = opened(memory);
    Bytes bytes(SaveStore::slot_bytes + 1);
    EXPECT_DEATH(SaveStore().erase(0), "call open");
    EXPECT_DEATH(store.erase(3), "no slot 3");
    EXPECT_DEATH(store.start_writing(0, bytes), "a slot holds 8156 bytes");
    EXPECT_DEATH(store.start_reading(0, std::span(bytes).first(49)), "holds 50 bytes");
    store.start_reading(0, bytes);
    EXPECT_DEATH(store.erase(0), "busy");
}

}  // namespace
}  // namespace cw
