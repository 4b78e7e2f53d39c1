// What a story game keeps in a save, and under which keys. docs/saves.md describes the record.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string_view>

#include "engine/format/grid.hpp"
#include "engine/format/launch.hpp"
#include "engine/format/program.hpp"
#include "engine/format/ref.hpp"

namespace cw::format {

// A name, in 30 bits. Saves hold these, so how one is made can never change.
enum class SaveKey : uint32_t {};

constexpr SaveKey save_key(std::string_view name) {
    uint32_t hash = 0x811C'9DC5;  // FNV-1a
    for (const char byte : name) hash = (hash ^ static_cast<uint8_t>(byte)) * 0x0100'0193;
    return static_cast<SaveKey>((hash ^ hash >> 30) & 0x3FFF'FFFF);
}

// A record is this, and then entries up to its end. Both are part of the stored format.
struct SaveHeader {
    static constexpr uint8_t current_version = 1;

    uint8_t version;
    Direction facing;
    uint8_t music_replaces_maps;  // 1 if the map has music of its own, and a script has changed it
    uint8_t unused;
    uint32_t ticks_played;
    SaveKey map;
    Cell cell;         // as Tiled numbers it
    SaveKey entrance;  // by which the player came to the map, or that of ""
    SaveKey music;     // or that of ""
};
static_assert(sizeof(SaveHeader) == 24);

// An entry starts with a word of its key times 4, plus this. Nothing in a record is aligned.
enum class SaveEntryForm : uint8_t {
    no,
    yes,
    word,  // four bytes follow
    text,  // two bytes of length follow, and then that many of UTF-8
};

// The rest is in the cartridge.

// The keys of things that are numbered from 0.
struct KeyTable {
    struct Entry {
        SaveKey key;
        uint32_t id;
    };

    std::optional<uint32_t> find(SaveKey key) const {
        const Entry* found = std::ranges::lower_bound(sorted, key, {}, &Entry::key);
        return found != sorted.end() && found->key == key ? std::optional(found->id) : std::nullopt;
    }

    Array<SaveKey> by_id;
    Array<Entry> sorted;  // with the keys of former names too
};

// Who holds a saved value while the game runs. Each numbers its values as it likes.
enum class SavedPartId : uint8_t { scripts, items, party, game, count };

// An enum of the scripts. Its values are saved by the names of their cases.
struct SavedEnum {
    struct Case {
        uint32_t word;
        String text;  // in an enum of strings
    };

    KeyTable keys;
    Array<Case> cases;
};

struct SavedValue {
    // All but `integer` are the scripts'. A `once` is a flag that may have several keys, and is set if any of them is.
    enum class Kind : uint8_t { integer, flag, number, text, number_case, text_case, once };

    uint32_t index;  // the part's; for the scripts, a word of their area
    uint16_t room;   // for a text, in bytes
    uint16_t its_enum;
    Kind kind;
    SavedPartId part;
    uint16_t unused;
};

// What a screen has behind it.
struct Backdrop {
    PictureId picture;
    MusicId music;
    bool sets_music;
};

inline constexpr WordId no_place_word{0xFFFF};
inline constexpr size_t longest_slot_word = 160;  // bytes, for "Slot" and for the name of a place

// Each may be none.
struct MenuSounds {
    EffectId move;
    EffectId pick;
    EffectId cancel;
};

struct Saving {
    Array<SavedValue> values;
    KeyTable value_keys;
    Array<SavedEnum> enums;
    KeyTable maps;
    KeyTable music;
    Array<WordId> place_words;  // by MapId
    Ref<Launch> launch;

    Backdrop title;
    Backdrop ending;
    MenuSounds sounds;
    bool has_title_screen;
    bool has_pause_menu;
    bool saves_from_menu;
    bool can_save;  // or else its state may be more than a slot holds
};

}  // namespace cw::format
