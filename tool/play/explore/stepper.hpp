// Runs the engine's own machine one instruction at a time, as a debugger would: in its copy of the code, every other
// instruction is a command, at which the machine stops.
#pragma once

#include <stdexcept>
#include <vector>

#include "engine/script/machine.hpp"
#include "tool/play/explore/game.hpp"

namespace cw::tool::explore {

// What would stop the game with a message.
struct Crash : std::runtime_error {
    using std::runtime_error::runtime_error;
};

class Stepper final : script::Host {
public:
    explicit Stepper(const Game& game);
    Stepper(const Stepper&) = delete;
    Stepper& operator=(const Stepper&) = delete;

    // Gives the next address, or 0 at the script's end. Throws Crash. Not for what needs the host.
    uint32_t step(uint32_t address, std::vector<uint32_t>& stack);

    uint32_t& slot(uint32_t index) { return area_[index]; }
    std::string_view string(uint32_t handle) const { return machine_.string(format::StringHandle{handle}); }
    // Of a variable or of scratch space.
    void set_string(uint32_t handle, std::string_view text);
    // Which of two equal offers the next step takes.
    void favour_newcomer(bool favours);

private:
    script::Result call(HostId /*function*/, const script::Arguments& /*arguments*/) override { return {}; }
    void on_fault(std::string_view message) override { throw Crash(std::string(message)); }

    const Game& game_;
    Baked<format::Program> copy_;
    std::span<uint32_t> code_;
    std::vector<uint32_t> area_;
    script::Machine machine_;
};

}  // namespace cw::tool::explore
