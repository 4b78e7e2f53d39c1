#pragma once

// The classes and enums of a Tiled project. Maps do not repeat what these give, so they are half of what Tiled shows.

#include <cstdint>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "tool/import/tiled/properties.hpp"

namespace cw::tool::tiled {

struct Element;
class Reader;

enum class ClassUse { map, layer, object, tile };

class CustomTypes {
public:
    void read_project(const SourceFile& file, Reader& reader);

    // Adds the members of a class that `properties` lacks. A class counts only for the uses that it is meant for.
    void add_defaults(Properties& properties, const Placed<std::string>& class_name, ClassUse use,
                      Reader& reader) const;

    // Where an enum is stored as a number, puts the name in its place, or for flags the names with commas between.
    void name_value(Property& property, const std::string& type_name) const;

private:
    struct Enum {
        std::vector<std::string> names;
        bool is_flags = false;
    };

    void read_enum(const Element& type, Reader& reader);
    void read_class(const Element& type, Reader& reader);
    void read_object_types(const SourceFile& file, Reader& reader);

    std::map<std::string, Enum> enums_;
    std::map<std::pair<ClassUse, std::string>, Properties> classes_;
};

}  // namespace cw::tool::tiled
