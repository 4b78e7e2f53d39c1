#include "tool/play/profile/call_tree.hpp"

#include <algorithm>

namespace cw::tool::profile {

CallTree::CallTree(const CodeMap& code)
    : code_(code),
      calls_{{CallId::program, FunctionId::unknown, SystemId::other},
             {CallId::interrupt, FunctionId::bios, SystemId::interrupts}},
      recent_(code.site_count()),
      systems_{{"(in no system)"}, {"(frame loop)"}, {"(interrupts)", "interrupt"}, {"(sound mixer)", "interrupt"}} {}

CallId CallTree::find(CallId caller, SiteId id) {
    const Site& site = code_[id];
    return callee(site.parent == id ? caller : at(caller, site.parent), site.function);
}

CallId CallTree::callee(CallId caller, FunctionId function) {
    const uint64_t key = uint64_t{index_of(caller)} << 32 | index_of(function);
    const auto [entry, is_new] = callees_.try_emplace(key, static_cast<CallId>(calls_.size()));
    if (is_new) calls_.push_back(make_call(caller, function));
    return entry->second;
}

Call CallTree::make_call(CallId caller, FunctionId function) {
    using enum Function::Role;
    const Call from = (*this)[caller];
    switch (code_[function].role) {
        case wrapper: return {caller, from.function, from.system, from.calls_systems_as};
        case frame_loop: return {caller, function, SystemId::frame_loop};
        case phase: return {caller, function, SystemId::frame_loop, function};
        case main: return {caller, function, system_for(function, {}), function, true};
        case sound_interrupt: return {caller, function, SystemId::sound_mixer, {}, true};
        default: break;
    }
    if (function == FunctionId::unknown && caller == CallId::program) return from;  // the header's jump
    const bool is_overload = code_[function].name == code_[from.function].name;     // that one passes its work on to
    if (is_overload && !from.calls_systems_as) return {caller, from.function, from.system};
    const bool is_system = from.calls_systems_as && function > FunctionId::dma;
    return {caller,
            function,
            is_system ? system_for(function, code_[*from.calls_systems_as].phase) : from.system,
            {},
            true};
}

SystemId CallTree::system_for(FunctionId function, std::optional<Phase> phase) {
    constexpr std::array phases{"input", "script", "update", "movement", "camera", "draw", "commit"};
    static_assert(phases.size() == index_of(Phase::commit) + 1);
    const auto [entry, is_new] = system_ids_.try_emplace({function, phase}, static_cast<SystemId>(systems_.size()));
    if (is_new) systems_.push_back({code_[function].name, phase ? phases[index_of(*phase)] : ""});
    return entry->second;
}

std::vector<FunctionId> CallTree::chain_to(CallId id) const {
    std::vector<FunctionId> chain;
    for (; id > CallId::interrupt; id = (*this)[id].caller) {
        if ((*this)[id].is_named) chain.push_back((*this)[id].function);
    }
    std::ranges::reverse(chain);
    return chain;
}

}  // namespace cw::tool::profile
