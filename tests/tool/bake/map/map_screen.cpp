#include "tests/tool/bake/map/map_screen.hpp"

#include <gtest/gtest.h>

#include <cstddef>

#include "tests/rom/specimens.hpp"
#include "tests/rom/specimens/map_viewer.hpp"
#include "tool/bake/map/tile_map_embedder.hpp"
#include "tool/support/inputs.hpp"

namespace cw::test {

MapScreen::MapScreen(std::span<const tool::BakedTileMap> maps) {
    tool::RecordWriter writer;
    const auto* start = reinterpret_cast<const std::byte*>(&writer.add<uint32_t>());
    tool::TileMapEmbedder embedder(writer);
    for (const tool::BakedTileMap& map : maps) {
        offsets_.push_back(
            static_cast<uint32_t>(reinterpret_cast<const std::byte*>(embedder.embed(map.record)) - start));
    }
    tool::Inputs inputs;
    const tool::SourceFile* viewer = inputs.read_bytes(specimen("map_viewer"));
    if (viewer == nullptr) throw std::runtime_error(inputs.diagnostics().report());
    std::vector<uint8_t> rom(viewer->bytes().begin(), viewer->bytes().end());
    const auto* cartridge = reinterpret_cast<const uint8_t*>(start);
    rom.insert(rom.end(), cartridge, cartridge + writer.size());
    emulator_.emplace(rom);
    EXPECT_TRUE(emulator_->finish_booting());
    show(0);
}

void MapScreen::write(size_t offset, uint32_t value) {
    emulator_->write(static_cast<uint32_t>(MapViewerControls::address + offset), tool::Width::word, value);
}

void MapScreen::show(size_t map) {
    write(offsetof(MapViewerControls, show), offsets_[map]);
    was_ready_ = false;
    animated_frames_ = 0;
}

void MapScreen::hide() { write(offsetof(MapViewerControls, show), MapViewerControls::no_map); }

void MapScreen::set_condition(size_t index, bool holds) {
    ASSERT_LT(changes_, MapViewerControls{}.conditions.size());
    write(offsetof(MapViewerControls, conditions) + 4 * changes_, static_cast<uint32_t>(index * 2 + holds));
    write(offsetof(MapViewerControls, changes), ++changes_);
}

void MapScreen::scroll_to(Point camera) {
    write(offsetof(MapViewerControls, camera.x), camera.x);
    write(offsetof(MapViewerControls, camera.y), camera.y);
}

int MapScreen::run_frame() {
    const int cycles = emulator_->run_frame();
    changes_ = 0;
    if (was_ready_ && ready()) ++animated_frames_;
    was_ready_ = ready();
    return cycles;
}

int MapScreen::run_until_ready() {
    int frames = 0;
    do {
        run_frame();
    } while (++frames < 60 && !ready());
    return frames;
}

bool MapScreen::ready() const {
    return emulator_->read<uint32_t>(MapViewerControls::address + offsetof(MapViewerControls, ready)) != 0;
}

int MapScreen::milliseconds() const { return (animated_frames_ * 16'743 + 999) / 1000; }

}  // namespace cw::test
