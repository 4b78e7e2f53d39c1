#include <fmt/core.h>

#include "tool/cli/command.hpp"
#include "tool/import/toml.hpp"
#include "tool/support/inputs.hpp"
#include "tool/support/output.hpp"
#include "tool/support/text.hpp"

namespace cw::tool {

// One of tool/templates/. The build writes their table.
struct TemplateFile {
    const char* path;  // null after the last
    const char* begin;
    const char* end;
};
extern "C" const TemplateFile cw_template_files[];

namespace {

struct {
    std::string folder;
    bool cpp = false;
} new_arguments;

constexpr std::string_view story_advice =
    "  cartwright run      plays it\n"
    "  cartwright build    writes its ROM\n"
    "  cartwright test     runs its tests\n"
    "Open game.tiled-project in Tiled to change its maps.\n";
constexpr std::string_view cpp_advice =
    "  cmake --workflow --preset default    builds the ROM and the desktop program\n"
    "  build/game                           plays the desktop program\n"
    "  cartwright run                       plays the ROM\n"
    "  cartwright test                      runs its tests\n";

// The key goes before any table, but after a byte-order mark and an editor's #:schema line.
std::string with_runtime_key(const SourceFile& settings) {
    const std::string_view text = settings.text();
    const size_t start = settings.bytes().size() - text.size() + (text.starts_with("#:") ? text.find('\n') + 1 : 0);
    const std::string line_end = text.find("\r\n") != std::string_view::npos ? "\r\n" : "\n";
    return std::string(as_text(settings.bytes()))
        .insert(start, "runtime = \"build/game.elf\"    # the game's C++, which CMake compiles" + line_end);
}

// Tells find_package where this tool's engine is: above its bin/, in a build tree as in an installation.
std::string with_engine_folder(std::string text) {
    constexpr std::string_view mark = "@PREFIX@";
    std::string folder;
    for (const char c : std::filesystem::canonical("/proc/self/exe").parent_path().parent_path().string()) {
        if (c == '"' || c == '\\' || c == '$') folder += '\\';
        folder += c;
    }
    return text.replace(text.find(mark), mark.size(), folder);
}

ExitStatus run_new(Inputs& inputs) {
    const std::filesystem::path folder = new_arguments.folder;
    const bool extends_story = new_arguments.cpp && exists(folder / "game.toml");
    const std::string_view kind = extends_story ? "story_with_cpp/" : new_arguments.cpp ? "cpp/" : "story/";
    std::vector<OutputFile> files;
    for (const TemplateFile* file = cw_template_files; file->path != nullptr; ++file) {
        const std::string_view path = file->path;
        if (path.starts_with(kind) || (extends_story && path.starts_with("cpp/CMake")))
            files.emplace_back(folder / path.substr(path.find('/') + 1), std::string_view(file->begin, file->end));
    }
    for (const auto& [path, contents] : files) {
        if (!exists(symlink_status(path))) continue;
        inputs.diagnostics().error({}, fmt::format("\"{}\" is there already, so nothing was written", path.string()),
                                   "choose a new folder");
        return ExitStatus::input_at_fault;
    }
    std::string cmake_lists;
    for (auto& [path, contents] : files) {
        if (path.filename() == "CMakeLists.txt") contents = cmake_lists = with_engine_folder(std::string(contents));
    }
    std::string settings;
    if (const SourceFile* file = extends_story ? inputs.read_text(folder / "game.toml") : nullptr) {
        const TomlDocument document(*file, inputs.diagnostics());
        if (document.parsed() && !document.root().has("runtime"))
            files.emplace_back(file->path(), settings = with_runtime_key(*file));
    }
    if (inputs.diagnostics().failed()) return ExitStatus::input_at_fault;
    write_files(files);
    fmt::print("{} game in {}. In that folder:\n{}", extends_story ? "Added C++ to the" : "Made a", folder.string(),
               new_arguments.cpp ? cpp_advice : story_advice);
    return ExitStatus::success;
}

const Command new_command({
    .name = "new",
    .summary = "Make a small game that builds and plays",
    .examples = "  cartwright new my_game\n  cartwright new --cpp my_game",
    .arguments = {{"DIR", &new_arguments.folder, "The folder to make it in", Argument::Need::required},
                  {"--cpp", &new_arguments.cpp,
                   "Make a C++ game, or if DIR holds a story game, give that C++ of its own"}},
    .run = run_new,
});

}  // namespace
}  // namespace cw::tool
