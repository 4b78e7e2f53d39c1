#include "tool/bake/map_memory.hpp"

#include <xxhash.h>

#include <algorithm>
#include <set>
#include <utility>

#include "tool/project/files.hpp"
#include "tool/support/parallel.hpp"

namespace cw::tool {
namespace {

// Pictures count by the pixels that a map has from them.
constexpr std::array<std::string_view, 7> unshared_extensions{".yarn", ".csv", ".toml",    ".elf",
                                                              ".png",  ".ase", ".aseprite"};

uint64_t digest_with(uint64_t before, const auto& more) {
    const auto bytes = std::as_bytes(std::span(more));
    return XXH3_64bits_withSeed(bytes.data(), bytes.size(), before);
}

uint64_t digest_of_shared_files(const Project& project, Inputs& inputs) {
    std::set<std::filesystem::path> maps;
    for (const ProjectMap& map : project.maps) {
        if (map.drawing && map.drawing->place.file != nullptr) maps.insert(map.drawing->place.file->path());
    }
    uint64_t digest = 0;
    for (const std::filesystem::path& path : inputs.paths()) {
        std::error_code missing;
        if (maps.contains(path) || std::ranges::count(unshared_extensions, extension_of(path)) > 0 ||
            !is_regular_file(path, missing))
            continue;
        if (const SourceFile* file = inputs.read_bytes(path))
            digest = digest_with(digest_with(digest, path.native()), file->bytes());
    }
    return digest;
}

class PictureDigests {
public:
    std::vector<uint64_t> of(const tiled::Map& map) {
        std::vector<uint64_t> digests;
        for (const auto& tile : map.tiles) {
            digests.push_back(of(tile->picture.image.get()));
            for (const tiled::AnimationFrame& frame : tile->animation) digests.push_back(of(frame.picture.image.get()));
        }
        for (const tiled::Layer& layer : map.layers) {
            if (layer.image() != nullptr) digests.push_back(of(layer.image()->image.get()));
        }
        return digests;
    }

private:
    uint64_t of(const Image* image) {
        const auto [entry, is_new] = known_.try_emplace(image);
        if (is_new && image != nullptr) entry->second = digest_with(image->width, image->pixels);
        return entry->second;
    }

    std::map<const Image*, uint64_t> known_;
};

}  // namespace

std::vector<BakedTileMap> MapMemory::bake(const Project& project, Inputs& inputs) {
    const uint64_t shared = digest_of_shared_files(project, inputs);
    PictureDigests pictures;
    std::vector<BakedTileMap> baked(project.maps.size());
    std::vector<uint64_t> digests(baked.size());
    std::vector<size_t> changed;
    reused_ = 0;
    for (size_t id = 0; id < baked.size(); ++id) {
        const std::optional<tiled::Map>& drawing = project.maps[id].drawing;
        if (!drawing) continue;
        const SourceFile* file = drawing->place.file;
        digests[id] = digest_with(file != nullptr ? digest_with(shared, file->bytes()) : shared, pictures.of(*drawing));
        const auto entry = entries_.find(project.map_names.names()[id]);
        if (file == nullptr || entry == entries_.end() || entry->second.digest != digests[id]) {
            changed.push_back(id);
            continue;
        }
        baked[id] = entry->second.baked;
        for (size_t index = 0; Placed<std::string>& condition : baked[id].conditions)
            condition.place.file = inputs.read_bytes(entry->second.files[index++]);
        ++reused_;
    }

    std::vector<Diagnostics> faults(changed.size());
    for_each_in_parallel(changed.size(), [&](size_t index) {
        baked[changed[index]] = bake_tile_map(*project.maps[changed[index]].drawing, faults[index]);
    });
    for (size_t index = 0; index < changed.size(); ++index) {
        const size_t id = changed[index];
        const std::vector<Diagnostic> found = faults[index].all();
        for (const Diagnostic& fault : found) {
            const auto report = fault.severity == Severity::error ? &Diagnostics::error : &Diagnostics::warning;
            (inputs.diagnostics().*report)(fault.place, fault.message, fault.fix);
        }
        // A map with a warning is baked each time, so that it is given each time.
        const auto has_no_file = [](const Placed<std::string>& condition) { return condition.place.file == nullptr; };
        if (!found.empty() || std::ranges::any_of(baked[id].conditions, has_no_file)) continue;
        Entry& entry = entries_[project.map_names.names()[id]] = {digests[id], baked[id]};
        for (Placed<std::string>& condition : entry.baked.conditions)
            entry.files.push_back(std::exchange(condition.place.file, nullptr)->path());
    }
    return baked;
}

}  // namespace cw::tool
