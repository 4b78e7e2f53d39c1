// What a story game is doing, from its debug block and its scripts' memory.
#pragma once

#include "tool/play/scenario/playthrough.hpp"

namespace cw::tool::profile {

// Of one frame. The names point into the ROM.
struct Happenings {
    std::string_view map;
    std::string_view map_before;          // if the map changed in this frame, or in the last and is first shown now
    std::vector<std::string_view> nodes;  // that ran or waited
    std::string line;                     // the one that is open
    std::string_view screen;              // "battle" or "menu"
};

class StoryWatch {
public:
    StoryWatch(Emulator& emulator, const scenario::StoryNames& names);

    // A script may start and end within a frame, so this is for whenever one is about to run.
    void note_scripts();
    Happenings end_frame();

private:
    scenario::Playthrough game_;
    std::map<uint32_t, std::string_view> nodes_by_address_;
    std::vector<std::string_view> nodes_;
    std::array<std::string_view, 2> last_maps_;  // the latest first
};

}  // namespace cw::tool::profile
