#pragma once

#include "engine/core/random.hpp"
#include "engine/story/path_finder.hpp"
#include "engine/story/stage.hpp"

namespace cw::story {

// Decides where actors step next: on an errand, behind the player, or by their own movement.
class Steering {
public:
    // For a standing actor whose rest is over.
    void decide(Stage& stage, const Body& body, uint32_t tick);

    // The errand ends at the goal, or after about two seconds as near to it as the actor can get.
    void send(const Body& body, const Goal& goal, Sender sender);
    void recall(Actor& actor);
    // For a tick that has no time to look for ways.
    void postpone_searches(uint32_t tick) {
        tick_ = tick;
        finder_.end_tick();
    }
    // All actors are about to be replaced.
    void reset() {
        finder_.forget_all();
        has_begun_path_.reset();
    }

private:
    void run_errand(Stage& stage, const Body& body);
    bool plan_errand(Stage& stage, const Body& body);
    bool follow(Stage& stage, const Body& body);
    void wander(Stage& stage, const Body& body);
    void patrol(Stage& stage, const Body& body, Direction one_way);
    void walk_path(Stage& stage, const Body& body);

    uint32_t tick_ = 0;
    Random random_;
    std::array<Errand, cast_size> errands_;
    std::array<uint32_t, format::most_actors> path_steps_{};
    std::array<uint8_t, format::most_actors> times_blocked_{};
    std::array<uint8_t, format::most_actors> places_in_line_{};  // where each was last found among the followers
    ActorSet has_begun_path_;
    PathFinder finder_;
};

}  // namespace cw::story
