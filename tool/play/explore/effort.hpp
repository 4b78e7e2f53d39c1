// The bounds of a search. They count work and not time, so that a game gets the same answer on every machine.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <utility>

namespace cw::tool::explore {

// A unit of work is about one visit to a node of a set.
class Effort {
public:
    Effort(uint64_t most_work, size_t most_bytes, std::function<void()> on_progress = {})
        : most_work_(most_work), most_bytes_(most_bytes), on_progress_(std::move(on_progress)) {}

    // Past a bound, both leave the innermost suffices_for() by an exception.
    void spend(uint64_t work) {
        spent_ += work;
        if (spent_ >= next_look_) look();
    }
    void hold(size_t bytes) {
        held_ += bytes;
        if (held_ > most_bytes_) throw Exhausted{};
    }
    bool suffices_for(const std::function<void()>& task, uint64_t most_work = UINT64_MAX / 2) {
        const uint64_t outer = std::exchange(most_work_, std::min(most_work_, spent_ + most_work));
        next_look_ = 0;
        bool is_done = true;
        try {
            task();
        } catch (const Exhausted&) {
            is_done = false;
        }
        most_work_ = outer;
        return is_done;
    }

    uint64_t spent() const { return spent_; }
    size_t held() const { return held_; }
    bool holds_over_half() const { return held_ > most_bytes_ / 2; }
    void release(size_t bytes) { held_ -= bytes; }
    // So that what has been found can be told, even if all is used up.
    void ensure(uint64_t work, size_t bytes) {
        most_work_ = std::max(most_work_, spent_ + work);
        most_bytes_ = std::max(most_bytes_, held_ + bytes);
    }

private:
    struct Exhausted {};

    void look() {
        constexpr uint64_t work_between_looks = 1 << 18;
        if (spent_ > most_work_) throw Exhausted{};
        next_look_ = std::min(spent_ + work_between_looks, most_work_ + 1);
        if (on_progress_) on_progress_();
    }

    uint64_t most_work_;
    size_t most_bytes_;
    std::function<void()> on_progress_;
    uint64_t spent_ = 0;
    uint64_t next_look_ = 0;
    size_t held_ = 0;
};

}  // namespace cw::tool::explore
