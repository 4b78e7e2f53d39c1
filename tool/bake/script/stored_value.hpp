#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "tool/project/script/host.hpp"

namespace cw::tool::yarn {

// By format::ValueType, as FILE.debug.json has them.
inline constexpr std::array<std::string_view, 3> value_type_names{"number", "boolean", "string"};

// One piece of the scripts' lasting state.
struct StoredValue {
    // It stays the same when other things change: "$gold", "visits:Harbour", "once:line:a1b2", "views:Harbour:Hello."
    std::string name;
    format::ValueType type = format::ValueType::number;
    uint32_t offset = 0;  // bytes from the start of the script area
    uint32_t size = 0;    // bytes
    Place place{};
    std::shared_ptr<const EnumCases> cases{};  // of a variable of an enum
    uint32_t room = 0;                         // the most bytes of a string variable's text
    std::vector<std::string> spare_names{};    // of a block: any of them finds it when the first is gone
    std::vector<std::string> likely_names{};   // what an earlier release may have called it, before #line tags too
};

constexpr size_t words_for_string(size_t bytes) { return 1 + (bytes + 3) / 4; }

// From the `size` bytes of a stored value.
Value decode_value(format::ValueType type, std::span<const std::byte> bytes);
// The words that hold a value. Those of a string may be fewer than its room, or more.
std::vector<uint32_t> encode_value(const Value& value);
// As a script would show it: 45.1, True.
std::string to_text(const Value& value);

}  // namespace cw::tool::yarn
