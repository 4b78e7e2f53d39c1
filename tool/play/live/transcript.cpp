#include "tool/play/live/transcript.hpp"

#include <algorithm>

#include "tool/play/scenario/check_names.hpp"
#include "tool/play/scenario/run_scenario.hpp"

namespace cw::tool::live {
namespace {

// How much of the player's place a replay must match, besides the map.
enum class Closeness : uint8_t { map, cell, facing };

class Transcriber {
public:
    Transcriber(const std::shared_ptr<const Release>& release, const Outset& outset, std::span<const Scene> scenes)
        : names_(release->names),
          scenes_(scenes),
          game_(release, outset.start, Boot::with_junk, outset.save_memory),
          view_(game_.emulator(), *names_) {
        game_.emulator().draws = false;
        view_.read_state();
    }

    // A step in names takes another time than the player did, and a later scene may depend on the time: by chance, or
    // by where an actor has wandered. So when a scene fails, all up to it are written as frames, and the rest tried
    // again. Most often it is enough to do that up to the press that seeded chance.
    std::optional<StepTexts> run() {
        const size_t seeded = std::ranges::find(scenes_, true, &Scene::seeds_chance) - scenes_.begin() + 1;
        Mark exact = mark();
        size_t exact_scenes = 0;
        for (size_t next = 0; next < scenes_.size();) {
            if (add_scene(next++)) continue;
            next = exact_scenes < seeded && seeded < next ? seeded : next;
            go_back_to(exact);
            for (; exact_scenes < next; ++exact_scenes) {
                if (!try_steps(frames_of(exact_scenes), exact_scenes, Closeness::map)) return std::nullopt;
            }
            exact = mark();
        }
        const StepTexts last = expect_state_text(view_);
        // They may begin with the line, and have the map.
        while (!steps_.empty() && steps_.back().json.starts_with(R"({"op": "expect")")) steps_.pop_back();
        steps_.insert(steps_.end(), last.begin(), last.end());
        return steps_;
    }

private:
    struct Mark {
        Emulator::Moment moment;
        size_t steps = 0;
    };

    Mark mark() {
        Mark now{.steps = steps_.size()};
        game_.emulator().remember(now.moment);
        return now;
    }

    void go_back_to(const Mark& earlier) {
        game_.emulator().return_to(earlier.moment);
        view_.read_state();
        steps_.resize(earlier.steps);
    }

    bool add_scene(size_t index) {
        const Scene& scene = scenes_[index];
        const Mark before = mark();
        const auto tries = [&](const StepTexts& steps, Closeness closeness) {
            if (try_steps(steps, index, closeness)) return true;
            go_back_to(before);
            return false;
        };
        const auto tries_names = [&](Closeness closeness) {
            return std::ranges::any_of(scene.walks, [&](StepTexts steps) {
                steps.insert(steps.end(), scene.deeds.begin(), scene.deeds.end());
                return tries(steps, closeness);
            });
        };
        // An actor may be talked to from any side, but in the end the player must be where they were.
        const bool is_last = index + 1 == scenes_.size();
        const Closeness least = is_last && scene.player_is_free ? Closeness::cell : Closeness::map;
        if (((is_last || scene.is_cut_short) && tries_names(Closeness::facing)) || tries_names(least)) return true;

        StepTexts frames = frames_of(index);
        if (index > 0 && scenes_[index - 1].player_is_free) {
            frames.insert(frames.begin(), walk_text(scenes_[index - 1].cell));
        }
        return tries(frames, least);
    }

    // A button that was still held from the last scene must not become a new press.
    StepTexts frames_of(size_t index) {
        constexpr uint16_t pad =
            bit_of(Button::up) | bit_of(Button::down) | bit_of(Button::left) | bit_of(Button::right);
        std::vector<uint16_t> buttons = scenes_[index].buttons;
        const bool follows_frames = index > 0 && !scenes_[index - 1].buttons.empty();
        uint16_t stale = follows_frames ? scenes_[index - 1].buttons.back() & ~game_.emulator().buttons() & ~pad : 0;
        for (uint16_t& held : buttons) {
            stale &= held;
            held &= ~stale;
        }
        return frames_text(buttons);
    }

    bool is_needless(const StepText& step) const {
        const format::DebugBlock& state = view_.state();
        switch (step.needless) {
            case StepText::Needless::at_cell:
                return state.player_free && view_.in_tiled(state.player.cell) == step.cell;
            case StepText::Needless::if_facing: return state.player.facing == step.facing;
            case StepText::Needless::with_nothing_to_read:
                return view_.waits_for_player() && !state.text_open && !state.awaits_button;
            default: return false;
        }
    }

    bool try_steps(const StepTexts& texts, size_t index, Closeness closeness) {
        const SourceFile file("recording", scenario_text(texts));
        Diagnostics unreported;
        const auto steps = scenario::read_steps(file, scenario::UnknownKeys::refused, unreported);
        if (!steps || (scenario::needs_names(*steps) && !check_names(*steps, *names_, unreported))) return false;

        const MapId map = view_.state().map;
        const uint32_t lines_before = view_.state().lines_shown;
        for (size_t at = 0; at < texts.size(); ++at) {
            if (is_needless(texts[at])) continue;
            const uint32_t lines = view_.state().lines_shown;
            const std::span step(&(*steps)[at], 1);
            if (!scenario::run_checked_steps(step, game_.emulator(), names_, {}, unreported).passed ||
                game_.emulator().panic())
                return false;
            view_.read_state();
            steps_.push_back(texts[at]);
            const bool is_new_line = view_.state().lines_shown != lines && !view_.open_line().value_or("").empty();
            if (is_new_line && scenario::needs_names(step) && view_.state().rpg.battle == 0)
                steps_.push_back(expect_line_text(view_));
        }
        const Scene& scene = scenes_[index];
        if (scene.seeds_chance) {
            lines_of_seeding_ = view_.state().lines_shown - lines_before;
            return true;
        }
        const bool follows_seeding = index > 0 && scenes_[index - 1].seeds_chance;
        if (!ends_as(scene, closeness,
                     view_.state().lines_shown - lines_before + (follows_seeding ? lines_of_seeding_ : 0)))
            return false;
        if (view_.state().map != map) steps_.push_back(step_text("expect", "map", scene.map));
        return true;
    }

    bool ends_as(const Scene& scene, Closeness closeness, uint32_t lines_shown) {
        const format::DebugBlock& state = view_.state();
        return view_.waits_for_player() && state.player_free == scene.player_is_free &&
               view_.level().name.view() == scene.map && lines_shown == scene.lines_shown.value_or(lines_shown) &&
               (closeness < Closeness::cell || view_.in_tiled(state.player.cell) == scene.cell) &&
               (closeness < Closeness::facing || state.player.facing == scene.facing) &&
               (!scene.entries || game_.state_now().entries == *scene.entries);
    }

    const std::optional<scenario::StoryNames>& names_;
    std::span<const Scene> scenes_;
    LiveGame game_;
    scenario::Playthrough view_;
    StepTexts steps_;
    uint32_t lines_of_seeding_ = 0;  // a step in names runs on into the next scene
};

}  // namespace

std::optional<StepTexts> transcribe(const std::shared_ptr<const Release>& release, const Outset& outset,
                                    std::span<const Scene> scenes) {
    return Transcriber(release, outset, scenes.subspan(outset.first_scene)).run();
}

}  // namespace cw::tool::live
