// A game's scripts in the cartridge: their code, their text in each language, and the layout of the memory they need.
#pragma once

#include <array>
#include <cstdint>

#include "engine/format/ids.hpp"
#include "engine/format/ref.hpp"

namespace cw {

enum class ConditionId : uint16_t { none = 0xFFFF };
enum class PortraitId : uint16_t { of_the_speaker = 0xFFFE, none = 0xFFFF };
enum class LanguageId : uint8_t { original = 0 };
enum class LineId : uint32_t {};
enum class WordId : uint16_t {};  // one of the engine's own words, such as "Continue"
// A command or function that the host carries out. Those from first_external up are a game's own, in C++.
enum class HostId : uint16_t { first_external = 0x8000 };

}  // namespace cw

namespace cw::format {

enum class ValueType : uint8_t { number, boolean, string };

// How one of a group's lines or nodes is picked.
enum class Saliency : uint8_t { first, best, best_least_recently_seen, random_best_least_recently_seen };

enum class PluralForm : uint8_t { zero, one, two, few, many, other };

// A language's plural or ordinal forms, by script::plural_class() of a number.
struct PluralRule {
    static constexpr size_t classes = 3900;
    std::array<PluralForm, classes> forms;
};

struct Piece;

// One of the texts among which a value chooses.
struct Variant {
    String key;  // for `select`; the last variant is also taken when none fits
    Array<Piece> pieces;
    PluralForm form;
};

// A part of a text that is put together at run time: words, a value, or the variant that a value chooses.
struct Piece {
    enum class Kind : uint8_t { text, value, select, plural };

    Kind kind;
    ValueType type;
    uint8_t value;  // which of the line's values
    String text;
    Array<Variant> variants;
    Ref<PluralRule> rule;
};

struct Pattern {
    Array<Piece> speaker;
    Array<Piece> text;
};

// A line in one language, as marked text. One that holds values has a pattern instead.
struct Wording {
    String speaker;
    String text;
    Ref<Pattern> pattern;
};

struct Language {
    String code;  // "pt-BR"
    String name;  // in its own words; empty in a game with one language
    Array<Wording> lines;
    Array<String> words;
};

// The words of one variable.
struct SlotRange {
    uint16_t first;
    uint16_t count;
};

struct Node {
    String name;
    uint32_t address;
    // The parameters that a script which starts here can set. On any thread but the main one it has its own copies.
    Array<SlotRange> own_variables;
};

// A name that a line's speaker may come to have as a value.
struct Speaker {
    String name;
    PortraitId portrait;
};

// Where things lie in the script area, in words. It starts with the stored values.
struct AreaLayout {
    uint32_t scratch;  // strings in the making
    uint32_t line_text;
    uint32_t option_text;
    uint32_t options;
    uint32_t own_variables;  // for each thread but the main one: the NodeId that it started at, then its copies
    uint32_t threads;        // one more than thread_count: the last is for conditions
    uint32_t size;

    static constexpr uint32_t option_words = 4;
    static constexpr uint32_t thread_header_words = 2;
};

// The scratch space of functions that can call themselves. Each depth of calls has a copy, from `levels` on.
struct RecursiveScratch {
    uint32_t first;
    uint32_t words;
    uint32_t levels;
};

struct Program {
    Array<uint32_t> code;
    Array<uint32_t> literals;
    Array<uint32_t> initial_values;
    Array<Node> nodes;           // in order of name
    Array<uint32_t> conditions;  // addresses
    Array<String> externals;     // names, from HostId::first_external up
    Array<Language> languages;
    Array<Speaker> speakers;  // in order of name

    AreaLayout area;
    RecursiveScratch recursive_scratch;
    uint32_t thread_count;
    uint32_t own_words;  // of a thread in area.own_variables; 0 if no script has any
    uint32_t stack_words;
    uint32_t deepest_call;  // the most words that may lie under a routine
    uint32_t string_bytes;  // the room for a string from the host
    uint32_t most_options;
    Saliency saliency;
};

}  // namespace cw::format
