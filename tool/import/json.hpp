#pragma once

// JSON in which every value and key knows its place in the file.

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tool/support/diagnostics.hpp"

namespace cw::tool::json {

enum class Kind : uint8_t { null, boolean, number, string, array, object };

struct Member;
struct Tree;

// A view into a Document, cheap to copy.
class Value {
public:
    Kind kind() const { return kind_; }
    Place place() const;
    // As it stands in the file, with its quotes or brackets.
    std::string_view source() const;

    // Where the value is of another kind, these report an error that names its key, and give nothing.
    std::optional<bool> boolean() const;
    std::optional<double> number() const;
    std::optional<int64_t> integer(int64_t least = INT32_MIN, int64_t most = INT32_MAX) const;
    std::optional<std::string> string() const;
    std::vector<Value> items() const;
    std::vector<Member> members() const;  // in the file's order

    // Nothing, and no fault, if this is no object or has no such key. Of two equal keys the last counts.
    std::optional<Value> find(std::string_view key) const;
    // The same, but it reports the fault.
    std::optional<Value> require(std::string_view key) const;
    // Reports each key that is not among `known`, with the one that was likely meant, and each that is there twice.
    void check_keys(std::span<const std::string_view> known) const;
    void check_keys(std::initializer_list<std::string_view> known) const;
    // False after reporting that the value is of another kind.
    bool expect(Kind wanted) const;

private:
    friend struct Tree;

    void report(std::string_view wanted) const;

    const Tree* tree_ = nullptr;
    std::string_view key_;  // that it or its array stands under
    uint32_t node_ = 0;
    uint32_t offset_ = 0;
    uint32_t length_ = 0;
    Kind kind_ = Kind::null;
    bool is_item_ = false;
};

struct Member {
    Placed<std::string_view> key;  // the text lives as long as the Document
    Value value;
};

// The file and the diagnostics must outlive it. It may be moved while its values are in use.
class Document {
public:
    explicit Document(std::shared_ptr<const Tree> tree) : tree_(std::move(tree)) {}

    Value root() const;

private:
    std::shared_ptr<const Tree> tree_;
};

// Gives nothing after reporting a fault. An array of whole numbers, such as a map's cells, takes no memory.
std::optional<Document> parse(const SourceFile& file, Diagnostics& diagnostics);

}  // namespace cw::tool::json
