#pragma once

#include <array>
#include <optional>

#include "engine/save/save_store.hpp"
#include "engine/story/saving/options.hpp"
#include "engine/story/saving/saved_place.hpp"
#include "engine/story/saving/snapshot.hpp"

namespace cw::story {

class Director;
struct Crew;

// What a list of slots shows of one.
struct SlotSummary {
    enum class State : uint8_t { empty, saved, damaged, too_new };

    State state = State::empty;
    uint32_t ticks_played = 0;
    std::optional<MapId> map{};
};

// The story game's saves and options. A job is started, and then given one update() a tick while a screen holds the
// game still.
class Saving {
public:
    // Before or after open(), but before the first tick.
    void add(format::SavedPartId id, SavedPart& part) { snapshot_.add(id, part); }

    // Puts the stored options into force, and starts checking the slots.
    void open(const format::Saving& record, Director& director, const Crew& crew);
    // Not in a PocketJS cartridge, which has no saves and no menus.
    [[nodiscard]] bool is_open() const { return record_ != nullptr; }
    [[nodiscard]] const format::Saving& record() const { return *record_; }

    // Takes the game back to before it began: no script runs, all values are a new game's, and no slot is its own.
    void clear_game();

    void start_saving(int slot);
    // It leaves the running game as it is: go on with start_applying().
    void start_reading(int slot);
    // Replaces the running game by the one that has just been read, or by a record from anywhere, which must stay where
    // it is. The screen should be dark.
    void start_applying();
    void start_applying(std::span<const std::byte> record);
    // The same with the cartridge's Launch.
    void start_launching();
    SaveProgress update();
    [[nodiscard]] bool is_busy() const { return job_ != Job::none || store_.is_busy(); }

    // Gives the running game's record to the tool, as format::Handover says. It returns when that is done.
    void hand_over();

    [[nodiscard]] SlotSummary summary(int slot) const;
    [[nodiscard]] bool has_any() const;
    [[nodiscard]] std::optional<int> newest() const { return record_->can_save ? store_.newest() : std::nullopt; }
    // The one that this game was loaded from, or last saved in.
    [[nodiscard]] std::optional<int> own_slot() const { return own_slot_; }

    [[nodiscard]] const Options& options() const { return options_; }
    // These put them into force, until the power goes.
    void set_options(const Options& options);
    void set_language(LanguageId language);
    // Gives whether it succeeded.
    bool store_options();

private:
    enum class Job : uint8_t { none, take, write, apply, find_place, enter, set_stage, apply_again };

    void apply_options();
    void describe_game();
    void resume();
    void set_stage();

    const format::Saving* record_ = nullptr;
    Director* director_ = nullptr;
    const Crew* crew_ = nullptr;
    SaveStore store_;
    Snapshot snapshot_;
    Options options_;

    Job job_ = Job::none;
    int slot_ = 0;  // of the last job
    std::optional<int> own_slot_;
    int ticks_to_set_stage_ = 0;  // that are left, in a launch that goes on
    uint32_t first_tick_ = 0;     // when this game would have begun, had it been played without a break
    format::SaveHeader header_{};
    Resumption place_{};
    std::array<std::byte, SaveStore::slot_bytes> bytes_{};
};

}  // namespace cw::story
