// A game's own C++ keeps values in a story's save, and bytes in the store, as docs/saves.md shows.
#include "assets.hpp"
#include "engine/cartwright.hpp"
#include "tests/rom/check.hpp"

namespace {

namespace story = cw::story;
using World = cw::World<story::Components>;
World game;

struct Tally final : story::SavedPart {
    void reset() override { values = {0, 3}; }
    int32_t get(uint32_t index) const override { return values[index]; }
    void set(uint32_t index, int32_t value) override { values[index] = value; }
    std::array<int32_t, 2> values{};
} tally;

void run_frames(int count) {
    while (count-- > 0) cw::run_frame<story::Systems<World>>(game);
}

void finish(story::Saving& saving) {
    cw::SaveProgress progress = cw::SaveProgress::working;
    while (progress == cw::SaveProgress::working) progress = saving.update();
    CHECK(progress == cw::SaveProgress::done);
}

void check_values_in_a_story() {
    story::Saving& saving = game.singleton<story::Backstage>().saving;
    saving.add(cw::format::SavedPartId::game, tally);
    story::start(game);
    run_frames(40);
    CHECK_EQ(tally.values[1], 3);

    tally.values = {-70'000, 1};
    CHECK(story::try_start(game, assets::nodes::keep));
    run_frames(40);
    tally.values = {5, 5};
    saving.start_reading(0);
    finish(saving);
    saving.start_applying();
    finish(saving);
    CHECK_EQ(tally.values[0], -70'000);
    CHECK_EQ(tally.values[1], 1);
}

void check_bytes_in_the_store() {
    const std::array scores{900, 80, 7};
    cw::SaveStore writer;
    writer.open();
    writer.finish();
    CHECK(writer.state(2) == cw::SlotState::empty);
    writer.start_writing(2, cw::bytes_of(scores));
    CHECK(writer.finish());

    std::array<int, 3> read{};
    cw::SaveStore reader;
    reader.open();
    reader.finish();
    CHECK(reader.state(2) == cw::SlotState::saved && reader.size(2) == sizeof scores);
    reader.start_reading(2, cw::bytes_of(read));
    CHECK(reader.finish() && read == scores);
}

}  // namespace

int main() {
    check_values_in_a_story();
    check_bytes_in_the_store();
}
