// Random play in stretches, each ended by a power cut. Random buttons alone would never leave the first map, so most
// stretches start from a point along one of the game's tests.
#pragma once

#include <cstdlib>

#include "tests/story/soak/coverage.hpp"
#include "tests/story/soak/handheld.hpp"

namespace cw::test::soak {

// Of the environment, by which `./dev soak` asks for more than CI does.
inline int number_in(const char* variable, int usual) {
    const char* text = std::getenv(variable);
    return text != nullptr ? std::stoi(text) : usual;
}

class Soak {
public:
    Soak(Handheld& handheld, uint32_t seed, std::filesystem::path desktop_program);

    // Plays it, and keeps the point before each step.
    void add_starts_from(const std::filesystem::path& scenario);
    // At least so many frames of random buttons, and a short run goes on until it has cut a write.
    void play(int frames);

    const Coverage& coverage() const { return coverage_; }
    int cuts_in_a_write() const { return cuts_in_a_write_; }
    std::string report() const;

private:
    void add_start(int weight);
    void start_stretch();
    void play_stretch(int frames);
    void cut_power(const std::string& sram);

    Handheld& handheld_;
    Random random_;
    std::filesystem::path desktop_program_;
    std::vector<Handheld::Point> starts_;
    std::vector<size_t> round_of_starts_;
    std::vector<size_t> unused_starts_;
    Coverage coverage_;

    int frames_ = 0;
    int stretches_ = 0;
    int cuts_in_a_write_ = 0;
    int loads_ = 0;
    int64_t desktop_frames_ = 0;
};

}  // namespace cw::test::soak
