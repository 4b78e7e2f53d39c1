#include "tool/bake/asset_header.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace cw::tool {
namespace {

// C++'s keywords, and the macros of its library that a file might be named after.
constexpr std::string_view taken_words =
    " alignas alignof and and_eq asm assert auto bitand bitor bool break case catch char char16_t char32_t char8_t "
    "class co_await co_return co_yield compl concept const const_cast consteval constexpr constinit continue decltype "
    "default delete do double dynamic_cast else enum errno explicit export extern false float for friend goto if "
    "inline int linux long mutable namespace new noexcept not not_eq nullptr operator or or_eq private protected "
    "public register reinterpret_cast requires return short signed sizeof static static_assert static_cast stderr "
    "stdin stdout struct switch template this thread_local throw true try typedef typeid typename union unix unsigned "
    "using virtual void volatile wchar_t while xor xor_eq ";

std::string identifier_for(std::string_view name) {
    std::string result = lower_case(name);
    std::ranges::replace_if(result, [](char c) { return (c < 'a' || c > 'z') && (c < '0' || c > '9'); }, '_');
    if (result.empty() || (result[0] >= '0' && result[0] <= '9')) result.insert(0, "_");
    if (taken_words.find(" " + result + " ") != std::string_view::npos) result += '_';
    return result;
}

// An empty name is left out.
std::string declare_all(std::string_view space, std::string_view type, const std::vector<std::string>& names,
                        Diagnostics& diagnostics) {
    std::map<std::string, std::string_view> declared;
    std::string text = fmt::format("\nnamespace assets::{} {{\n", space);
    for (size_t id = 0; id < names.size(); ++id) {
        if (names[id].empty()) continue;
        const auto [entry, is_new] = declared.emplace(identifier_for(names[id]), names[id]);
        if (!is_new) {
            diagnostics.error({},
                              fmt::format("\"{}\" and \"{}\" would both be assets::{}::{} in C++", entry->second,
                                          names[id], space, entry->first),
                              "rename one of them");
        }
        text += fmt::format("inline constexpr cw::{} {}{{{}}};\n", type, entry->first, id);
    }
    return text + "}\n";
}

std::vector<std::string> sounds_that(bool SoundFile::* is_of_kind, const Sounds& sounds) {
    std::vector<std::string> names = sounds.names();
    for (size_t id = 0; id < names.size(); ++id) {
        if (!(sounds.files[id].*is_of_kind)) names[id].clear();
    }
    return names;
}

}  // namespace

std::string make_asset_header(const Project& project, Diagnostics& diagnostics) {
    std::vector<std::string> animations;
    for (const SpriteSheet& sheet : std::span(project.sheets).first(project.sheet_names.size())) {
        for (const SheetAnimation& animation : sheet.animations)
            animations.push_back(sheet.name + "_" + animation.name);
    }
    return "// Made by `cartwright assets`.\n// NOLINTBEGIN\n#pragma once\n\n#include \"engine/format/ids.hpp\"\n" +
           declare_all("sprites", "SheetId", project.sheet_names.names(), diagnostics) +
           declare_all("animations", "AnimationId", animations, diagnostics) +
           declare_all("maps", "MapId", project.map_names.names(), diagnostics) +
           declare_all("pictures", "PictureId", project.picture_names.names(), diagnostics) +
           declare_all("music", "MusicId", sounds_that(&SoundFile::is_music, project.sounds), diagnostics) +
           declare_all("effects", "EffectId", sounds_that(&SoundFile::is_effect, project.sounds), diagnostics) +
           declare_all("items", "ItemId", project.item_names.names(), diagnostics) + "// NOLINTEND\n";
}

}  // namespace cw::tool
