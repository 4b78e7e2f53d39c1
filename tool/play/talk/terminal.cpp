#include "tool/play/talk/terminal.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <istream>
#include <ostream>

#include "tool/support/text.hpp"

namespace cw::tool::yarn {
namespace {

// False at the end of the input.
bool ask_in_terminal(Dialogue& dialogue, std::istream& in, std::ostream& out) {
    std::vector<std::string> answers;
    for (size_t index = 0; index < dialogue.machine().option_count(); ++index) {
        const bool is_enabled = dialogue.machine().option(index).enabled;
        out << fmt::format("  {}. {}{}\n", index + 1, dialogue.option(index), is_enabled ? "" : " [disabled]");
        if (is_enabled) answers.push_back(std::to_string(index + 1));
    }
    if (answers.empty()) return true;
    for (std::string answer; out << "> " << std::flush && std::getline(in, answer);) {
        std::erase(answer, '\r');
        if (std::ranges::count(answers, trimmed(answer)) > 0) {
            dialogue.choose(std::stoul(answer) - 1);
            return true;
        }
        out << "Type the number of an option that is not disabled.\n";
    }
    out << '\n';
    return false;
}

}  // namespace

void play_in_terminal(Dialogue& dialogue, std::istream& in, std::ostream& out) {
    for (script::Event event{}; out && (event = dialogue.next()) != script::Event::finished;) {
        if (event == script::Event::line) out << dialogue.line() << '\n';
        if (event == script::Event::command) out << "<<" << dialogue.command() << ">>\n";
        if (event == script::Event::options && !ask_in_terminal(dialogue, in, out)) return;
    }
}

NodeId usual_start(const CompiledScripts& scripts, const ScriptSources& sources) {
    const auto order = [&](const NodeOutline& node) {
        return std::tuple(node.name != "Start", std::ranges::find(sources.scripts, node.place.file), node.place.offset);
    };
    if (scripts.nodes.empty()) return NodeId::none;
    return static_cast<NodeId>(std::ranges::min_element(scripts.nodes, {}, order) - scripts.nodes.begin());
}

}  // namespace cw::tool::yarn
