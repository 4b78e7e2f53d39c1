#include "tool/play/play_in_window.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <csignal>
#include <utility>

#include "engine/platform/desktop/speaker.hpp"
#include "engine/platform/desktop/window.hpp"
#include "tool/play/screenshots.hpp"
#include "tool/support/printable.hpp"

namespace cw::tool {
namespace {

using Clock = std::chrono::system_clock;
using Reload = live::LiveGame::Reload;

constexpr std::chrono::seconds time_between_drafts(2);

std::atomic<Clock::time_point> asked_to_stop;

bool is_asked_to_stop() { return asked_to_stop.load() != Clock::time_point(); }

// A later signal ends the program as usual. One Ctrl+C may come twice, through the program that started this one.
void hear_signal(int signal) {
    if (!is_asked_to_stop()) asked_to_stop = Clock::now();
    if (Clock::now() - asked_to_stop.load() < std::chrono::seconds(1)) return;
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

void stop_on_signals() {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) std::signal(signal, hear_signal);
    std::signal(SIGPIPE, SIG_IGN);
}

// The terminal may have been closed, which must not cost the recording.
void tell(const std::string& text) { std::fputs(printable(text).c_str(), stderr); }

std::string window_title(std::span<const uint8_t> rom) {
    const auto field = rom.subspan(0xA0, 12);
    const std::string title(field.begin(), std::ranges::find_if(field, [](uint8_t c) { return c < ' ' || c > '~'; }));
    return title.empty() ? "Cartwright" : title + " - Cartwright";
}

std::string news_of(Reload reload, const live::Build& build, Clock::time_point taken) {
    constexpr std::array<std::string_view, 4> outcomes{"", "; back to where the player last stood",
                                                       "; the player's place is gone or blocked, so they were moved",
                                                       "; the game begins again"};
    const auto milliseconds = [](Clock::duration time) {
        return std::max<int64_t>(std::chrono::round<std::chrono::milliseconds>(time).count(), 0);
    };
    const Clock::time_point now = Clock::now();
    const Clock::time_point saved = build.cause.time;
    return fmt::format("reloaded {} in {} ms (waiting {}, building {}, going on {}){}\n", build.cause.path.string(),
                       milliseconds(now - saved), milliseconds(build.begun - saved + taken - build.ended),
                       milliseconds(build.ended - build.begun), milliseconds(now - taken), outcomes[index_of(reload)]);
}

class Session {
public:
    explicit Session(const Play& play)
        : play_(play), game_(play.game), window_(window_title(game_.release()->rom)), last_report_(play.warnings) {}

    void run(live::Recording* recording) {
        recording_ = recording;
        tell("playing, and watching for changes; Escape quits\n");
        while (const std::optional<uint16_t> buttons = is_asked_to_stop() ? std::nullopt : window_.poll_buttons()) {
            if (const std::optional<live::Build> build = play_.rebuilder.take()) take_in(*build);
            recording != nullptr ? recording->recorder().run_frame(*buttons) : game_.run_frame(*buttons);
            Emulator& emulator = game_.emulator();
            tell_new(emulator.log(), lines_told_, "");
            tell_new(emulator.invalid_accesses(), accesses_told_, "invalid access: ");
            speaker_.play(emulator.sound());
            keep_files();
            window_.show(emulator.screen());
        }
    }

private:
    static void tell_new(const std::vector<std::string>& lines, size_t& told, std::string_view prefix) {
        for (; told < lines.size(); ++told) tell(fmt::format("{}{}\n", prefix, lines[told]));
    }

    void take_in(const live::Build& build) {
        const Clock::time_point taken = Clock::now();
        if (std::exchange(last_report_, build.report) != build.report || !build.release) tell(build.report);
        if (!build.release) return note_fault();
        if (build.release->rom == game_.release()->rom &&
            build.release->carries_state() == game_.release()->carries_state()) {
            if (std::exchange(is_faulty_, false)) tell("mended; the game is as it was\n");
            return window_.set_title(window_title(game_.release()->rom));
        }
        Reload reload{};
        try {
            reload = game_.reload(build.release);
        } catch (const std::runtime_error& error) {
            tell(fmt::format("error: {}\n", error.what()));
            return note_fault();
        }
        window_.draw(game_.emulator().screen());
        tell(news_of(reload, build, taken));
        is_faulty_ = false;
        lines_told_ = accesses_told_ = 0;
        window_.set_title(window_title(game_.release()->rom));
        if (recording_ != nullptr) recording_->recorder().note_reload(reload);
    }

    void note_fault() {
        is_faulty_ = true;
        tell("not reloaded; the game goes on as it was\n");
        window_.set_title("(error) " + window_title(game_.release()->rom));
    }

    // A full disk must not end the game.
    void keep_files() {
        if (const auto fault = play_.save_file.keep(game_.emulator().save_memory()))
            tell(fmt::format("error: {}; the save is tried again while the game runs\n", *fault));
        try {
            if (window_.take_screenshot_request()) {
                const auto path = add_screenshot(play_.rom_path.parent_path() / "screenshots",
                                                 play_.rom_path.stem().string(), game_.emulator().picture());
                tell(fmt::format("wrote {}\n", path.string()));
            }
            if (recording_ != nullptr && Clock::now() >= next_draft_) {
                next_draft_ = Clock::time_point::max();  // one failure is enough to tell
                recording_->write_draft();
                next_draft_ = Clock::now() + time_between_drafts;
            }
        } catch (const std::runtime_error& error) {
            tell(fmt::format("error: {}\n", error.what()));
        }
    }

    const Play& play_;
    live::LiveGame& game_;
    platform::desktop::Window window_;
    platform::desktop::Speaker speaker_;
    live::Recording* recording_ = nullptr;
    Clock::time_point next_draft_;
    std::string last_report_;
    bool is_faulty_ = false;
    size_t lines_told_ = 0;
    size_t accesses_told_ = 0;
};

}  // namespace

void play_in_window(const Play& play) {
    std::optional<live::Recording> recording;
    {
        Session session(play);
        if (!play.recording.empty()) {
            stop_on_signals();
            recording.emplace(play.recording, play.game);
        }
        session.run(recording ? &*recording : nullptr);
    }
    // The recording lets the game run on, and what that saves was not played.
    const std::span<const uint8_t> memory = play.game.emulator().save_memory();
    const std::vector<uint8_t> saves(memory.begin(), memory.end());
    if (recording) {
        asked_to_stop = Clock::now();
        tell("playing the recording again, to put it in the game's own names\n");
        tell(recording->finish());
    }
    play.save_file.write(saves);
}

}  // namespace cw::tool
