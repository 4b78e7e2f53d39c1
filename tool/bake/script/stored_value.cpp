#include "tool/bake/script/stored_value.hpp"

#include <algorithm>
#include <cstring>
#include <stdexcept>

#include "engine/script/number_text.hpp"

namespace cw::tool::yarn {

Value decode_value(format::ValueType type, std::span<const std::byte> bytes) {
    uint32_t word = 0;
    if (bytes.size() < sizeof word) throw std::invalid_argument("a stored value has at least four bytes");
    std::memcpy(&word, bytes.data(), sizeof word);
    if (type == format::ValueType::number) return script::Number::from_word(word).to_float();
    if (type == format::ValueType::boolean) return word != 0;
    bytes = bytes.subspan(sizeof word);
    return std::string(reinterpret_cast<const char*>(bytes.data()), std::min<size_t>(word, bytes.size()));
}

std::vector<uint32_t> encode_value(const Value& value) {
    if (const auto* number = std::get_if<float>(&value)) return {script::Number::of(*number).word()};
    if (const auto* truth = std::get_if<bool>(&value)) return {*truth ? 1U : 0U};
    const auto& text = std::get<std::string>(value);
    std::vector<uint32_t> words(words_for_string(text.size()));
    words[0] = static_cast<uint32_t>(text.size());
    std::ranges::copy(text, reinterpret_cast<char*>(words.data() + 1));
    return words;
}

std::string to_text(const Value& value) {
    script::NumberBuffer buffer;
    if (const auto* number = std::get_if<float>(&value))
        return std::string(script::write_number(buffer, script::Number::of(*number)));
    if (const auto* truth = std::get_if<bool>(&value)) return std::string(script::write_bool(*truth));
    return std::get<std::string>(value);
}

}  // namespace cw::tool::yarn
