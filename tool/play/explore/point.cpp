#include "tool/play/explore/point.hpp"

#include <algorithm>

namespace cw::tool::explore {

Value Turn::read(Variable variable) {
    if (!variables_.keeps(variable)) return Value::anything({Doubt::Kind::counter, static_cast<uint32_t>(variable)});
    if (const auto known = std::ranges::find(known_, variable, &Setting::variable); known != known_.end())
        return known->value;
    if (given_ != nullptr && given_->variable == variable && !lacks()) {
        has_read_given = true;
        return given_->value;
    }
    if (!lacks()) lacking = variable;
    return variables_.value(variables_.level_of(variable), 0);
}

Point& Turn::choice(Deed::Kind kind, uint32_t subject, int32_t detail) {
    return forks.emplace_back(Fork{point, {kind, subject, detail, point.map, point.cell, point.facing}}).point;
}

Point& Turn::guess(Doubt why) {
    doubt = why;
    return choice();
}

}  // namespace cw::tool::explore
