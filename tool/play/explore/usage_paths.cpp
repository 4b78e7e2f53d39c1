// Where the code can go from an instruction.
#include <algorithm>

#include "tool/bake/script/stack_depth.hpp"
#include "tool/play/explore/usage.hpp"

namespace cw::tool::explore {

std::vector<uint32_t> Usage::addresses_after(uint32_t address) const {
    using enum format::Op;
    const Code code = game_.code_at(address);
    std::vector<uint32_t> after;
    if (bytecode::stack_effect_of({code.op, code.operand, code.flags, code.extra.word}).goes_on)
        after.push_back(code.next);
    constexpr std::array going_elsewhere{jump, entry, jump_if, jump_if_variable, call, detour, leave, offer};
    if (std::ranges::count(going_elsewhere, code.op) > 0) after.push_back(code.operand);
    if (const auto battle = battles_.find(address); battle != battles_.end()) {
        for (const NodeId hook : game_.hooks_of(battle->second)) after.push_back(game_.address_of(hook));
    }
    return after;
}

std::vector<uint32_t> Usage::addresses_from(uint32_t address) const {
    std::vector<uint32_t> found{address};
    std::vector<bool> is_found(game_.program().code.size());
    is_found[address] = true;
    for (size_t next = 0; next < found.size(); ++next) {  // NOLINT(modernize-loop-convert): it grows
        for (const uint32_t after : addresses_after(found[next])) {
            if (!is_found[after]) found.push_back(after);
            is_found[after] = true;
        }
    }
    return found;
}

const Effects& Usage::effects_from(uint32_t address) const {
    const auto [entry, is_new] = known_effects_.try_emplace(address);
    Effects& all = entry->second;
    if (!is_new) return all;
    for (const uint32_t reached : addresses_from(address)) {
        const auto own = own_effects_.find(reached);
        if (own == own_effects_.end()) continue;
        all.reads.insert(own->second.reads.begin(), own->second.reads.end());
        all.writes.insert(own->second.writes.begin(), own->second.writes.end());
        all.moves_actors |= own->second.moves_actors;
        all.shows_actors |= own->second.shows_actors;
        all.calls_cpp |= own->second.calls_cpp;
        all.is_fickle |= own->second.is_fickle;
    }
    return all;
}

// What is counted on the way, and then where the code first does more than talk, or how it ends.
std::vector<uint32_t> Usage::first_effect_from(uint32_t address) const {
    using enum format::Op;
    using format::Command;
    constexpr std::array shows{Command::wait, Command::emote, Command::animate, Command::sfx, Command::shake};
    std::vector<uint32_t> effect;
    while (!game_.begins_node(address)) {
        const Code code = game_.code_at(address);
        if (code.op == go_back || code.op == stop) {
            effect.push_back(game_.program().code[address]);
            return effect;
        }
        const bool only_shows = code.op == command && std::ranges::count(shows, command_in(code)) > 0;
        constexpr std::array talk{push, push_word, load, builtin, say, jump, add_to};
        if (!only_shows && std::ranges::count(talk, code.op) == 0) break;
        if (code.op == add_to) effect.insert(effect.end(), {code.operand, code.extra.word});
        address = code.op == jump ? code.operand : code.next;
    }
    effect.insert(effect.end(), {0, address});
    return effect;
}

}  // namespace cw::tool::explore
