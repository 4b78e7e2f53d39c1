// Follows calls and returns from the addresses of the instructions alone, so tail calls, linker stubs and assembly need
// no special care. Going to a routine's first instruction is a call. Going to any other is a return, if that routine is
// on the stack. A routine that calls itself stays one call.
#pragma once

#include "tool/play/profile/call_tree.hpp"

namespace cw::tool::profile {

class CallStack {
public:
    // Deeper calls replace each other, so that endless tail calls take no more memory.
    static constexpr size_t deepest = 200;

    explicit CallStack(CallTree& tree) : tree_(tree) {}

    // Gives whether the running call may have changed.
    bool move_to(uint32_t address, uint32_t link) {
        const SiteId site = tree_.code().site_at(address);
        if (site == site_) return false;
        change_site(site, address, link);
        return true;
    }
    void enter_interrupt();
    void leave_interrupt();
    void clear();

    CallId running() const { return running_; }
    bool is_in_interrupt() const { return !interruptions_.empty(); }

private:
    struct Entry {
        SiteId routine;
        CallId caller;
    };
    struct Interruption {
        size_t depth;
        CallId running;
    };

    void change_site(SiteId site, uint32_t address, uint32_t link);

    CallTree& tree_;
    std::vector<Entry> entries_;
    std::vector<Interruption> interruptions_;
    std::optional<SiteId> site_;
    CallId running_ = CallId::program;
};

}  // namespace cw::tool::profile
