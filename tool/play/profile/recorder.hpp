// Listens to an emulator, and turns what it hears into a Profile.
#pragma once

#include "tool/play/profile/call_stack.hpp"
#include "tool/play/profile/profile.hpp"

namespace cw::tool::profile {

struct Settings {
    int skipped_frames = 0;  // from power-on; those of start-up are left out in any case
    size_t worst_frames = 5;
    int stack_room = 0;
};

class Recorder final : platform::desktop::Tracer {
public:
    // A system that runs for less at a stretch is left out of Frame::systems. The compiler shuffles the instructions of
    // neighbours, which would else make hundreds of spans a frame.
    static constexpr int shortest_system_span = 100;

    // The emulator must not have run yet. A game that is no story has no names.
    Recorder(Emulator& emulator, CallTree& tree, const std::optional<scenario::StoryNames>& names, Settings settings);
    ~Recorder();
    Recorder(const Recorder&) = delete;
    Recorder& operator=(const Recorder&) = delete;

    void set_step(std::optional<size_t> step) { step_ = step; }
    const Profile& profile() const { return profile_; }

private:
    void note(const platform::desktop::Activity& activity) override;
    void note_instruction(const platform::desktop::Activity& activity);
    void note_stack(uint32_t pointer);
    void spend(CallId call, int cycles);

    void end_frame();
    void add_frame(Happenings happenings);
    void add_costs(int frame);
    void add_video(Frame& frame);
    void keep_if_among_worst();

    Emulator& emulator_;
    CallTree& tree_;
    Settings settings_;
    CallStack stack_;
    std::optional<StoryWatch> story_;
    Profile profile_;
    std::optional<size_t> step_;

    std::optional<int64_t> switched_on_;  // when, until the game first waits for a frame
    int64_t frame_start_ = 0;
    int64_t stretch_ = 0;
    uint32_t stack_pointer_ = 0;
    int stack_bytes_ = 0;
    int stack_bytes_outside_interrupts_ = 0;

    // Of the present frame.
    int now_ = 0;
    int most_stack_bytes_ = 0;
    std::vector<Span<CallId>> spans_;
};

}  // namespace cw::tool::profile
