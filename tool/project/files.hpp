// Finds a project's assets by their folders and extensions.
#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tool/support/inputs.hpp"

namespace cw::tool {

struct AssetFile {
    std::string name;  // the file's stem
    std::filesystem::path path;
};

enum class Search : bool { this_folder, all_below };

// Those in a folder, by name. Extensions are given in lower case and match in any. Hidden files, and what
// editors leave behind, are passed over.
std::vector<AssetFile> find_files(const std::filesystem::path& folder, std::span<const std::string_view> extensions,
                                  Inputs& inputs, Search search);
// The same, but two files of one name are reported, and only the first is given.
std::vector<AssetFile> find_assets(const std::filesystem::path& folder, std::span<const std::string_view> extensions,
                                   Inputs& inputs, Search search = Search::all_below);

bool is_left_by_an_editor(const std::filesystem::path& path);

AssetFile asset_file(const std::filesystem::path& path);

// In lower case, with its dot.
std::string extension_of(const std::filesystem::path& path);

}  // namespace cw::tool
