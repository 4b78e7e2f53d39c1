#include "tool/import/tiled/custom_types.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "tool/import/tiled/read_properties.hpp"

namespace cw::tool::tiled {

void CustomTypes::read_project(const SourceFile& file, Reader& reader) {
    const std::unique_ptr<Document> document = reader.parse(file, "project");
    if (!document) return;
    // A class may come before the enums of its members.
    for (const Element& type : document->root.all("propertytype")) {
        if (text_of(type, "type").value != "class") read_enum(type, reader);
    }
    for (const Element& type : document->root.all("propertytype")) {
        if (text_of(type, "type").value == "class") read_class(type, reader);
    }
    const Placed<std::string> path = text_of(document->root, "objectTypesFile");
    if (const SourceFile* object_types = path.value.empty() ? nullptr : reader.open(path))
        read_object_types(*object_types, reader);
}

void CustomTypes::read_enum(const Element& type, Reader& reader) {
    Enum read{.is_flags = reader.flag(type, "valuesAsFlags", false)};
    for (const Element& value : type.all("values")) read.names.push_back(text_of(value, contents).value);
    enums_.emplace(text_of(type, "name").value, std::move(read));
}

void CustomTypes::read_class(const Element& type, Reader& reader) {
    constexpr std::array<std::string_view, 4> uses{"map", "layer", "object", "tile"};  // in the order of ClassUse
    const Properties members = read_properties(type, reader);
    for (const Element& use : type.all("useAs")) {
        const auto* found = std::ranges::find(uses, text_of(use, contents).value);
        if (found == uses.end()) continue;
        classes_.try_emplace({static_cast<ClassUse>(found - uses.begin()), text_of(type, "name").value}, members);
    }
}

// Before version 1.9, Tiled kept the classes of objects and tiles in a file of their own.
void CustomTypes::read_object_types(const SourceFile& file, Reader& reader) {
    const std::unique_ptr<Document> document = reader.parse(file, "objecttypes");
    if (!document) return;
    for (const Element& type : document->root.all("objecttype")) {
        const Properties members = read_properties(type, reader);
        for (const ClassUse use : {ClassUse::object, ClassUse::tile})
            classes_.try_emplace({use, text_of(type, "name").value}, members);
    }
}

void CustomTypes::add_defaults(Properties& properties, const Placed<std::string>& class_name, ClassUse use,
                               Reader& reader) const {
    const auto found = classes_.find({use, class_name.value});
    if (!class_name.value.empty() && found != classes_.end() &&
        reader.afford(bytes_in(found->second), class_name.place))
        inherit(properties, found->second);
}

void CustomTypes::name_value(Property& property, const std::string& type_name) const {
    const auto found = enums_.find(type_name);
    if (type_name.empty() || found == enums_.end() || property.type != PropertyType::integer) return;
    const auto& [names, is_flags] = found->second;
    std::string& text = property.value.value;
    uint32_t number = 0;
    if (std::from_chars(text.data(), text.data() + text.size(), number).ec != std::errc()) return;
    if (!is_flags && number >= names.size()) return;

    property.type = PropertyType::string;
    text = is_flags ? "" : names[number];
    for (size_t bit = 0; is_flags && number != 0 && bit < names.size(); ++bit, number >>= 1) {
        if ((number & 1) != 0) text.append(text.empty() ? "" : ",").append(names[bit]);
    }
}

}  // namespace cw::tool::tiled
