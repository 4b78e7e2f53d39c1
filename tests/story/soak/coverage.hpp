#pragma once

#include <map>
#include <set>

#include "tool/play/scenario/playthrough.hpp"

namespace cw::test::soak {

// Where random play has been in the sample game, and where it has not.
class Coverage {
public:
    explicit Coverage(const tool::scenario::StoryNames& names);

    void note_frame(const tool::scenario::Playthrough& game);

    std::vector<std::string> missed() const;
    std::string report() const;

private:
    void note_menu(const tool::scenario::Playthrough& game);
    void note_battle(const tool::scenario::Playthrough& game);

    std::map<std::string, std::map<std::string, int>> frames_;  // by kind and name
    std::set<uint32_t> lines_;
    size_t line_count_;
};

}  // namespace cw::test::soak
