#include "tool/play/live/music.hpp"

#include <algorithm>
#include <bit>

#include "engine/format/debug_block.hpp"
#include "engine/format/playing_music.hpp"
#include "tool/bake/rom/runtime.hpp"

namespace cw::tool::live {
namespace {

using format::PlayingMusic;
using format::RomAddress;

uint32_t address_of_music(const Emulator& game) {
    return game.read<format::DebugBlock>(format::debug_block_address).handover.music;
}

// Empty if no track of that game starts there.
std::span<const uint8_t> track_at(RomAddress address, const scenario::StoryNames& names) {
    const size_t offset = index_of(address) - rom_address;
    for (const format::Sound& sound : names.cartridge->sounds) {
        const auto* first = reinterpret_cast<const uint8_t*>(sound.music.get());
        if (sound.music && static_cast<size_t>(first - names.rom.data()) == offset) return {first, sound.music_bytes};
    }
    return {};
}

void move_to(RomAddress track, bool is_score, PlayingMusic& playing) {
    const auto move = [distance = index_of(track) - index_of(playing.music)](auto&... addresses) {
        ((addresses = static_cast<RomAddress>(addresses == RomAddress::null ? 0 : index_of(addresses) + distance)),
         ...);
    };
    move(playing.music);
    if (is_score) {
        move(playing.score.score, playing.score.waves, playing.score.tick);
        for (format::PlayingScore::Voice& voice : playing.score.voices) move(voice.at, voice.end);
    } else {
        move(playing.recording.recording);
        for (format::PlayingRecording::Side& side : playing.recording.sides) move(side.headers, side.codes);
    }
}

}  // namespace

void carry_music(const Emulator& earlier, const scenario::StoryNames& earlier_names, Emulator& later,
                 const scenario::StoryNames& later_names) {
    auto playing = earlier.read<PlayingMusic>(address_of_music(earlier));
    if (earlier.panic() || playing.level_step < 0) return;
    uint32_t address = address_of_music(later);
    const auto begun = later.read<PlayingMusic>(address);
    const RomAddress wanted = begun.level_step < 0 ? begun.next_music : begun.music;
    const std::span<const uint8_t> track = track_at(wanted, later_names);
    if (track.empty() || !std::ranges::equal(track, track_at(playing.music, earlier_names))) return;

    move_to(wanted, static_cast<bool>(reinterpret_cast<const format::Music*>(track.data())->score), playing);
    for (const uint32_t word : std::bit_cast<std::array<uint32_t, sizeof playing / 4>>(playing)) {
        later.write(address, Width::word, word);
        address += 4;
    }
}

}  // namespace cw::tool::live
