// Reads TOML with the place of every value. A key that nobody asks for is an error, so there is no list of keys to
// keep.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tool/support/diagnostics.hpp"

namespace cw::tool {

struct TomlDocumentState;

// A getter gives nothing where the key is missing, and also, after reporting it, where its value is of the wrong kind.
class TomlTable {
public:
    template <class T>
    using Value = std::optional<Placed<T>>;

    // For what has no file: every key is missing.
    static TomlTable empty();

    Value<std::string> text(std::string_view key) const;
    Placed<std::string> text_or_empty(std::string_view key) const { return text(key).value_or(Placed<std::string>{}); }
    Value<bool> boolean(std::string_view key) const;
    Value<int> integer(std::string_view key, int least, int most) const;
    Value<double> number(std::string_view key, double least, double most) const;
    // One of `words`, given as its index.
    Value<size_t> choice(std::string_view key, std::span<const std::string_view> words) const;

    // A lone value counts as a list of one.
    std::vector<Placed<std::string>> texts(std::string_view key) const;
    std::vector<Placed<int>> integers(std::string_view key, int least, int most) const;

    // A missing table is an empty one.
    TomlTable table(std::string_view key) const;
    std::vector<TomlTable> table_list(std::string_view key) const;

    // Keeps a key from being reported as unknown.
    void ignore(std::string_view key) const;

    // In the order of the file.
    std::vector<Placed<std::string>> keys() const;
    bool has(std::string_view key) const;
    bool has_table(std::string_view key) const;
    bool exists() const { return node_ != nullptr; }

    Place place() const;
    Place place_of(std::string_view key) const;
    Diagnostics& diagnostics() const;

private:
    friend class TomlDocument;
    TomlTable(TomlDocumentState& state, const void* node) : state_(&state), node_(node) {}

    TomlDocumentState* state_;
    const void* node_;
};

class TomlDocument {
public:
    // A file that does not parse is reported, and reads as empty.
    TomlDocument(const SourceFile& file, Diagnostics& diagnostics);
    ~TomlDocument();
    TomlDocument(const TomlDocument&) = delete;
    TomlDocument& operator=(const TomlDocument&) = delete;

    TomlTable root() const;
    bool parsed() const;

    // Call it when every reader has had its turn.
    void report_unknown_keys() const;

private:
    std::unique_ptr<TomlDocumentState> state_;
};

}  // namespace cw::tool
