#include "tests/fixtures/pocketjs_file.hpp"
#include "tests/fuzz/fuzzer.hpp"
#include "tool/import/pjgb/cartridge.hpp"

namespace cw::fuzz {

std::vector<std::string> seeds() { return {test::pjgb::cartridge(test::pjgb::all_opcodes())}; }

bool run(std::string_view input) {
    const tool::SourceFile file("a.pjgb", std::string(input));
    tool::Diagnostics diagnostics;
    const auto cartridge = tool::pjgb::read_cartridge(file, diagnostics);
    require(cartridge.has_value() != diagnostics.failed(), "there is a cartridge or an error");
    if (!cartridge) return false;
    require(cartridge->maps.contains(cartridge->start.map), "the start is on a map");
    for (const tool::pjgb::Script& script : cartridge->scripts) {
        for (const tool::pjgb::Step& step : script) {
            require(step.next.value_or(0) < script.size() && step.target.value_or(0) < script.size(),
                    "steps lead to steps");
            require(step.opcode != tool::pjgb::Opcode::text || step.first < std::ssize(cartridge->texts),
                    "a text exists");
        }
    }
    return true;
}

}  // namespace cw::fuzz
