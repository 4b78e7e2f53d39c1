#include "tool/import/toml.hpp"

#include <fmt/core.h>
#include <toml++/toml.h>

#include <algorithm>
#include <map>
#include <set>

#include "tool/support/spelling.hpp"
#include "tool/support/text.hpp"

namespace cw::tool {

struct TomlDocumentState {
    const SourceFile& file;
    Diagnostics& diagnostics;
    // toml++ counts columns in characters, and one line may hold a very long list.
    std::vector<uint32_t> character_offsets;  // and at the end, the size of the text
    std::vector<size_t> line_starts;          // in characters
    toml::table root;
    bool parsed = false;
    std::map<const toml::table*, std::set<std::string, std::less<>>> asked;

    size_t offset_of(toml::source_position position) const {
        const size_t start = line_starts[std::clamp<size_t>(position.line, 1, line_starts.size()) - 1];
        return character_offsets[std::min(start + std::max<size_t>(position.column, 1), character_offsets.size()) - 1];
    }

    Place place_of(const toml::source_region& region) const {
        const size_t begin = offset_of(region.begin);
        return file.at(begin, std::max(offset_of(region.end), begin + 1) - begin);
    }

    const toml::node* ask(const void* table, std::string_view key) {
        if (table == nullptr) return nullptr;
        asked[static_cast<const toml::table*>(table)].emplace(key);
        return static_cast<const toml::table*>(table)->get(key);
    }

    void wrong(const toml::node& node, std::string_view key, std::string_view wanted) const {
        diagnostics.error(place_of(node.source()), fmt::format("\"{}\" must be {}", key, wanted));
    }

    TomlTable::Value<std::string> text(const toml::node* node, std::string_view key) const {
        if (node == nullptr) return std::nullopt;
        if (const auto* value = node->as_string()) return {{value->get(), place_of(node->source())}};
        wrong(*node, key, "a text in quotes");
        return std::nullopt;
    }

    TomlTable::Value<int> integer(const toml::node* node, std::string_view key, int least, int most) const {
        if (node == nullptr) return std::nullopt;
        const auto value = node->is_number() ? node->value<int>() : std::nullopt;
        if (value && *value >= least && *value <= most) return {{*value, place_of(node->source())}};
        wrong(*node, key, fmt::format("a whole number from {} to {}", least, most));
        return std::nullopt;
    }
};

namespace {

// toml++ limits how deep values nest, but follows a dotted key of any length by recursion.
constexpr size_t largest_toml_file = size_t{4} << 20;
constexpr std::ptrdiff_t most_dots_in_a_line = 1000;

std::vector<const toml::node*> items_of(const toml::node* node) {
    if (node == nullptr) return {};
    if (!node->is_array()) return {node};
    std::vector<const toml::node*> items;
    for (const toml::node& item : *node->as_array()) items.push_back(&item);
    return items;
}

}  // namespace

TomlTable::Value<std::string> TomlTable::text(std::string_view key) const {
    return state_->text(state_->ask(node_, key), key);
}

TomlTable TomlTable::empty() {
    static const SourceFile nothing("", "");
    static Diagnostics unheard;
    static TomlDocumentState state{nothing, unheard};
    return {state, nullptr};
}

void TomlTable::ignore(std::string_view key) const { state_->ask(node_, key); }

TomlTable::Value<bool> TomlTable::boolean(std::string_view key) const {
    const toml::node* node = state_->ask(node_, key);
    if (node == nullptr) return std::nullopt;
    if (const auto* value = node->as_boolean()) return {{value->get(), state_->place_of(node->source())}};
    state_->wrong(*node, key, "true or false, without quotes");
    return std::nullopt;
}

TomlTable::Value<int> TomlTable::integer(std::string_view key, int least, int most) const {
    return state_->integer(state_->ask(node_, key), key, least, most);
}

TomlTable::Value<double> TomlTable::number(std::string_view key, double least, double most) const {
    const toml::node* node = state_->ask(node_, key);
    if (node == nullptr) return std::nullopt;
    const auto value = node->is_number() ? node->value<double>() : std::nullopt;
    if (value && *value >= least && *value <= most) return {{*value, state_->place_of(node->source())}};
    state_->wrong(*node, key, fmt::format("a number from {:g} to {:g}", least, most));
    return std::nullopt;
}

TomlTable::Value<size_t> TomlTable::choice(std::string_view key, std::span<const std::string_view> words) const {
    const auto word = text(key);
    if (!word) return std::nullopt;
    const auto index = choose_word(*word, key, words, state_->diagnostics);
    if (!index) return std::nullopt;
    return {{*index, word->place}};
}

std::vector<Placed<std::string>> TomlTable::texts(std::string_view key) const {
    std::vector<Placed<std::string>> values;
    for (const toml::node* item : items_of(state_->ask(node_, key))) {
        if (auto value = state_->text(item, key)) values.push_back(std::move(*value));
    }
    return values;
}

std::vector<Placed<int>> TomlTable::integers(std::string_view key, int least, int most) const {
    std::vector<Placed<int>> values;
    for (const toml::node* item : items_of(state_->ask(node_, key))) {
        if (const auto value = state_->integer(item, key, least, most)) values.push_back(*value);
    }
    return values;
}

TomlTable TomlTable::table(std::string_view key) const {
    const toml::node* node = state_->ask(node_, key);
    if (node != nullptr && !node->is_table()) state_->wrong(*node, key, fmt::format("a table, such as [{}]", key));
    const toml::table* found = node != nullptr ? node->as_table() : nullptr;
    if (found != nullptr) state_->asked[found];
    return {*state_, found};
}

std::vector<TomlTable> TomlTable::table_list(std::string_view key) const {
    std::vector<TomlTable> tables;
    for (const toml::node* item : items_of(state_->ask(node_, key))) {
        if (item->is_table()) {
            state_->asked[item->as_table()];
            tables.push_back({*state_, item->as_table()});
        } else {
            state_->wrong(*item, key, "a list of tables");
        }
    }
    return tables;
}

std::vector<Placed<std::string>> TomlTable::keys() const {
    std::vector<Placed<std::string>> names;
    if (node_ == nullptr) return names;
    for (const auto& [key, value] : *static_cast<const toml::table*>(node_)) {
        names.push_back({std::string(key.str()), state_->place_of(key.source())});
    }
    std::ranges::sort(names, {}, [](const Placed<std::string>& name) { return name.place.offset; });
    return names;
}

bool TomlTable::has(std::string_view key) const {
    return node_ != nullptr && static_cast<const toml::table*>(node_)->contains(key);
}

bool TomlTable::has_table(std::string_view key) const {
    return has(key) && static_cast<const toml::table*>(node_)->get(key)->is_table();
}

Place TomlTable::place() const {
    if (node_ == nullptr || node_ == &state_->root) return state_->file.whole();
    return state_->place_of(static_cast<const toml::table*>(node_)->source());
}

Place TomlTable::place_of(std::string_view key) const {
    return has(key) ? state_->place_of(static_cast<const toml::table*>(node_)->get(key)->source()) : place();
}

Diagnostics& TomlTable::diagnostics() const { return state_->diagnostics; }

TomlDocument::TomlDocument(const SourceFile& file, Diagnostics& diagnostics)
    : state_(new TomlDocumentState{file, diagnostics}) {
    const std::string_view text = file.text();
    if (text.size() > largest_toml_file) {
        diagnostics.error(file.whole(), fmt::format("a TOML file may have {} MiB at most", largest_toml_file >> 20),
                          "move long texts into scripts");
        return;
    }
    for (size_t start = 0; start <= text.size();) {
        const size_t end = std::min(text.find('\n', start), text.size());
        if (std::ranges::count(text.substr(start, end - start), '.') > most_dots_in_a_line) {
            diagnostics.error(file.at(start), fmt::format("a line may have {} dots at most", most_dots_in_a_line),
                              "spread it over several lines");
            return;
        }
        state_->line_starts.push_back(state_->character_offsets.size());
        for (size_t at = start; at <= end; ++at) {
            if (at == end || starts_character(text[at])) state_->character_offsets.push_back(static_cast<uint32_t>(at));
        }
        start = end + 1;
    }
    try {
        state_->root = toml::parse(text);
        state_->parsed = true;
        state_->asked[&state_->root];
    } catch (const toml::parse_error& error) {
        const Place place = state_->place_of(error.source());
        const std::string_view cause = error.description();
        const bool is_value = cause.starts_with("Error while parsing") &&
                              cause.find("header") == std::string_view::npos &&
                              cause.find("key") == std::string_view::npos;
        diagnostics.error(place, fmt::format("this is not TOML ({})", cause),
                          is_value ? "a text needs straight quotes, as in name = \"value\", and / in paths" : "");
    }
}

TomlDocument::~TomlDocument() = default;

TomlTable TomlDocument::root() const { return {*state_, state_->parsed ? &state_->root : nullptr}; }

bool TomlDocument::parsed() const { return state_->parsed; }

void TomlDocument::report_unknown_keys() const {
    for (const auto& [table, known] : state_->asked) {
        for (const auto& [key, value] : *table) {
            if (known.contains(key.str())) continue;
            const bool belongs_on_top = state_->asked.at(&state_->root).contains(key.str());
            std::string fix = belongs_on_top  ? "move it above the first [table]"
                              : known.empty() ? ""
                                              : "the keys here are " + list_names(known);
            state_->diagnostics.error(state_->place_of(key.source()),
                                      fmt::format("there is no setting \"{}\"", key.str()),
                                      did_you_mean(key.str(), known, std::move(fix)));
        }
    }
}

}  // namespace cw::tool
