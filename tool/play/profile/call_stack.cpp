#include "tool/play/profile/call_stack.hpp"

namespace cw::tool::profile {

void CallStack::change_site(SiteId site, uint32_t address, uint32_t link) {
    const SiteId routine = tree_.code()[site].routine;
    const size_t floor = is_in_interrupt() ? interruptions_.back().depth : 0;
    size_t depth = entries_.size();
    while (depth > floor && entries_[depth - 1].routine != routine) --depth;

    if (depth > floor && (depth == entries_.size() || address != tree_.code()[routine].entry)) {
        entries_.resize(depth);
    } else if (entries_.size() - floor < deepest) {
        // Thumb code calls through a register by a jump at the routine's end, far from the inlined code that called.
        const SiteId from = tree_.code().site_at((link & ~1U) - 2);
        const bool is_plain_call = entries_.size() > floor && tree_.code()[from].routine == entries_.back().routine;
        entries_.push_back({routine, is_plain_call ? tree_.at(entries_.back().caller, from) : running_});
    } else {
        entries_.back().routine = routine;
    }
    site_ = site;
    running_ = tree_.at(entries_.back().caller, site);
}

void CallStack::enter_interrupt() {
    interruptions_.push_back({entries_.size(), running_});
    running_ = CallId::interrupt;
    site_.reset();
}

void CallStack::leave_interrupt() {
    if (!is_in_interrupt()) return;
    entries_.resize(interruptions_.back().depth);
    running_ = interruptions_.back().running;
    interruptions_.pop_back();
    site_.reset();
}

void CallStack::clear() {
    entries_.clear();
    interruptions_.clear();
    running_ = CallId::program;
    site_.reset();
}

}  // namespace cw::tool::profile
