#include "tool/bake/cpp/asset_header.hpp"

#include <fmt/core.h>

#include <map>

namespace cw::tool {
namespace {

std::string declaration_of(const CppName& name) {
    if (name.kind == CppName::Kind::linked)
        return fmt::format("CW_LINK_NAME({}, {}, \"{}\", {})\n", name.type, name.identifier, name.symbol(), name.value);
    return (name.kind == CppName::Kind::external
                ? fmt::format("struct {} : {} {{}};", name.identifier, name.type)
                : fmt::format("inline constexpr {} {}{{{}}};", name.type, name.identifier, name.value)) +
           fmt::format(" CW_NOTE_NAME(\"{}\", {})\n", name.symbol(), name.value);
}

}  // namespace

std::string make_asset_header(std::span<const CppName> names, Diagnostics& diagnostics) {
    std::string text =
        "// Made by `cartwright assets`.\n// NOLINTBEGIN\n#pragma once\n\n#include \"engine/ecs/entity.hpp\"\n"
        "#include \"engine/format/declarations.hpp\"\n#include \"engine/format/grid.hpp\"\n";
    std::map<std::string, std::string_view> declared;
    std::string externals;
    for (size_t index = 0; index < names.size(); ++index) {
        const CppName& name = names[index];
        const std::string in_full = fmt::format("assets::{}::{}", name.space, name.identifier);
        if (const auto [entry, is_new] = declared.emplace(in_full, name.name); !is_new) {
            diagnostics.error(
                {}, fmt::format("\"{}\" and \"{}\" would both be {} in C++", entry->second, name.name, in_full),
                "rename one of them");
        }
        if (name.kind == CppName::Kind::external) externals += (externals.empty() ? "" : ", ") + in_full;
        if (index == 0 || names[index - 1].space != name.space)
            text += fmt::format("\nnamespace assets::{} {{\n", name.space);
        text += declaration_of(name);
        if (index + 1 == names.size() || names[index + 1].space != name.space) text += "}\n";
    }
    return text + fmt::format(
                      "\ntemplate <class Later>\nstruct cw::script::Declared<Later> {{\n"
                      "    using Externals = cw::ecs::List<{}>;\n}};\n// NOLINTEND\n",
                      externals);
}

}  // namespace cw::tool
