#pragma once

#include <array>
#include <span>

#include "engine/format/saved_state.hpp"
#include "engine/format/text_style.hpp"
#include "engine/script/machine.hpp"
#include "engine/story/saved_part.hpp"

namespace cw::story {

// Turns the game's named values into a record's entries and back, a frame's share at a time. It knows nothing of SRAM.
class Snapshot {
public:
    void attach(const format::Saving& saving, script::Machine& machine, const format::Font& font);
    void add(format::SavedPartId id, SavedPart& part) { parts_[index_of(id)] = &part; }
    void reset_parts();

    // What the room cannot hold is a panic, or else goes to `overflow`, and the room is used again.
    using Overflow = void (*)(std::span<const std::byte>);
    void start_taking(std::span<std::byte> room, Overflow overflow = nullptr);
    // Entries that this release has no value for are passed over, and values that have no entry stay as they are.
    void start_applying(std::span<const std::byte> entries);
    // Gives whether it has finished.
    bool update();
    [[nodiscard]] size_t bytes_taken() const { return position_; }

private:
    struct Entry {
        format::SaveEntryForm form{};
        uint32_t word = 0;
        std::string_view text{};
    };

    Entry get(const format::SavedValue& value) const;
    void set(const format::SavedValue& value, const Entry& entry);
    void go_on_with_text(size_t most_bytes);
    SavedPart& part_of(const format::SavedValue& value) const;
    void take_one();
    void apply_one();
    void put(const void* bytes, size_t size);
    bool fetch(void* into, size_t size);

    const format::Saving* saving_ = nullptr;
    script::Machine* machine_ = nullptr;
    const format::Font* font_ = nullptr;
    std::array<SavedPart*, index_of(format::SavedPartId::count)> parts_{};

    bool is_taking_ = false;
    std::span<std::byte> room_;
    Overflow overflow_ = nullptr;
    std::span<const std::byte> entries_;
    size_t position_ = 0;
    size_t next_value_ = 0;

    // A long one is applied over several updates.
    struct UnfinishedText {
        const format::SavedValue* value = nullptr;
        std::string_view rest{};
        size_t size = 0;  // so far
    };
    UnfinishedText text_;
};

}  // namespace cw::story
