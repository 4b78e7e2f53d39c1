// Every chain of calls that has been seen, and the system that each belongs to.
#pragma once

#include <unordered_map>

#include "tool/play/profile/code_map.hpp"

namespace cw::tool::profile {

enum class CallId : uint32_t { program, interrupt };
enum class SystemId : uint32_t { other, frame_loop, interrupts, sound_mixer };

struct System {
    std::string name;
    std::string when;  // its phase, or "interrupt"
};

// A function as it was reached by one chain.
struct Call {
    CallId caller;        // a root's is itself
    FunctionId function;  // a wrapper's is its caller's
    SystemId system;
    std::optional<FunctionId> calls_systems_as;  // a phase, or main
    bool is_named = false;                       // not a root or a wrapper
};

class CallTree {
public:
    explicit CallTree(const CodeMap& code);

    // The call that is running at a site, whose routine `caller` has called.
    CallId at(CallId caller, SiteId site) {
        Recent& recent = recent_[index_of(site)];
        if (recent.caller != caller) recent = {caller, find(caller, site)};
        return recent.call;
    }
    CallId callee(CallId caller, FunctionId function);

    const Call& operator[](CallId id) const { return calls_[index_of(id)]; }
    const System& operator[](SystemId id) const { return systems_[index_of(id)]; }
    const CodeMap& code() const { return code_; }
    size_t call_count() const { return calls_.size(); }
    size_t system_count() const { return systems_.size(); }
    // The named functions that lead to a call, outermost first.
    std::vector<FunctionId> chain_to(CallId id) const;

private:
    struct Recent {
        std::optional<CallId> caller;
        CallId call{};
    };

    CallId find(CallId caller, SiteId site);
    Call make_call(CallId caller, FunctionId function);
    SystemId system_for(FunctionId function, std::optional<Phase> phase);

    const CodeMap& code_;
    std::vector<Call> calls_;
    std::unordered_map<uint64_t, CallId> callees_;
    std::vector<Recent> recent_;  // by SiteId
    std::vector<System> systems_;
    std::map<std::pair<FunctionId, std::optional<Phase>>, SystemId> system_ids_;
};

}  // namespace cw::tool::profile
