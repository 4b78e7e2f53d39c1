// The input is a script, and after a line of %% its French translation. What compiles is played too.
#include "engine/script/machine.hpp"
#include "tests/fuzz/fuzzer.hpp"
#include "tests/tool/bake/script/language_cases.hpp"
#include "tool/bake/script/compile.hpp"

namespace cw::fuzz {
namespace {

using tool::yarn::ParameterType;

struct ScriptStopped {};

struct EchoingHost final : script::Host {
    script::Result call(HostId /*function*/, const script::Arguments& arguments) override {
        return arguments.string(0);
    }
    void on_fault(std::string_view /*message*/) override { throw ScriptStopped(); }
};

tool::yarn::ScriptHost fuzzing_host() {
    const auto resolve = [](const tool::Placed<std::string>& name, auto) {
        return std::optional<int32_t>(name.value.size());
    };
    return {.commands = {{"give",
                          HostId{0},
                          {{"item", ParameterType::name, {}, resolve}, {"count", ParameterType::whole_number, 1.0F}}},
                         {"say",
                          HostId{1},
                          {{"text", ParameterType::string},
                           {"time", ParameterType::seconds},
                           {"loud", ParameterType::boolean, false}}},
                         {"ask", HostId{2}, {{"name", ParameterType::string_variable}}}},
            .functions = {{"echo", HostId{0}, {{"text", ParameterType::string}}, format::ValueType::string}},
            .words = {{"got", "Got {0}"}},
            .accepts_unknown = true};
}

void add_externals(std::string_view script, tool::yarn::ScriptSources& sources) {
    using tool::yarn::External;
    if (script.find("title: Own") == std::string_view::npos) return;
    const std::vector<tool::yarn::Parameter> text{{"text", ParameterType::string}};
    sources.settings.externals = {{{"run"}, text, External::Target::node, {"Own"}},
                                  {{"own"}, text, External::Target::node, {"Own"}, std::string("none")}};
}

void play(const format::Program& program) {
    EchoingHost host;
    std::vector<uint32_t> area(program.area.size, 0xFEDC'BA98);
    script::Machine machine;
    machine.load(program, area, host);
    const auto lies_within = [&](std::string_view text, uint32_t first, uint32_t end) {
        const auto at = [&](uint32_t word) { return reinterpret_cast<uintptr_t>(area.data() + word); };
        const auto start = reinterpret_cast<uintptr_t>(text.data());
        return start < at(0) || start >= at(program.area.size) ||
               (start >= at(first) && start + text.size() <= at(end));
    };
    for (size_t turn = 0; turn < 60; ++turn) {
        if (!machine.is_running(script::ThreadId::main))
            machine.start(script::ThreadId::main, static_cast<NodeId>(turn % program.nodes.size()));
        machine.set_language(static_cast<LanguageId>(turn % program.languages.size()));
        int32_t budget = 3000;
        const script::Event event = machine.run(script::ThreadId::main, budget);
        require(lies_within(machine.line().text, program.area.line_text, program.area.option_text),
                "a line overran its buffer");
        // The conditions' thread comes last, and has never run.
        require(area[area.size() - program.stack_words - format::AreaLayout::thread_header_words] == 0xFEDC'BA98,
                "the stack overflowed");
        if (event != script::Event::options) continue;
        require(lies_within(machine.option(machine.option_count() - 1).text, program.area.option_text,
                            program.area.options),
                "options overran their buffer");
        machine.choose(script::ThreadId::main, turn % machine.option_count());
    }
}

}  // namespace

std::vector<std::string> seeds() {
    std::vector<std::string> all{
        "title: A\ntracking: always\n---\n<<give \"red key\" {1}>><<say a{1} 0.5 loud>><<ask $who>><<run {$who}>>\n"
        "<<declare $n = 1 as number>><<once>>\n{own(echo($who)) + other(1)}\n<<else>><<call "
        "assert(true)>><<stop>><<endonce>>\n===\n"
        "title: Own\n---\n<<set $own to $text + \"!\">><<return>>\n===\n",
        "title: A\nsubtitle: B\nwhen: always\n---\nMae: [red]{1}[/red][pause=50/] #line:a #portrait:b\n-> Go "
        "#line:b\nGo #shadow:b\n===\n%%\n"
        "language;id;text;lock\nfr;line:a;\"Mae : [plural value={0} one=\"\"%\"\" "
        "other=\"\"x\"\"/]\";1\nfr;line:b;'-Va\nfr;engine:got;{0}\n"};
    for (const test::LanguageCase& one : test::language_cases)
        all.push_back("title: Start\n---\n" + std::string(one.script) + "\n===\n");
    return all;
}

bool run(std::string_view input) {
    tool::Inputs inputs;
    const size_t split = input.find("%%\n");
    inputs.add("a.yarn", std::string(input.substr(0, split)));
    inputs.add("fr.csv", split == std::string_view::npos ? "" : std::string(input.substr(split + 3)));
    tool::yarn::ScriptSources sources{{inputs.read_text("a.yarn")}, {inputs.read_text("fr.csv")}};
    if (inputs.diagnostics().failed()) return false;
    add_externals(input, sources);

    const tool::yarn::CompiledScripts scripts =
        tool::yarn::compile_scripts(sources, fuzzing_host(), inputs.diagnostics());
    require(scripts.program.has_value() == (inputs.diagnostics().report().empty() || !inputs.diagnostics().failed()),
            "a refusal needs an error");
    if (!scripts.program) return false;
    try {
        if (!scripts.nodes.empty()) play(**scripts.program);
    } catch (const ScriptStopped&) {
        return true;
    }
    return true;
}

}  // namespace cw::fuzz
