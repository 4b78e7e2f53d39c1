#include <CLI/CLI.hpp>
#include <algorithm>
#include <csignal>
#include <iostream>

#include "tool/cli/command.hpp"
#include "tool/support/inputs.hpp"

namespace cw::tool {
namespace {

void add_argument(CLI::App& app, const Argument& argument) {
    CLI::Option* option = std::visit(
        [&]<class T>(T* value) {
            if constexpr (std::is_same_v<T, bool>) {
                return app.add_flag(argument.names, *value, argument.help);
            } else {
                return app.add_option(argument.names, *value, argument.help)->type_name("");
            }
        },
        argument.value);
    option->required(argument.need == Argument::Need::required);
    if (option->nonpositional()) option->allow_extra_args(false);
}

ExitStatus run_and_report(const CommandDefinition& command, bool hides_warnings) {
    Inputs inputs;
    ExitStatus status = ExitStatus::input_at_fault;
    try {
        status = command.run(inputs);
    } catch (const std::exception& error) {
        inputs.diagnostics().error({}, error.what());
    }
    std::fflush(stdout);
    if (!hides_warnings || inputs.diagnostics().failed()) std::cerr << inputs.diagnostics().report();
    return status == ExitStatus::success && inputs.diagnostics().failed() ? ExitStatus::input_at_fault : status;
}

ExitStatus run_command_line(int argc, char** argv) {
    CLI::App app("Makes Game Boy Advance games from Tiled maps, pixel art and Yarn dialogue.", "cartwright");
    app.set_version_flag("--version", "cartwright " CARTWRIGHT_VERSION);
    app.require_subcommand(0, 1);
    bool hides_warnings = false;
    std::ranges::sort(all_commands(), {}, &CommandDefinition::name);
    for (const CommandDefinition& command : all_commands()) {
        CLI::App& subcommand = *app.add_subcommand(command.name, command.summary);
        subcommand.footer("Examples:\n" + command.examples);
        for (const Argument& argument : command.arguments) add_argument(subcommand, argument);
        if (command.can_hide_warnings)
            add_argument(subcommand,
                         {"--no-warnings", &hides_warnings, "Print warnings only if there is an error too"});
    }
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? ExitStatus::success : ExitStatus::wrong_usage;
    }
    for (const CommandDefinition& command : all_commands()) {
        if (app.got_subcommand(command.name)) return run_and_report(command, hides_warnings);
    }
    std::cerr << app.help();
    return ExitStatus::wrong_usage;
}

// A report that was cut short must not pass for a whole one.
ExitStatus check_standard_output(ExitStatus status) {
    if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) return status;
    Diagnostics diagnostics;
    diagnostics.error({}, "cannot write all of the standard output", "its disk may be full");
    std::cerr << diagnostics.report();
    return status == ExitStatus::success ? ExitStatus::input_at_fault : status;
}

}  // namespace

std::vector<CommandDefinition>& all_commands() {
    static std::vector<CommandDefinition> commands;
    return commands;
}

}  // namespace cw::tool

int main(int argc, char** argv) {
    std::signal(SIGXFSZ, SIG_IGN);  // a limit on the size of files is then reported as a full disk is
    return static_cast<int>(cw::tool::check_standard_output(cw::tool::run_command_line(argc, argv)));
}
