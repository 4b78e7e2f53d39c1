// The figures to beat, in busy cycles a frame. Each peer was built with the same compiler, in its fastest form, and
// measured on the same emulator. Where several were measured this is the fastest. The mesh figures are published ones.
#pragma once

#include <optional>
#include <string_view>

namespace cw::bench {

struct Cycles {
    std::optional<int> mean;
    std::optional<int> max;
};

struct Target {
    std::string_view rom;
    std::string_view peer;
    Cycles peer_cycles;
    Cycles limit;
    // For a target that has not been reached: the mean that must not be exceeded meanwhile.
    std::optional<int> best_so_far;
};

// These are figures for one pass of a system, so the cost of the empty frame loop is taken off.
constexpr bool is_net_of_frame_loop(std::string_view rom) { return rom.starts_with("ecs_"); }

inline constexpr Target targets[] = {
    {"empty", "Butano", {2'491}, {700}},
    {"sprites", "Butano", {38'803}, {12'000}},
    {"sprites_camera", "Butano", {59'190}, {13'000}},
    {"sprites_sorted", "Butano", {58'593}, {22'000}},
    {"scroll", "Butano", {5'276, 11'755}, {2'400, 5'500}},
    {"town", "Butano", {19'884, 27'139}, {8'000, 13'000}},
    {"text", "Butano", {.max = 121'131}, {.max = 30'000}},
    {"scene_switch", "Butano", {.max = 269'712}, {.max = 90'000}},
    {"music", "Maxmod", {48'043}, {24'000}},
    {"music_effects", "", {}, {32'000}},
    {"music_stream", "", {}, {10'000}},
    {"mesh_cube", "framer-engine", {288'074}, {45'000}},
    {"mesh_shapes", "framer-engine", {741'378}, {74'000}},
    {"mesh_crowd", "", {}, {.max = 280'000}},
    {"ecs_move", "ECSA", {3'560}, {2'600}},
    {"ecs_move_builtin", "", {}, {1'750}},
    {"ecs_sparse", "ECSA", {536}, {400}, 490},
    {"ecs_churn", "framer-engine, re-created", {22'091}, {6'000}},
    {"ecs_lookup", "ECSA, unchecked", {2'094}, {3'500}},
    {"ecs_idle", "ECSA", {791}, {390}},
    {"ecs_move_1024", "ECSA", {27'763}, {20'000}},
};

}  // namespace cw::bench
