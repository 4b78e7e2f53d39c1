#include "tests/story/soak/soak.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "tests/story/soak/on_desktop.hpp"
#include "tests/story/soak/random_player.hpp"
#include "tests/support/paths.hpp"
#include "tool/play/scenario/run_scenario.hpp"

namespace cw::test::soak {
namespace {

namespace scenario = tool::scenario;

constexpr int longest_stretch = 5000;  // frames

std::string new_cartridge(Random& random) {
    const int kind = random.below(3);
    std::string sram(tool::Emulator::sram_bytes, kind == 0 ? '\0' : '\xFF');
    if (kind == 2) std::ranges::generate(sram, [&] { return static_cast<char>(random.next()); });
    return sram;
}

}  // namespace

Soak::Soak(Handheld& handheld, uint32_t seed, std::filesystem::path desktop_program)
    : handheld_(handheld),
      random_(seed),
      desktop_program_(std::move(desktop_program)),
      coverage_(handheld.game().names()) {}

void Soak::add_starts_from(const std::filesystem::path& scenario) {
    tool::Inputs inputs;
    const tool::SourceFile* file = inputs.read_text(scenario);
    const auto steps =
        file != nullptr ? read_steps(*file, scenario::UnknownKeys::refused, inputs.diagnostics()) : std::nullopt;
    if (!steps) throw scenario::Failure(inputs.diagnostics().report());
    handheld_.switch_on(new_cartridge(random_), random_);
    auto first = steps->begin();
    const auto add_start_before = [&](size_t index) {
        // A whole battle is one step, so it counts for more.
        add_start(holds_alternative<scenario::Fight>(first[static_cast<std::ptrdiff_t>(index)].action) ? 8 : 1);
    };
    const scenario::Options options{.failure_screenshot = output_dir() / "soak.failure.png",
                                    .before_step = add_start_before};
    const auto is_power_cycle = [](const scenario::Step& step) {
        return holds_alternative<scenario::PowerCycle>(step.action);
    };
    for (;;) {
        const auto last = std::find_if(first, steps->end(), is_power_cycle);
        if (!run_steps({first, last}, handheld_.emulator(), &handheld_.debug_json(), options, inputs.diagnostics())
                 .passed)
            throw scenario::Failure(inputs.diagnostics().report());
        if (last == steps->end()) return;
        handheld_.switch_on(handheld_.sram(), random_);
        first = last + 1;
    }
}

void Soak::add_start(int weight) {
    if (starts_.empty() || starts_.back().life.buttons != handheld_.life().buttons)
        starts_.push_back(handheld_.point());
    round_of_starts_.insert(round_of_starts_.end(), weight, starts_.size() - 1);
}

void Soak::play(int frames) {
    while (frames_ < frames || (cuts_in_a_write_ == 0 && stretches_ < 200)) {
        start_stretch();
        if (handheld_.state().player_free && random_.below(2) == 0) handheld_.change_language();
        if (random_.below(4) == 0) handheld_.slow_down();
        play_stretch(random_.between(1, random_.between(1, std::min(longest_stretch, frames / 2))));
    }
}

// One in three goes on from the last cut. The others take each start in turn, in random order.
void Soak::start_stretch() {
    if (stretches_++ > 0 && random_.below(3) == 0) return;
    if (unused_starts_.empty()) unused_starts_ = round_of_starts_;
    const auto next = unused_starts_.begin() + random_.below(static_cast<int>(unused_starts_.size()));
    handheld_.return_to(starts_[*next]);
    unused_starts_.erase(next);
}

void Soak::play_stretch(int frames) {
    const Handheld::Point start = handheld_.point();
    const bool waits_for_a_write = random_.below(2) == 0;
    bool cuts_a_write = false;
    std::optional<RandomPlayer> player;
    // Or else few battles would be lost.
    const bool fights_on = random_.below(4) != 0;
    const auto goes_on = [&](int frame) {
        return frame < frames || (fights_on && handheld_.state().rpg.battle != 0 && frame < 2 * longest_stretch);
    };
    for (int frame = 0; goes_on(frame) && !cuts_a_write; ++frame, ++frames_) {
        if (!player || random_.below(600) == 0) {
            using enum RandomPlayer::Temper;
            player.emplace(std::array{wanderer, wanderer, fiddler, saver, masher, drummer}[random_.below(6)], random_);
        }
        handheld_.run_frame(player->buttons(handheld_.state()));
        coverage_.note_frame(handheld_.game());
        cuts_a_write = waits_for_a_write && handheld_.has_just_written() && random_.below(2) == 0;
    }

    const Handheld::Point end = handheld_.point();
    require_freedom(handheld_, random_);
    require_the_same_on_desktop(handheld_, desktop_program_);
    desktop_frames_ += std::ssize(handheld_.life().buttons);
    handheld_.return_to(end);
    cuts_in_a_write_ += cuts_a_write ? 1 : 0;
    cut_power(cuts_a_write ? handheld_.sram_after_a_cut(start, random_) : handheld_.sram());
}

void Soak::cut_power(const std::string& sram) {
    handheld_.switch_on(sram, random_);
    for (int slot = 0; slot < SaveStore::slot_count; ++slot) {
        if (handheld_.slots()[slot].empty()) continue;
        if (handheld_.life().buttons.size() > 1) handheld_.switch_on(sram, random_);
        handheld_.load(slot);
        ++loads_;
    }
}

std::string Soak::report() const {
    return fmt::format(
        "{} frames of random buttons, from {} starts; {} with what led to them, on the desktop under sanitizers\n"
        "power cuts: {}, of which {} in a write to SRAM; saves loaded after them: {}\nbusiest frame: {}\n  at 4/2 wait "
        "states: {}\n{}",
        frames_, starts_.size(), desktop_frames_, stretches_, cuts_in_a_write_, loads_, handheld_.busiest_frame(false),
        handheld_.busiest_frame(true), coverage_.report());
}

}  // namespace cw::test::soak
