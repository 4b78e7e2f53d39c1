#pragma once

// Both of Tiled's formats are first brought into the shape of TMX, so that all further reading is written once.

#include <deque>
#include <memory>
#include <ranges>
#include <string>
#include <string_view>
#include <vector>

#include "tool/import/json.hpp"
#include "tool/support/diagnostics.hpp"

namespace cw::tool::tiled {

struct Attribute {
    std::string_view name;
    std::string_view value;
    Place place;  // of the value, without its quotes
};

// The name of the attribute that holds what XML writes between two tags.
constexpr std::string_view contents = "#contents";

struct Element {
    std::string_view tag;
    Place place;
    std::vector<Attribute> attributes;
    std::vector<Element> children;

    // These are null if there is none.
    const Attribute* attribute(std::string_view name) const {
        for (const Attribute& one : attributes) {
            if (one.name == name) return &one;
        }
        return nullptr;
    }
    const Element* child(std::string_view child_tag) const {
        for (const Element& one : children) {
            if (one.tag == child_tag) return &one;
        }
        return nullptr;
    }

    auto all(std::string_view child_tag) const {
        return children | std::views::filter([child_tag](const Element& one) { return one.tag == child_tag; });
    }
};

struct Document {
    Element root;
    // What the views point at, where that is not the file itself.
    std::deque<std::string> strings;
    std::optional<json::Document> json;
};

// These are null after reporting a fault. JSON need not say what it is, and then gets the tag that is `expected`.
std::unique_ptr<Document> from_xml(const SourceFile& file, Diagnostics& diagnostics);
std::unique_ptr<Document> from_json(const SourceFile& file, std::string_view expected, Diagnostics& diagnostics);

}  // namespace cw::tool::tiled
