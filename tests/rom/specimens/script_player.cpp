// Plays the node Start of a Program that a test puts at the end of the ROM. It takes the first option that it may, and
// logs what it is told.
#include <array>

#include "engine/platform/placement.hpp"
#include "engine/platform/platform.hpp"
#include "engine/script/machine.hpp"

namespace {

using cw::script::Event;
using cw::script::ThreadId;

struct NoFunctions final : cw::script::Host {
    cw::script::Result call(cw::HostId /*function*/, const cw::script::Arguments& /*arguments*/) override { return {}; }
};

CW_EWRAM std::array<uint32_t, 4096> area;
CW_EWRAM cw::script::Machine machine;

void take_first_option() {
    size_t index = 0;
    while (!machine.option(index).enabled) ++index;
    cw::log("> {}", machine.option(index).text);
    machine.choose(ThreadId::main, index);
}

}  // namespace

int main() {
    NoFunctions host;
    area.fill(0xDEAD'BEEF);
    machine.load(*reinterpret_cast<const cw::format::Program*>(cw::platform::cartridge_data()), area, host);
    machine.start(ThreadId::main, machine.find_node("Start"));
    for (;;) {
        cw::platform::wait_for_vblank();
        int32_t budget = 20'000;
        const Event event = machine.run(ThreadId::main, budget);
        const cw::script::Line& line = machine.line();
        if (event == Event::line) cw::log("{}{}{}", line.speaker, line.speaker.empty() ? "" : ": ", line.text);
        if (event == Event::command) cw::log("<<{}>>", machine.command().arguments.string(0));
        if (event == Event::options) take_first_option();
    }
}
