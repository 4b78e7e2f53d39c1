#include "tool/play/explore/value.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace cw::tool::explore {
namespace {

using script::Number;

// It is by chance only if nothing else is in doubt.
Value blend(const Value& left, const Value& right, float least, float most) {
    const Value& worse = left.kind >= right.kind ? left : right;
    return Value::between(least, most, worse.doubt, std::max(worse.kind, Value::Kind::chance));
}

Value spanning(const Value& left, const Value& right, auto operation) {
    const std::array corners{operation(left.least(), right.least()), operation(left.least(), right.most()),
                             operation(left.most(), right.least()), operation(left.most(), right.most())};
    if (std::ranges::any_of(corners, [](float corner) { return std::isnan(corner); }))
        return Value::anything(blend(left, right, 0, 1).doubt);
    return blend(left, right, std::ranges::min(corners), std::ranges::max(corners));
}

Value compared(uint32_t wanted, const Value& left, const Value& right) {
    using namespace format::outcome;
    const uint32_t possible = (left.least() < right.most() ? less : 0) | (left.most() > right.least() ? greater : 0) |
                              (left.least() <= right.most() && left.most() >= right.least() ? equal : 0);
    Value truth = blend(left, right, (possible & ~wanted) == 0 ? 1 : 0, (possible & wanted) != 0 ? 1 : 0);
    // Chance may never hit one number exactly.
    if (truth.kind == Value::Kind::chance && ((possible & wanted) == equal || (possible & ~wanted) == equal))
        truth.kind = Value::Kind::unknown;
    return truth;
}

}  // namespace

Value Value::between(float least, float most, Doubt doubt, Kind kind) {
    if (least == most) return of_word(Number::of(least).word());
    return {.kind = kind, .low = least, .high = most, .doubt = doubt};
}

bool Value::admits(uint32_t exact_word) const {
    const float number = Number::from_word(exact_word).to_float();
    return is_known() ? word == exact_word : low <= number && number <= high;
}

Value range_of(format::Op op, uint32_t flags, const Value& left, const Value& right) {
    using enum format::Op;
    switch (op) {
        case add: return blend(left, right, left.least() + right.least(), left.most() + right.most());
        case subtract: return blend(left, right, left.least() - right.most(), left.most() - right.least());
        case multiply: return spanning(left, right, [](float a, float b) { return a == 0 || b == 0 ? 0 : a * b; });
        case both: return spanning(left, right, [](float a, float b) { return a >= 1 && b >= 1 ? 1.F : 0.F; });
        case either: return spanning(left, right, [](float a, float b) { return a >= 1 || b >= 1 ? 1.F : 0.F; });
        case invert: return compared(format::outcome::less, left, Value::of(1));
        default: return compared(flags, left, right);
    }
}

Value range_of(format::Builtin builtin, const Value& first, const Value& second) {
    using enum format::Builtin;
    const auto calculated = [&](float a, float b) {
        if (std::isinf(a) && format::arguments_of(builtin) == 1) return a;
        return Number::from_word(script::calculate(builtin, Number::of(a), Number::of(b))).to_float();
    };
    const Doubt doubt = blend(first, second, 0, 1).doubt;
    switch (builtin) {
        case divide:
            if (second.least() <= 0 && second.most() >= 0) return Value::anything(doubt);
            [[fallthrough]];
        case min:
        case max:
        case round:
        case floor:
        case ceil:
        case inc:
        case dec:
        case truncate:
        case to_integer: return spanning(first, second, calculated);
        case remainder: {
            const float largest = std::max(std::ceil(std::max(-second.least(), second.most())) - 1, 0.F);
            return Value::between(first.least() < 0 ? -largest : 0, largest, doubt);
        }
        case same_string:
        case string_to_bool: return Value::between(0, 1, doubt);
        default: return Value::anything(doubt);
    }
}

}  // namespace cw::tool::explore
