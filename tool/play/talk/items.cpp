#include "tool/play/talk/items.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace cw::tool::yarn {

void TalkItems::declare(std::string_view name, format::Item item) {
    if (index_of(names_.add(name)) < items_.size()) return;
    items_.push_back(item);
    counts_.push_back(0);
}

void TalkItems::follow(std::string_view command) {
    const std::string_view verb = command.substr(0, command.find_first_of(" \t"));
    if (verb != "give" && verb != "take") return;
    std::string_view rest = trimmed(command.substr(verb.size()));
    const bool is_quoted = rest.starts_with('"');
    rest.remove_prefix(is_quoted ? 1 : 0);
    const std::string_view name = rest.substr(0, rest.find_first_of(is_quoted ? "\"" : " \t"));
    const std::optional<ItemId> item = names_.find(name);
    if (!item) return;

    rest = trimmed(rest.substr(std::min(name.size() + 1, rest.size())));
    double amount = 1;
    std::from_chars(rest.begin(), rest.end(), amount);
    amount = amount > 0 ? std::round(amount) : 0;
    const double most = items_[index_of(*item)].most;
    counts_[index_of(*item)] =
        static_cast<uint16_t>(std::clamp(count(*item) + (verb == "give" ? amount : -amount), 0.0, most));
}

}  // namespace cw::tool::yarn
