// Scripts on the engine's own machine, with no game around them.
#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "engine/script/machine.hpp"
#include "tool/bake/script/compile.hpp"
#include "tool/play/talk/items.hpp"

namespace cw::tool::yarn {

struct ScriptFault : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// Takes any command, and has the functions that Yarn Spinner's test plans call.
ScriptHost talk_host();
// The same with `count`, if there are items. It refers to both arguments.
ScriptHost talk_host(const TalkItems& items, Diagnostics& diagnostics);

// For scripts that were compiled for talk_host(), without a fault.
class Dialogue final : script::Host {
public:
    explicit Dialogue(const CompiledScripts& scripts, TalkItems items = {});

    script::Machine& machine() { return machine_; }
    const CompiledScripts& scripts() const { return scripts_; }

    void start(NodeId node) { machine_.start(script::ThreadId::main, node); }
    // Never out_of_budget. Throws ScriptFault, also for a script that goes on and on with nothing to show.
    script::Event next();
    void choose(std::optional<size_t> option) { machine_.choose(script::ThreadId::main, option); }

    // With no marks, and the speaker in front.
    std::string line() const;
    std::string option(size_t index) const;
    std::string command() const { return std::string(machine_.command().arguments.string(0)); }

    // False unless there is a stored value of that name and type.
    bool set(std::string_view name, const Value& value);

private:
    script::Result call(HostId function, const script::Arguments& arguments) override;
    void on_fault(std::string_view message) override { throw ScriptFault(std::string(message)); }

    const CompiledScripts& scripts_;
    TalkItems items_;
    std::vector<uint32_t> area_;
    script::Machine machine_;
};

}  // namespace cw::tool::yarn
