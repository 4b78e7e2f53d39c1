#include "tool/import/tiled/read_properties.hpp"

#include <algorithm>
#include <array>
#include <map>

namespace cw::tool::tiled {
namespace {

// The first of these attributes that is there.
Placed<std::string> text_of_any(const Element& element, std::initializer_list<std::string_view> names) {
    const auto* name = std::ranges::find_if(names, [&](auto one) { return element.attribute(one) != nullptr; });
    return text_of(element, name != names.end() ? *name : "");
}

Property read_property(const Element& element, Reader& reader) {
    // In the order of PropertyType. Other programs write types of their own, which are left as text.
    constexpr std::array<std::string_view, 9> types{"string", "int",    "float", "bool", "color",
                                                    "file",   "object", "class", "list"};
    const auto* type = std::ranges::find(types, text_of(element, "type").value);
    Property property{
        .name = text_of(element, "name"),
        .type = type != types.end() ? static_cast<PropertyType>(type - types.begin()) : PropertyType::string,
        .value = text_of_any(element, {"value", "default", contents}),
        .members = read_properties(element, reader)};
    for (const Element& item : element.all("item")) property.members.push_back(read_property(item, reader));

    if (property.value.value.empty()) {
        using enum PropertyType;
        if (property.type == boolean) property.value.value = "false";
        if (property.type == integer || property.type == real || property.type == object) property.value.value = "0";
    }
    reader.types().name_value(property, text_of_any(element, {"propertytype", "propertyType"}).value);
    return property;
}

}  // namespace

Properties read_properties(const Element& owner, Reader& reader) {
    Properties properties;
    std::map<std::string, size_t> index_of;
    const auto read_list = [&](const Element& list) {
        for (const Element& element : list.all("property")) {
            if (!reader.afford(sizeof(Property), element.place)) return;
            Property property = read_property(element, reader);
            const auto [entry, is_new] = index_of.try_emplace(property.name.value, properties.size());
            (is_new ? properties.emplace_back() : properties[entry->second]) = std::move(property);
        }
    };
    if (owner.tag == "objecttype") read_list(owner);
    for (const Element& list : owner.all("properties")) read_list(list);
    return properties;
}

Placed<std::string> read_class(const Element& owner) {
    Placed<std::string> name = text_of(owner, "class");
    return name.value.empty() ? text_of(owner, "type") : name;
}

void inherit(Properties& own, std::span<const Property> defaults) {
    if (defaults.empty()) return;
    own.reserve(own.size() + defaults.size());
    std::map<std::string_view, Property*> by_name;
    for (Property& property : own) by_name[property.name.value] = &property;
    for (const Property& fallback : defaults) {
        const auto found = by_name.find(fallback.name.value);
        if (found == by_name.end()) {
            own.push_back(fallback);
        } else if (found->second->type == PropertyType::members && fallback.type == PropertyType::members) {
            inherit(found->second->members, fallback.members);
        }
    }
}

size_t bytes_in(const Properties& properties) {
    size_t bytes = 0;
    for (const Property& one : properties) {
        bytes += sizeof(one) + one.name.value.size() + one.value.value.size() + bytes_in(one.members);
    }
    return bytes;
}

}  // namespace cw::tool::tiled
