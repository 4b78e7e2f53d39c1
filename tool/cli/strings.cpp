#include "tool/project/script/strings.hpp"

#include <fmt/core.h>

#include "tool/cli/command.hpp"
#include "tool/project/script_host.hpp"
#include "tool/support/output.hpp"

namespace cw::tool {
namespace {

struct {
    std::string path = ".";
    std::vector<std::string> languages;
    bool only_check = false;
} strings_arguments;

void print_some(std::string_view label, const std::vector<Placed<std::string>>& ids) {
    constexpr size_t most_listed = 10;
    for (const auto& [id, place] : std::span(ids).first(std::min(ids.size(), most_listed))) {
        fmt::print("  {}: {}{}\n", label, id, place.file == nullptr ? "" : " at " + describe(place));
    }
    if (ids.size() > most_listed) fmt::print("  {}: {} more\n", label, ids.size() - most_listed);
}

ExitStatus run_strings(Inputs& inputs) {
    const auto& [path, languages, only_check] = strings_arguments;
    if (!std::filesystem::is_directory(path))
        throw std::runtime_error(fmt::format("\"{}\" is not a project's folder", path));
    Project project = read_project(path, Purpose::any, inputs);
    if (inputs.diagnostics().failed()) return ExitStatus::input_at_fault;
    for (const std::string& language : languages) yarn::add_language(path, language, project.scripts, inputs);
    const yarn::ScriptHost host = story_script_host(
        project, inputs, languages.empty() || only_check ? MissingLanguage::refuse : MissingLanguage::warn);
    const yarn::StringsUpdate update = yarn::update_strings(path, project.scripts, host, inputs.diagnostics());
    if (inputs.diagnostics().failed()) return ExitStatus::input_at_fault;

    if (!only_check) {
        std::vector<OutputFile> files;
        files.reserve(update.changed_files.size());
        for (const auto& [file, contents] : update.changed_files) files.emplace_back(file, contents);
        write_files(files);
    }
    fmt::print("lines {}: {}\n", only_check ? "with no tag" : "given a tag", update.new_tags);
    bool is_complete = update.new_tags == 0;
    for (const auto& [file, texts, missing, stale, unused] : update.languages) {
        fmt::print("{}: {} texts, {} missing, {} stale, {} unused\n", file.string(), texts, missing.size(),
                   stale.size(), unused);
        print_some("missing", missing);
        print_some("stale", stale);
        is_complete = is_complete && missing.empty() && stale.empty();
    }
    if (update.languages.empty())
        fmt::print("There are no translations yet. Start one with: cartwright strings --language fr\n");
    return only_check && !is_complete ? ExitStatus::input_at_fault : ExitStatus::success;
}

const Command strings_command({
    .name = "strings",
    .summary = "Tag the lines of dialogue, and write or update a CSV file for each language",
    .examples = "  cartwright strings --language fr --language pt-BR\n  cartwright strings my_game --check",
    .arguments = {{"PATH", &strings_arguments.path, "A project's folder (default: .)"},
                  {"-l,--language", &strings_arguments.languages, "A language to add, by its code"},
                  {"--check", &strings_arguments.only_check,
                   "Write nothing, and fail if any text is missing or stale"}},
    .run = run_strings,
});

}  // namespace
}  // namespace cw::tool
