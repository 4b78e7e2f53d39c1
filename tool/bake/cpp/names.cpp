#include "tool/bake/cpp/names.hpp"

#include <fmt/core.h>

#include <array>

#include "tool/project/letters.hpp"
#include "tool/support/text.hpp"

namespace cw::tool {
namespace {

using NameKind = CppName::Kind;

// C++'s keywords, and the macros of its library that a file might be named after.
constexpr std::string_view taken_words =
    " alignas alignof and and_eq asm assert auto bitand bitor bool break case catch char char16_t char32_t char8_t "
    "class co_await co_return co_yield compl concept const const_cast consteval constexpr constinit continue decltype "
    "default delete do double dynamic_cast else enum errno explicit export extern false float for friend goto if "
    "inline int linux long mutable namespace new noexcept not not_eq nullptr operator or or_eq private protected "
    "public register reinterpret_cast requires return short signed sizeof static static_assert static_cast stderr "
    "stdin stdout struct switch template this thread_local throw true try typedef typeid typename union unix unsigned "
    "using virtual void volatile wchar_t while xor xor_eq ";

struct CppType {
    std::string_view in_toml;
    std::string_view in_cpp;
};
// In the order of format::ValueType, and of yarn::ParameterType.
constexpr std::array<CppType, 3> cpp_value_types{
    {{"number", "cw::script::Number"}, {"bool", "bool"}, {"string", "std::string_view"}}};
constexpr std::array<CppType, 5> cpp_parameter_types{
    {cpp_value_types[0], {"whole_number", "int"}, cpp_value_types[1], cpp_value_types[2], {"seconds", "int"}}};
// In the order of yarn::NameKind.
constexpr std::array<CppType, 5> cpp_name_types{{{"actor", "cw::Entity"},
                                                 {"place", "cw::Cell"},
                                                 {"direction", "cw::Direction"},
                                                 {"sprite", "cw::SheetId"},
                                                 {"item", "cw::ItemId"}}};

// "LightTheLamp" and "light-the-lamp" become light_the_lamp.
std::string identifier_for(std::string_view name) {
    const auto is_small = [](char c) { return c >= 'a' && c <= 'z'; };
    std::string result;
    for (char before = 0; const char c : without_accents(name)) {
        if (c >= 'A' && c <= 'Z') {
            if (is_small(before)) result += '_';
            result += static_cast<char>(c - 'A' + 'a');
        } else if (const auto byte = static_cast<uint8_t>(c); byte >= 0x80) {
            result += fmt::format("{:02x}", byte);
        } else {
            result += is_small(c) || is_digit(c) ? c : '_';
        }
        before = c;
    }
    if (result.empty() || is_digit(result[0])) result.insert(0, "_");
    if (taken_words.find(" " + result + " ") != std::string_view::npos) result += '_';
    return result;
}

std::vector<std::string> sounds_that(bool SoundFile::* is_of_kind, const Sounds& sounds) {
    std::vector<std::string> names = sounds.names();
    for (size_t id = 0; id < names.size(); ++id) {
        if (!(sounds.files[id].*is_of_kind)) names[id].clear();
    }
    return names;
}

struct NameList {
    void add(NameKind kind, std::string_view space, const std::string& name, std::string_view type, size_t value,
             std::string_view signature = {}) {
        all.push_back({kind, std::string(space), name, identifier_for(name), std::string(type),
                       static_cast<uint32_t>(value), std::string(signature)});
    }

    void add_ids(std::string_view space, std::string_view type, const std::vector<std::string>& names) {
        for (size_t id = 0; id < names.size(); ++id) {
            if (!names[id].empty()) add(NameKind::constant, space, names[id], type, id);
        }
    }

    void add_variable(const yarn::StoredValue& variable) {
        const CppType& type = cpp_value_types[index_of(variable.type)];
        add(NameKind::linked, "variables", variable.name.substr(1),
            fmt::format("cw::script::Variable<{}>", type.in_cpp), variable.offset / 4 | variable.room << 16,
            type.in_toml);
    }

    void add_external(const yarn::External& external, size_t index) {
        const CppType result = external.result ? cpp_value_types[external.result->index()] : CppType{"", "void"};
        std::string type = fmt::format("cw::script::External<{}, {}", index, result.in_cpp);
        std::string signature(result.in_toml);
        for (const yarn::Parameter& parameter : external.parameters.value_or(std::vector<yarn::Parameter>{})) {
            const CppType& its = parameter.names ? cpp_name_types[index_of(*parameter.names)]
                                                 : cpp_parameter_types[index_of(parameter.type)];
            type += fmt::format(", {}", its.in_cpp);
            signature += fmt::format("_{}", its.in_toml);
        }
        add(NameKind::external, external.result ? "functions" : "commands", external.name.value, type + ">", index,
            signature);
    }

    std::vector<CppName> all;
};

}  // namespace

std::string CppName::symbol() const {
    return fmt::format("{}{}.{}.{}", kind == Kind::linked ? linked_symbol_start : noted_symbol_start, space, identifier,
                       signature);
}

std::vector<CppName> cpp_names(const Project& project, const yarn::CompiledScripts& scripts) {
    std::vector<std::string> animations;
    for (const SpriteSheet& sheet : std::span(project.sheets).first(project.sheet_names.size())) {
        for (const SheetAnimation& animation : sheet.animations)
            animations.push_back(sheet.name + "_" + animation.name);
    }
    NameList names;
    names.add_ids("sprites", "cw::SheetId", project.sheet_names.names());
    names.add_ids("animations", "cw::AnimationId", animations);
    names.add_ids("maps", "cw::MapId", project.map_names.names());
    names.add_ids("pictures", "cw::PictureId", project.picture_names.names());
    names.add_ids("meshes", "cw::MeshId", project.mesh_names.names());
    names.add_ids("music", "cw::MusicId", sounds_that(&SoundFile::is_music, project.sounds));
    names.add_ids("effects", "cw::EffectId", sounds_that(&SoundFile::is_effect, project.sounds));
    names.add_ids("items", "cw::ItemId", project.item_names.names());
    if (!project.is_story) return names.all;

    for (size_t id = 0; id < scripts.nodes.size(); ++id)
        names.add(NameKind::linked, "nodes", scripts.nodes[id].name, "cw::NodeId", id);
    for (const yarn::StoredValue& value : scripts.stored_values) {
        if (value.name.starts_with('$')) names.add_variable(value);
    }
    for (size_t index = 0; const yarn::External& external : project.scripts.settings.externals) {
        if (external.target == yarn::External::Target::cpp) names.add_external(external, index++);
    }
    return names.all;
}

}  // namespace cw::tool
