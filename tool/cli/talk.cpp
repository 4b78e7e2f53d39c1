#include <fmt/core.h>

#include <iostream>
#include <random>

#include "tool/cli/command.hpp"
#include "tool/play/talk/plan.hpp"
#include "tool/play/talk/sources.hpp"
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
    yarn::TalkItems items;
    yarn::ScriptSources sources =
        yarn::read_talk_sources(files.empty() ? std::vector<std::string>{"."} : files, items, inputs);
    if (!translation.empty()) sources.translations.push_back(inputs.read_text(translation));
    const SourceFile* plan_file = plan_path.empty() ? nullptr : inputs.read_text(plan_path);
    if (diagnostics.failed()) return ExitStatus::input_at_fault;

    const std::vector<yarn::PlanStep> plan =
        plan_file == nullptr ? std::vector<yarn::PlanStep>() : yarn::read_plan(*plan_file, diagnostics);
    const yarn::CompiledScripts scripts =
        yarn::compile_scripts(sources, yarn::talk_host(items, diagnostics), diagnostics);
    const NodeId start = node.empty() ? yarn::usual_start(scripts, sources) : scripts.find_node({node}, diagnostics);
    if (start == NodeId::none && !diagnostics.failed())
        diagnostics.error(sources.scripts.empty() ? Place{} : sources.scripts[0]->at(0), "there is no node to play",
                          "start one with `title: Start`");
    if (diagnostics.failed()) return ExitStatus::input_at_fault;

    yarn::Dialogue dialogue(scripts, items);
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
    .examples = "  cartwright talk --node Keeper\n  cartwright talk shop.yarn --plan shop.testplan",
    .arguments = {{"PATH", &talk_arguments.files, "Yarn scripts, or a project's folder (default: .)"},
                  {"--plan", &talk_arguments.plan, "A .testplan file to check them against"},
                  {"--node", &talk_arguments.node, "Where to start (default: Start, or else the first node)"},
                  {"--translation", &talk_arguments.translation, "A language's CSV file, to play in that language"},
                  {"--seed", &talk_arguments.seed, "Makes chance come out the same each time (a plan's default: 0)"}},
    .run = run_talk,
});

}  // namespace
}  // namespace cw::tool
