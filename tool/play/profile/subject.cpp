#include "tool/play/profile/subject.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>

#include "tool/bake/build.hpp"
#include "tool/bake/cpp/names.hpp"
#include "tool/support/paths.hpp"
#include "tool/support/spelling.hpp"
#include "tool/support/text.hpp"

namespace cw::tool::profile {
namespace {

namespace fs = std::filesystem;

// The tool fills in the header, and the words that stand for nodes and variables.
bool is_made_from(std::span<const uint8_t> rom, Runtime runtime) {
    constexpr size_t header_bytes = 0xC0;
    std::vector<std::byte>& image = runtime.image;
    if (rom.size() < image.size()) return false;
    for (const auto& [symbol, address] : runtime.symbols) {
        const size_t offset = address - rom_address;
        if (symbol.starts_with(linked_symbol_start) && offset + 4 <= image.size())
            std::memcpy(&image[offset], &rom[offset], 4);
    }
    return std::memcmp(&image[header_bytes], &rom[header_bytes], image.size() - header_bytes) == 0;
}

void add_code(Subject& subject, const fs::path& own_elf, Inputs& inputs) {
    Diagnostics& diagnostics = inputs.diagnostics();
    const SourceFile* elf = own_elf.empty() ? &built_in_runtime(inputs) : inputs.read_bytes(own_elf);
    std::optional<Runtime> runtime = elf != nullptr ? read_runtime(*elf, diagnostics) : std::nullopt;
    if (!runtime) return;
    if (is_made_from(subject.rom->bytes(), *runtime)) {
        subject.runtime = std::move(runtime);
        subject.code = read_debug_info(as_text(elf->bytes()));
        if (!subject.code.scopes.empty()) return;
        diagnostics.warning(elf->whole(), "this file has no debug information, so systems cannot be told apart",
                            "compile with -g1 or -g, which change nothing in the ROM, and do not strip the file");
    } else if (own_elf.empty()) {
        diagnostics.warning(subject.rom->whole(), "there are no names for this ROM's code",
                            "give its ELF file with --runtime or, for a game with no C++, profile the project");
    } else {
        diagnostics.error(elf->whole(), fmt::format("\"{}\" was not made from this file", subject.rom->path().string()),
                          "build the game again");
    }
}

}  // namespace

std::optional<Subject> load_subject(const fs::path& path, const fs::path& elf, Inputs& inputs) {
    const size_t errors_before = inputs.diagnostics().error_count();
    const std::string extension = lower_case(path.extension().string());
    Subject subject;
    fs::path own_elf = elf;
    if (extension == ".gba" || extension == ".elf") {
        subject.rom = inputs.read_bytes(extension == ".gba" ? path : with_extension(path, ".gba"));
        if (exists(debug_json_beside(path))) subject.debug_json = inputs.read_text(debug_json_beside(path));
        if (elf.empty() && exists(with_extension(path, ".elf"))) own_elf = with_extension(path, ".elf");
    } else if (const std::optional<BuiltGame> game = build_project({path, elf}, inputs)) {
        const fs::path rom = usual_rom_path(path);
        subject.rom = &inputs.add(rom, std::string(as_text(std::span(game->rom))));
        subject.debug_json = &inputs.add(debug_json_beside(rom), game->debug_json);
        own_elf = game->runtime;
    }
    if (subject.rom == nullptr) return std::nullopt;
    add_code(subject, own_elf, inputs);
    return inputs.diagnostics().error_count() == errors_before ? std::optional(std::move(subject)) : std::nullopt;
}

}  // namespace cw::tool::profile
