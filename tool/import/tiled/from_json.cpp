#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "tool/import/json.hpp"
#include "tool/import/tiled/element.hpp"

namespace cw::tool::tiled {
namespace {

using json::Kind;

// The key of each list in JSON, and the tag of its items in TMX.
constexpr std::array<std::pair<std::string_view, std::string_view>, 5> plain_lists{{{"propertyTypes", "propertytype"},
                                                                                    {"tilesets", "tileset"},
                                                                                    {"tiles", "tile"},
                                                                                    {"objects", "object"},
                                                                                    {"layers", "layer"}}};

class JsonConverter {
public:
    JsonConverter(Document& document, Diagnostics& diagnostics) : document_(document), diagnostics_(diagnostics) {}

    bool failed() const { return failed_; }

    Element element(std::string_view tag, json::Value object) {
        Element result = empty(tag, object);
        if (tag == "objecttypes") {
            add_items(result, "objecttype", object);
            return result;
        }
        if (!expect(object, Kind::object)) return result;
        for (const auto& [key, value] : object.members()) add_member(result, key.value, value);
        if (tag == "layer") result.tag = tag_of_layer(result);
        move_to_child(result, "image", {{"image", "source"}, {"transparentcolor", "trans"}});
        if (result.tag == "layer") gather_cells(result, object);
        return result;
    }

private:
    static Element empty(std::string_view tag, json::Value value) {
        return {tag, value.place().file->at(value.place().offset)};
    }

    // Only the first is reported: such a file was not written by Tiled, and may hold millions.
    bool expect(json::Value value, Kind kind) {
        failed_ = failed_ || !value.expect(kind);
        return !failed_;
    }

    void refuse(Place place, std::string message, std::string fix) {
        if (!std::exchange(failed_, true)) diagnostics_.error(place, std::move(message), std::move(fix));
    }

    std::string_view tag_of_layer(const Element& layer) {
        const Attribute* type = layer.attribute("type");
        if (type == nullptr || type->value == "tilelayer") return "layer";
        if (type->value != "objectgroup" && type->value != "imagelayer" && type->value != "group") {
            refuse(type->place, fmt::format("there is no type of layer \"{:.40}\"", type->value),
                   "it is one of tilelayer, objectgroup, imagelayer and group");
        }
        return type->value;
    }

    // As for Tiled, null is the same as no value.
    static std::optional<json::Value> member(json::Value object, std::string_view key) {
        const std::optional<json::Value> value = object.find(key);
        return value && value->kind() != Kind::null ? value : std::nullopt;
    }

    std::vector<json::Value> items(json::Value list) {
        return expect(list, Kind::array) ? list.items() : std::vector<json::Value>();
    }

    void add_items(Element& parent, std::string_view tag, json::Value list) {
        for (const json::Value item : items(list)) {
            if (!failed_) parent.children.push_back(element(tag, item));
        }
    }

    std::string_view keep(std::string_view text) { return document_.strings.emplace_back(text); }

    Attribute attribute(std::string_view name, json::Value value) {
        const SourceFile& file = *value.place().file;
        std::string_view text = value.source();
        if (value.kind() != Kind::string) return {name, text, value.place()};
        text = text.substr(1, text.size() - 2);
        return {name, text.find('\\') == std::string_view::npos ? text : keep(*value.string()), file.place_of(text)};
    }

    void add_member(Element& parent, std::string_view key, json::Value value) {
        const auto* list = std::ranges::find(plain_lists, key, [](const auto& names) { return names.first; });
        if (value.kind() == Kind::null || key == "data" || key == "chunks") return;
        if (key == "tileproperties" || (key == "tiles" && value.kind() == Kind::object)) {
            refuse(empty(key, value).place, "these tiles are in the format of Tiled 1.1 or earlier",
                   "open the file in a later Tiled, and save it again");
        } else if (list != plain_lists.end()) {
            add_items(parent, list->second, value);
        } else if (key == "properties" || key == "members") {
            parent.children.push_back(properties(value));
        } else if (key == "values" || key == "useAs") {
            for (const json::Value word : items(value))
                parent.children.emplace_back(empty(key, word)).attributes = {attribute(contents, word)};
        } else if (key == "animation" || key == "polygon" || key == "polyline") {
            Element& child = parent.children.emplace_back(empty(key, value));
            add_items(child, key == "animation" ? "frame" : "vertex", value);
        } else if (key == "ellipse" || key == "capsule" || key == "point") {
            if (value.source() == "true") parent.children.push_back(empty(key, value));
        } else if (value.kind() == Kind::object) {
            parent.children.push_back(element(key, value));
        } else {
            parent.attributes.push_back(attribute(key, value));
        }
    }

    // JSON keeps as attributes some things to which TMX gives an element. The first name decides if there is one.
    static void move_to_child(Element& parent, std::string_view tag,
                              std::initializer_list<std::pair<std::string_view, std::string_view>> names) {
        const Attribute* first = parent.attribute(names.begin()->first);
        if (first == nullptr) return;
        Element& child = parent.children.emplace_back(Element{tag, first->place});
        for (const auto& [from, to] : names) {
            if (const Attribute* one = parent.attribute(from)) child.attributes.push_back({to, one->value, one->place});
        }
    }

    void gather_cells(Element& layer, json::Value object) {
        Element data = empty("data", object);
        const Attribute* encoding = layer.attribute("encoding");
        const bool is_csv = encoding == nullptr || encoding->value.empty();
        data.attributes.push_back(is_csv ? Attribute{"encoding", "csv", data.place} : *encoding);
        for (const auto& [from, to] : {std::pair("startx", "x"), std::pair("starty", "y")}) {
            if (const Attribute* start = layer.attribute(from))
                data.attributes.push_back({to, start->value, start->place});
        }
        if (const Attribute* compression = layer.attribute("compression")) data.attributes.push_back(*compression);
        add_cells(data, object);
        if (const auto chunks = member(object, "chunks")) {
            for (const json::Value chunk : items(*chunks)) {
                if (!failed_) add_cells(data.children.emplace_back(element("chunk", chunk)), chunk);
            }
        }
        layer.children.push_back(std::move(data));
    }

    // What stands between the brackets of a list of numbers is CSV.
    void add_cells(Element& holder, json::Value object) {
        const auto cells = member(object, "data");
        if (!cells) return;
        Attribute text = attribute(contents, *cells);
        if (cells->kind() == Kind::array) text.value = text.value.substr(1, text.value.size() - 2);
        holder.attributes.push_back(text);
    }

    // A list of {name, type, value}, or for the members of a class an object.
    Element properties(json::Value all) {
        Element result = empty("properties", all);
        if (all.kind() != Kind::object) {
            add_typed_values(result, "property", all);
            return result;
        }
        for (const auto& [key, value] : all.members()) {
            Element& member = result.children.emplace_back(empty("property", value));
            member.attributes = {{"name", key.value, key.place}, {"type", type_of(value), value.place()}};
            add_value(member, value);
        }
        return result;
    }

    void add_typed_values(Element& parent, std::string_view tag, json::Value list) {
        for (const json::Value item : items(list)) {
            if (!expect(item, Kind::object)) return;
            Element& child = parent.children.emplace_back(empty(tag, item));
            for (const std::string_view key : {"name", "type", "propertytype", "propertyType"}) {
                if (const auto value = item.find(key)) child.attributes.push_back(attribute(key, *value));
            }
            if (const auto value = item.find("value")) add_value(child, *value);
        }
    }

    void add_value(Element& property, json::Value value) {
        if (value.kind() == Kind::object) {
            property.children.push_back(properties(value));
        } else if (value.kind() == Kind::array) {
            add_typed_values(property, "item", value);
        } else if (value.kind() != Kind::null) {
            property.attributes.push_back(attribute("value", value));
        }
    }

    static std::string_view type_of(json::Value value) {
        switch (value.kind()) {
            case Kind::boolean: return "bool";
            case Kind::number: return value.source().find_first_of(".eE") == std::string_view::npos ? "int" : "float";
            case Kind::array: return "list";
            case Kind::object: return "class";
            default: return "string";
        }
    }

    Document& document_;
    Diagnostics& diagnostics_;
    bool failed_ = false;
};

}  // namespace

std::unique_ptr<Document> from_json(const SourceFile& file, std::string_view expected, Diagnostics& diagnostics) {
    auto document = std::make_unique<Document>();
    document->json = json::parse(file, diagnostics);
    if (!document->json) return nullptr;
    JsonConverter converter(*document, diagnostics);
    document->root = converter.element(expected, document->json->root());
    if (const Attribute* type = document->root.attribute("type")) document->root.tag = type->value;
    if (converter.failed()) return nullptr;
    return document;
}

}  // namespace cw::tool::tiled
