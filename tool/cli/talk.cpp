#include <fmt/core.h>

#include <algorithm>
#include <iostream>
#include <random>

#include "tool/cli/command.hpp"
#include "tool/play/talk/plan.hpp"
#include "tool/play/talk/terminal.hpp"

namespace cw::tool {
namespace {

struct {
    std::vector<std::string> files;
    std::string plan;
    std::string node;
    std::string translation;
    int seed = -1;
} talk_arguments;

ExitStatus run_talk(Inputs& inputs) {
    const auto& [files, plan_path, node, translation, seed] = talk_arguments;
    Diagnostics& diagnostics = inputs.diagnostics();
    yarn::ScriptSources sources;
    const auto add = [&](std::vector<const SourceFile*>& list, const std::string& path) {
        const SourceFile* file = inputs.read_text(path);
        if (file != nullptr && std::ranges::count(list, file) == 0) list.push_back(file);
    };
    for (const std::string& path : files) add(sources.scripts, path);
    if (!translation.empty()) add(sources.translations, translation);
    const SourceFile* plan_file = plan_path.empty() ? nullptr : inputs.read_text(plan_path);
    if (diagnostics.failed()) return ExitStatus::input_at_fault;

    const std::vector<yarn::PlanStep> plan =
        plan_file == nullptr ? std::vector<yarn::PlanStep>() : yarn::read_plan(*plan_file, diagnostics);
    const yarn::CompiledScripts scripts = yarn::compile_scripts(sources, yarn::talk_host(), diagnostics);
    const NodeId start = node.empty() ? yarn::usual_start(scripts, sources) : scripts.find_node({node}, diagnostics);
    if (start == NodeId::none && !diagnostics.failed())
        diagnostics.error(sources.scripts[0]->at(0), "there is no node to play", "start one with `title: Start`");
    if (diagnostics.failed()) return ExitStatus::input_at_fault;

    yarn::Dialogue dialogue(scripts);
    dialogue.machine().set_language(static_cast<LanguageId>(scripts.shown.size() - 1));
    dialogue.machine().seed(seed >= 0 ? seed : plan.empty() ? std::random_device()() : 0);
    if (plan.empty()) {
        dialogue.start(start);
        yarn::play_in_terminal(dialogue, std::cin, std::cout);
    } else if (yarn::check_plan(plan, dialogue, start, diagnostics); !diagnostics.failed()) {
        fmt::print("{}: all {} steps passed\n", plan_path, plan.size());
    }
    return ExitStatus::success;
}

const Command talk_command({
    .name = "talk",
    .summary = "Play dialogue in the terminal, or check it against a Yarn test plan",
    .examples = "  cartwright talk scripts/*.yarn --node Keeper\n  cartwright talk shop.yarn --plan shop.testplan",
    .arguments = {{"FILE", &talk_arguments.files, "The Yarn scripts", Argument::Need::required},
                  {"--plan", &talk_arguments.plan, "A .testplan file to check them against"},
                  {"--node", &talk_arguments.node, "Where to start (default: Start, or else the first node)"},
                  {"--translation", &talk_arguments.translation, "A language's CSV file, to play in that language"},
                  {"--seed", &talk_arguments.seed, "Makes chance come out the same each time (a plan's default: 0)"}},
    .run = run_talk,
});

}  // namespace
}  // namespace cw::tool
