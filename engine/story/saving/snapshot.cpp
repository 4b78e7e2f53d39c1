#include "engine/story/saving/snapshot.hpp"

#include <bit>
#include <cstring>
#include <utility>

#include "engine/format/marked_text.hpp"
#include "engine/script/number.hpp"
#include "engine/text/glyphs.hpp"

namespace cw::story {
namespace {

using Form = format::SaveEntryForm;
using ValueKind = format::SavedValue::Kind;

// An update stops at whichever comes first.
constexpr int entries_an_update = 48;
constexpr size_t entry_bytes_an_update = 200;

script::StringVariable variable_of(const format::SavedValue& value) {
    return {static_cast<uint16_t>(value.index), value.room};
}

}  // namespace

void Snapshot::attach(const format::Saving& saving, script::Machine& machine, const format::Font& font) {
    saving_ = &saving;
    machine_ = &machine;
    font_ = &font;
}

void Snapshot::reset_parts() {
    for (SavedPart* part : parts_) {
        if (part != nullptr) part->reset();
    }
}

void Snapshot::start_taking(std::span<std::byte> room, Overflow overflow) {
    is_taking_ = true;
    room_ = room;
    overflow_ = overflow;
    position_ = next_value_ = 0;
}

void Snapshot::start_applying(std::span<const std::byte> entries) {
    is_taking_ = false;
    entries_ = entries;
    text_ = {};
    position_ = 0;
}

bool Snapshot::update() {
    if (text_.value != nullptr) {
        go_on_with_text(entry_bytes_an_update);
        return false;
    }
    const size_t last_byte = position_ + entry_bytes_an_update;
    for (int count = 0; is_taking_ ? next_value_ < saving_->values.size() : position_ < entries_.size(); ++count) {
        if (count == entries_an_update || position_ >= last_byte) return false;
        is_taking_ ? take_one() : apply_one();
        if (text_.value != nullptr) return false;
    }
    for (SavedPart* part : parts_) {
        if (part != nullptr && !is_taking_) part->finish_loading();
    }
    return true;
}

void Snapshot::take_one() {
    const Entry entry = get(saving_->values[next_value_]);
    const uint32_t head =
        static_cast<uint32_t>(saving_->value_keys.by_id[next_value_++]) << 2 | static_cast<uint32_t>(entry.form);
    put(&head, sizeof head);
    if (entry.form == Form::word) put(&entry.word, sizeof entry.word);
    if (entry.form != Form::text) return;
    const auto size = static_cast<uint16_t>(entry.text.size());
    put(&size, sizeof size);
    put(entry.text.data(), size);
}

void Snapshot::apply_one() {
    uint32_t head = 0;
    if (!fetch(&head, sizeof head)) return;
    Entry entry{static_cast<Form>(head & 3)};
    if (entry.form == Form::word && !fetch(&entry.word, sizeof entry.word)) return;
    if (entry.form == Form::text) {
        uint16_t size = 0;
        if (!fetch(&size, sizeof size) || !fetch(nullptr, size)) return;
        entry.text = {reinterpret_cast<const char*>(entries_.data() + position_ - size), size};
    }
    if (const auto id = saving_->value_keys.find(static_cast<format::SaveKey>(head >> 2)))
        set(saving_->values[*id], entry);
}

Snapshot::Entry Snapshot::get(const format::SavedValue& value) const {
    if (value.kind == ValueKind::integer) return {Form::word, static_cast<uint32_t>(part_of(value).get(value.index))};
    const uint32_t word = machine_->stored_values()[value.index];
    if (value.kind == ValueKind::flag || value.kind == ValueKind::once) return {word != 0 ? Form::yes : Form::no};
    if (value.kind == ValueKind::number)
        return {Form::word, std::bit_cast<uint32_t>(script::Number::from_word(word).to_float())};
    if (value.kind == ValueKind::text) return {Form::text, 0, machine_->string(variable_of(value))};

    const format::SavedEnum& its_enum = saving_->enums[value.its_enum];
    for (size_t id = 0; id < its_enum.cases.size(); ++id) {
        const format::SavedEnum::Case& one = its_enum.cases[id];
        if (one.word == word &&
            (value.kind == ValueKind::number_case || one.text.view() == machine_->string(variable_of(value))))
            return {Form::word, static_cast<uint32_t>(its_enum.keys.by_id[id])};
    }
    return {Form::no};  // which no case is read from
}

// A key stands for one type, but a record is checked as if it might not.
void Snapshot::set(const format::SavedValue& value, const Entry& entry) {
    if (value.kind == ValueKind::text) {
        if (entry.form != Form::text) return;
        machine_->assign(variable_of(value), {});
        text_ = {&value, entry.text};
        go_on_with_text(entry_bytes_an_update);
    } else if (value.kind == ValueKind::flag) {
        if (entry.form <= Form::yes) machine_->stored_values()[value.index] = entry.form == Form::yes ? 1 : 0;
    } else if (value.kind == ValueKind::once) {
        if (entry.form == Form::yes) machine_->stored_values()[value.index] = 1;
    } else if (entry.form != Form::word) {
        return;
    } else if (value.kind == ValueKind::integer) {
        part_of(value).set(value.index, static_cast<int32_t>(entry.word));
    } else if (value.kind == ValueKind::number) {
        machine_->stored_values()[value.index] = script::Number::of(std::bit_cast<float>(entry.word)).word();
    } else if (const format::SavedEnum& its_enum = saving_->enums[value.its_enum];
               const auto id = its_enum.keys.find(static_cast<format::SaveKey>(entry.word))) {
        if (value.kind == ValueKind::text_case)
            return machine_->assign(variable_of(value), its_enum.cases[*id].text.view());
        machine_->stored_values()[value.index] = its_enum.cases[*id].word;
    }
}

// This release may have less room for it, and a font without some of its characters.
void Snapshot::go_on_with_text(size_t most_bytes) {
    const std::span room(reinterpret_cast<char*>(&machine_->stored_values()[text_.value->index + 1]),
                         text_.value->room);
    for (const size_t last = text_.size + most_bytes; !text_.rest.empty();) {
        if (text_.size >= last) return;
        std::string_view piece = text_.rest;
        const char32_t code = format::take_piece(text_.rest).code;
        piece.remove_suffix(text_.rest.size());
        if (code != '\n' && !format::is_mark(piece.front()) && !has_glyph(*font_, piece)) piece = "?";
        if (text_.size + piece.size() > room.size()) break;
        for (const char byte : piece) room[text_.size++] = byte;
    }
    machine_->assign(variable_of(*text_.value), {room.data(), text_.size});
    text_ = {};
}

SavedPart& Snapshot::part_of(const format::SavedValue& value) const {
    SavedPart* part = parts_[index_of(value.part)];
    if (part == nullptr)
        panic(no_caller, "game.toml has `values` under [saves]: add a SavedPart for them to Backstage::saving");
    return *part;
}

void Snapshot::put(const void* bytes, size_t size) {
    if (size > room_.size() - position_) {
        if (overflow_ == nullptr) panic({}, "the game's state is more than the {} bytes of a save", room_.size());
        overflow_(room_.first(std::exchange(position_, 0)));
        return overflow_({static_cast<const std::byte*>(bytes), size});
    }
    std::memcpy(room_.data() + position_, bytes, size);
    position_ += size;
}

// An entry that is cut short ends the record.
bool Snapshot::fetch(void* into, size_t size) {
    const bool is_there = size <= entries_.size() - position_;
    if (is_there && into != nullptr) std::memcpy(into, entries_.data() + position_, size);
    position_ = is_there ? position_ + size : entries_.size();
    return is_there;
}

}  // namespace cw::story
