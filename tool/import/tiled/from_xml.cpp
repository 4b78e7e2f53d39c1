#include <fmt/core.h>

#include <algorithm>
#include <pugixml.hpp>

#include "tool/import/limits.hpp"
#include "tool/import/tiled/element.hpp"
#include "tool/support/spelling.hpp"

namespace cw::tool::tiled {
namespace {

// pugixml parses a copy of the text in place, so where a string starts in the copy is where it starts in the file.
class XmlConverter {
public:
    XmlConverter(const SourceFile& file, const std::string& copy, Diagnostics& diagnostics)
        : file_(file), copy_(copy), diagnostics_(diagnostics) {}

    bool convert(pugi::xml_node node, Element& element, size_t depth) const {
        element.tag = node.name();
        element.place = file_.at(node.name() - copy_.data(), element.tag.size());
        if (depth > limits::nesting) {
            diagnostics_.error(element.place, fmt::format("this is nested more than {} deep", limits::nesting),
                               "move the inner part up");
            return false;
        }
        element.attributes.reserve(std::ranges::distance(node.attributes_begin(), node.attributes_end()));
        for (const pugi::xml_attribute attribute : node.attributes()) {
            const char quote = file_.text()[attribute.value() - copy_.data() - 1];
            element.attributes.push_back({attribute.name(), attribute.value(), place_up_to(attribute.value(), quote)});
        }
        if (const pugi::xml_node text = node.text().data()) {
            element.attributes.push_back({contents, text.value(), place_up_to(text.value(), '<')});
        }
        const auto is_element = [](pugi::xml_node child) { return child.type() == pugi::node_element; };
        element.children.reserve(std::count_if(node.begin(), node.end(), is_element));
        return std::all_of(node.begin(), node.end(), [&](pugi::xml_node child) {
            return !is_element(child) || convert(child, element.children.emplace_back(), depth + 1);
        });
    }

private:
    Place place_up_to(const char* start, char end) const {
        const std::string_view rest = file_.text().substr(start - copy_.data());
        return file_.place_of(rest.substr(0, rest.find(end)));
    }

    const SourceFile& file_;
    const std::string& copy_;
    Diagnostics& diagnostics_;
};

// At least as many as the file has elements and attributes.
size_t count_xml_values(std::string_view text) {
    size_t count = 0;
    for (size_t at = 1; at < text.size(); ++at) count += (text[at] == '=') + (text[at - 1] == '<') * (text[at] != '/');
    return count;
}

}  // namespace

std::unique_ptr<Document> from_xml(const SourceFile& file, Diagnostics& diagnostics) {
    if (count_xml_values(file.text()) > limits::document_values) {
        diagnostics.error(file.whole(), fmt::format("this file holds more than {} values", limits::document_values),
                          "if the map's Tile Layer Format is XML, choose CSV");
        return nullptr;
    }
    auto document = std::make_unique<Document>();
    std::string& copy = document->strings.emplace_back(file.text());
    pugi::xml_document xml;
    const pugi::xml_parse_result result =
        xml.load_buffer_inplace(copy.data(), copy.size(), pugi::parse_default, pugi::encoding_utf8);
    if (!result) {
        const bool at_end = static_cast<size_t>(result.offset) + 1 >= copy.size();
        diagnostics.error(file.at(result.offset), "this is not valid XML: " + lower_case(result.description()),
                          at_end ? "the file seems to be cut short" : "");
        return nullptr;
    }
    if (!XmlConverter(file, copy, diagnostics).convert(xml.document_element(), document->root, 1)) return nullptr;
    return document;
}

}  // namespace cw::tool::tiled
