#include "tests/story/soak/handheld.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <utility>

#include "tests/fixtures/story_game.hpp"
#include "tool/play/live/step_text.hpp"
#include "tool/play/scenario/dialogue.hpp"
#include "tool/play/scenario/rpg/prompts.hpp"

namespace cw::test::soak {
namespace {

using tool::Width;
using tool::scenario::Failure;

constexpr int most_frames_ignored = 30 * 60;
constexpr int most_frames_to_load = 120;

void fill_with_junk(tool::Emulator& emulator, Random& random) {
    constexpr std::pair<uint32_t, uint32_t> ewram{0x0200'0000, 0x40000};
    constexpr std::pair<uint32_t, uint32_t> iwram{0x0300'0000, 0x8000};
    constexpr std::pair<uint32_t, uint32_t> vram{0x0600'0000, 0x18000};
    const bool is_all_ones = random.below(8) == 0;
    for (const auto& [begin, bytes] : {ewram, iwram, vram}) {
        for (uint32_t address = begin; address < begin + bytes; address += 4)
            emulator.write(address, Width::word, is_all_ones ? ~0U : random.next());
    }
}

void slow_down_cartridge(tool::Emulator& emulator) {
    constexpr uint32_t wait_state_control = 0x0400'0204;
    constexpr uint32_t four_and_two = 0x0003;
    emulator.write(wait_state_control, Width::half, four_and_two);
}

}  // namespace

std::string scenario_of(const Life& life, std::string_view saves_file) {
    using namespace tool::live;
    StepTexts steps = life.buttons.empty() ? StepTexts{} : frames_text(std::span(life.buttons).subspan(1));
    steps.insert(steps.begin(), {step_text("start", "saves", saves_file), step_text("power_cycle")});
    return scenario_text(steps);
}

Handheld::Handheld(const tool::BuiltGame& game)
    : emulator_(std::span(game.rom)),
      debug_json_("game.debug.json", game.debug_json),
      names_(names_in(emulator_, game)),
      game_(emulator_, names_) {
    emulator_.draws = false;
    emulator_.after_frame = [this](int busy_cycles) { watch_frame(busy_cycles); };
}

void Handheld::switch_on(const std::string& sram, Random& random) {
    life_ = {sram};
    emulator_.power_cycle();
    std::ranges::copy(sram, emulator_.save_memory().begin());
    fill_with_junk(emulator_, random);
    start_watching();
    if (!emulator_.finish_booting()) throw Failure(emulator_.fault().value_or("the game does not start"));
}

tool::Image Handheld::picture() {
    emulator_.draws = true;
    run_frame();
    run_frame();
    emulator_.draws = false;
    return emulator_.picture();
}

Handheld::Point Handheld::point() const {
    Point point{.life = life_};
    emulator_.remember(point.moment);
    return point;
}

void Handheld::return_to(const Point& point) {
    emulator_.return_to(point.moment);
    life_ = point.life;
    start_watching();
}

std::string Handheld::sram() {
    return {reinterpret_cast<const char*>(emulator_.save_memory().data()), tool::Emulator::sram_bytes};
}

void Handheld::start_watching() {
    watched_sram_ = sram();
    slots_ = slots_in(watched_sram_);
    has_just_written_ = false;
    frames_ignored_ = 0;
    game_.read_state();
}

void Handheld::watch_frame(int busy_cycles) {
    if (life_.has_slow_cartridge) slow_down_cartridge(emulator_);
    life_.buttons.push_back(emulator_.buttons());
    tool::scenario::require_health(emulator_);
    game_.read_state();
    if (life_.buttons.size() == 1) return;  // which has the end of booting in it
    if (auto& busiest = busiest_[life_.has_slow_cartridge ? 1 : 0]; busy_cycles > busiest.first)
        busiest = {busy_cycles, fmt::format("{} cycles, as {}", busy_cycles, game_.situation())};
    if (busy_cycles > half_a_frame && !life_.has_slow_cartridge)
        throw Failure(fmt::format("the game was busy for {} cycles, which is more than half a frame", busy_cycles));
    if (state().ticks + 1 != life_.buttons.size())
        throw Failure(fmt::format("the game is at tick {} after {} frames", state().ticks, life_.buttons.size()));

    frames_ignored_ = game_.waits_for_player() ? 0 : frames_ignored_ + 1;
    if (frames_ignored_ > most_frames_ignored) throw Failure("the game has stopped taking buttons");
    if (state().player_free && game_.ground().at(state().player.cell).is_solid())
        throw Failure("the player stands in a wall");
    watch_saves();
}

void Handheld::watch_saves() {
    has_just_written_ = std::memcmp(emulator_.save_memory().data(), watched_sram_.data(), watched_sram_.size()) != 0;
    if (!has_just_written_) return;
    watched_sram_ = sram();
    const Slots before = std::exchange(slots_, slots_in(watched_sram_));
    for (size_t slot = 0; slot < slots_.size(); ++slot) {
        if (slots_[slot] == before[slot]) continue;
        if (slots_[slot].empty()) throw Failure(fmt::format("the game in slot {} is gone", slot + 1));
        const Cell cell = state().player.cell;
        const bool is_actors = std::ranges::count(game_.level().actors, cell, &format::Actor::cell) > 0;
        kept_in_record_.emplace(slots_[slot],
                                Kept{values_that_saves_keep(), is_actors ? std::nullopt : std::optional(cell)});
    }
}

std::string Handheld::values_that_saves_keep() const {
    const auto party = emulator_.read<format::PartyState>(state().rpg.party);
    std::string text = fmt::format("map {}, flags {}, numbers {}, money {}, items", game_.level().name.view(),
                                   fmt::join(state().flags, " "), fmt::join(state().numbers, " "), party.money);
    for (uint32_t item = 0; item < names_.story->items.size(); ++item)
        text += fmt::format(" {}", emulator_.read(state().item_counts + 2 * item, Width::half));
    for (const HeroId id : party.members) {
        const format::HeroState& hero = party.heroes[index_of(id)];
        text += fmt::format(", hero {} at level {} and {} with {} and {}, wearing", index_of(id), hero.level,
                            hero.experience, hero.health, hero.energy);
        for (const ItemId item : hero.equipment) text += fmt::format(" {}", index_of(item));
    }
    return text;
}

std::string Handheld::sram_after_a_cut(const Point& earlier, Random& random) {
    const std::vector<uint16_t> buttons = life_.buttons;
    const std::string whole = sram();
    return_to(earlier);
    while (life_.buttons.size() + 1 < buttons.size()) run_frame(buttons[life_.buttons.size()]);

    std::vector<size_t> written;
    for (size_t offset = 0; offset < whole.size(); ++offset) {
        if (whole[offset] != watched_sram_[offset]) written.push_back(offset);
    }
    if (written.empty()) throw Failure("the same buttons have given another result");
    const size_t last = written[random.below(static_cast<int>(written.size()))];
    constexpr int more_than_a_frame = 300'000;
    for (int count = 0; count < more_than_a_frame; ++count) {
        emulator_.run_instruction(buttons.back());
        if (static_cast<char>(emulator_.save_memory()[last]) != watched_sram_[last]) break;
    }

    const Slots torn = slots_in(sram());
    if (torn != slots_ && torn != slots_in(whole)) throw Failure("a cut has left neither the old saves nor the new");
    return sram();
}

void Handheld::change_language() {
    const auto press = [&](Button button) { tool::scenario::press(game_, button); };
    press(Button::start);
    tool::scenario::choose(game_, {{"Options"}});
    game_.wait_for_player();
    for (const Button button : {Button::a, Button::b, Button::b}) press(button);
}

void Handheld::load(int slot) {
    const auto& [values, cell] = kept_in_record_.at(slots_[slot]);
    game_.wait_for_player();
    game_.tap(Button::a);  // the cursor starts on Continue
    game_.wait_for_player();
    for (int row = 0; row <= SaveStore::slot_count && state().cursor != slot; ++row) game_.tap(Button::down);
    game_.tap(Button::a);
    // A map's `enter` node may change things in the frame after.
    for (int frame = 0; frame < most_frames_to_load; ++frame) {
        if (!state().menu_open && values_that_saves_keep() == values && (!cell || cell == state().player.cell)) return;
        run_frame();
    }
    throw Failure(fmt::format("slot {} was saved at {} with\n  {}\nand has loaded as\n  {}", slot + 1,
                              cell ? tool::scenario::to_text(*cell) : "an actor's cell", values,
                              values_that_saves_keep()));
}

}  // namespace cw::test::soak
