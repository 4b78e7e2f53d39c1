// Each subcommand is one file in this folder, with one global Command. Only main.cpp includes CLI11, which is slow
// to compile.
#pragma once

#include <functional>
#include <string>
#include <variant>
#include <vector>

namespace cw::tool {

class Inputs;

enum class ExitStatus { success = 0, input_at_fault = 1, wrong_usage = 2, undecided = 3 };

struct Argument {
    enum class Need { optional, required };

    std::string names;  // "PATH" for a positional one, "-o,--output" for an option
    std::variant<bool*, int*, std::string*, std::vector<std::string>*> value;  // a bool is a flag
    std::string help;
    Need need = Need::optional;
};

struct CommandDefinition {
    std::string name;
    std::string summary;
    std::string examples;
    std::vector<Argument> arguments;
    // main() prints the diagnostics afterwards, and the message of any exception. An error among them is a failure.
    std::function<ExitStatus(Inputs&)> run;
    bool can_hide_warnings = false;  // it takes --no-warnings
};

std::vector<CommandDefinition>& all_commands();

struct Command {
    explicit Command(CommandDefinition definition) { all_commands().push_back(std::move(definition)); }
};

}  // namespace cw::tool
