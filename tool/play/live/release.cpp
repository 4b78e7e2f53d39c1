#include "tool/play/live/release.hpp"

#include "tool/project/files.hpp"

namespace cw::tool::live {
namespace {

// Any ROM can be played, so a game without a story, or a debug file that is another's, is no error.
std::shared_ptr<const Release> release_of(std::span<const std::byte> rom, const SourceFile* debug_json) {
    auto release = std::make_shared<Release>();
    const auto* bytes = reinterpret_cast<const uint8_t*>(rom.data());
    release->rom.assign(bytes, bytes + rom.size());
    Diagnostics unreported;
    if (debug_json != nullptr) release->names = scenario::StoryNames::read(release->rom, *debug_json, unreported);
    return release;
}

}  // namespace

std::shared_ptr<const Release> make_release(const BuildOptions& options, Inputs& inputs) {
    if (extension_of(options.project) == ".gba") {
        const SourceFile* rom = inputs.read_bytes(options.project);
        if (rom == nullptr) return nullptr;
        const std::filesystem::path names = debug_json_beside(options.project);
        inputs.note_folder(names.has_parent_path() ? names.parent_path() : ".");
        return release_of(std::as_bytes(rom->bytes()), exists(names) ? inputs.read_bytes(names) : nullptr);
    }
    std::optional<BuiltGame> game = build_project(options, inputs);
    if (!game) return nullptr;
    const SourceFile debug_json("game.debug.json", std::move(game->debug_json));
    return release_of(game->rom, &debug_json);
}

}  // namespace cw::tool::live
