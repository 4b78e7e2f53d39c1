// What `run --record` writes: a scenario, and beside it the saves that it starts with or the picture that it ends on.
#pragma once

#include <filesystem>

#include "tool/play/live/recorder.hpp"

namespace cw::tool::live {

class Recording {
public:
    // The game has booted with junk, as a test does. A file of that name becomes NAME.json.old. Throws
    // std::runtime_error if it cannot write, as do the others.
    Recording(std::filesystem::path path, LiveGame& game);

    Recorder& recorder() { return recorder_; }

    // The buttons so far, which is quick: so much is left if the program is killed.
    void write_draft() const;
    // Writes the scenario, and plays it as a test. Gives what to tell the author.
    std::string finish();

private:
    void write(const Outset& outset, const StepTexts& steps) const;
    StepTexts exact_steps();
    // The faults, or nothing.
    std::string replay() const;

    std::filesystem::path path_;
    LiveGame& game_;
    Recorder recorder_;
};

}  // namespace cw::tool::live
