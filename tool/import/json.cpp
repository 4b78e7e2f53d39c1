#include "tool/import/json.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <set>

#include "tool/import/json_tree.hpp"
#include "tool/import/limits.hpp"
#include "tool/support/spelling.hpp"

namespace cw::tool::json {
namespace {

std::string_view name_of(Kind kind) {
    constexpr std::array names{"null",           "true or false", "a number",
                               "text in quotes", "a list in [ ]", "an object in { }"};
    return names.at(static_cast<size_t>(kind));
}

}  // namespace

std::string_view Tree::text_of(uint32_t node) const {
    return std::string_view(strings).substr(nodes[node].text_start, nodes[node].text_size);
}

Value Tree::value_of(uint32_t node, std::string_view key, bool is_item) const {
    Value value;
    value.tree_ = this;
    value.key_ = key;
    value.node_ = node;
    value.offset_ = nodes[node].offset;
    value.length_ = nodes[node].length;
    value.kind_ = nodes[node].kind;
    value.is_item_ = is_item;
    return value;
}

Value Tree::number_at(std::string_view digits, std::string_view key) const {
    Value value = value_of(0, key, true);
    value.offset_ = file.place_of(digits).offset;
    value.length_ = static_cast<uint32_t>(digits.size());
    value.kind_ = Kind::number;
    return value;
}

Value Document::root() const { return tree_->value_of(0, {}, false); }

Place Value::place() const { return tree_->file.at(offset_, length_); }

std::string_view Value::source() const { return tree_->file.text().substr(offset_, length_); }

void Value::report(std::string_view wanted) const {
    const std::string subject =
        key_.empty() ? "this" : fmt::format("{}\"{}\"", is_item_ ? "each item of " : "", key_.substr(0, 100));
    const bool is_short = kind_ < Kind::array && length_ <= 40;
    tree_->diagnostics.error(
        place(), fmt::format("{} must be {}, not {}", subject, wanted, is_short ? source() : name_of(kind_)));
}

bool Value::expect(Kind wanted) const {
    if (kind_ != wanted) report(name_of(wanted));
    return kind_ == wanted;
}

std::optional<bool> Value::boolean() const {
    if (!expect(Kind::boolean)) return std::nullopt;
    return source() == "true";
}

std::optional<double> Value::number() const {
    if (!expect(Kind::number)) return std::nullopt;
    double result = 0;  // which is also right for one too small to hold; the parser refuses those too large
    std::from_chars(source().begin(), source().end(), result);
    return result;
}

std::optional<int64_t> Value::integer(int64_t least, int64_t most) const {
    constexpr double largest_exact = 0x1p53;
    const double value = kind_ == Kind::number ? *number() : NAN;
    if (value != std::floor(value)) {
        report("a whole number");
        return std::nullopt;
    }
    if (std::abs(value) > largest_exact || static_cast<int64_t>(value) < least || static_cast<int64_t>(value) > most) {
        report(fmt::format("from {} to {}", least, most));
        return std::nullopt;
    }
    return static_cast<int64_t>(value);
}

std::optional<std::string> Value::string() const {
    if (!expect(Kind::string)) return std::nullopt;
    return std::string(tree_->text_of(node_));
}

std::vector<Value> Value::items() const {
    std::vector<Value> all;
    if (!expect(Kind::array)) return all;
    for (uint32_t item = node_ + 1; item < tree_->nodes[node_].next; item = tree_->nodes[item].next) {
        all.push_back(tree_->value_of(item, key_, true));
    }
    if (!all.empty()) return all;

    constexpr std::string_view digits = "0123456789";
    const std::string_view text = source();
    for (size_t start = text.find_first_of(digits); start != std::string_view::npos;) {
        if (all.size() == limits::document_values) {
            report(fmt::format("a list of at most {} items", limits::document_values));
            return {};
        }
        const size_t end = text.find_first_not_of(digits, start);
        all.push_back(tree_->number_at(text.substr(start, end - start), key_));
        start = text.find_first_of(digits, end);
    }
    return all;
}

std::vector<Member> Value::members() const {
    std::vector<Member> all;
    if (!expect(Kind::object)) return all;
    for (uint32_t key = node_ + 1; key < tree_->nodes[node_].next; key = tree_->nodes[key + 1].next) {
        const std::string_view name = tree_->text_of(key);
        all.push_back({{name, tree_->value_of(key, {}, false).place()}, tree_->value_of(key + 1, name, false)});
    }
    return all;
}

std::optional<Value> Value::find(std::string_view key) const {
    std::optional<Value> found;
    if (kind_ != Kind::object) return found;
    const uint32_t end = tree_->nodes[node_].next;
    for (uint32_t node = node_ + 1; node < end; node = tree_->nodes[node + 1].next) {
        if (const std::string_view name = tree_->text_of(node); name == key) {
            found = tree_->value_of(node + 1, name, false);
        }
    }
    return found;
}

std::optional<Value> Value::require(std::string_view key) const {
    if (!expect(Kind::object)) return std::nullopt;
    std::optional<Value> found = find(key);
    if (!found) tree_->diagnostics.error(tree_->file.at(offset_), fmt::format("the key \"{}\" is missing", key));
    return found;
}

void Value::check_keys(std::span<const std::string_view> known) const {
    std::string choices;
    for (const std::string_view key : known)
        choices += fmt::format("{}{}", choices.empty() ? "the keys are " : ", ", key);
    std::set<std::string_view> seen;
    for (const auto& [key, value] : members()) {
        if (std::ranges::find(known, key.value) == known.end()) {
            tree_->diagnostics.error(key.place, fmt::format("there is no key \"{}\" here", key.value),
                                     did_you_mean(key.value, known, choices));
        } else if (!seen.insert(key.value).second) {
            tree_->diagnostics.error(key.place, fmt::format("the key \"{}\" is given twice", key.value), "remove one");
        }
    }
}

void Value::check_keys(std::initializer_list<std::string_view> known) const {
    check_keys(std::span(known.begin(), known.size()));
}

}  // namespace cw::tool::json
