#pragma once

namespace cw::video {

// What is left of the map's share of one VBlank, in estimated cycles. Work that does not fit waits for the next.
class TimeBudget {
public:
    explicit constexpr TimeBudget(int cycles) : left_(cycles) {}

    constexpr void spend(int cycles) { left_ -= cycles; }
    constexpr int left() const { return left_; }
    constexpr bool spent() const { return left_ <= 0; }

private:
    int left_;
};

inline constexpr int cycles_per_copied_word = 6;

}  // namespace cw::video
