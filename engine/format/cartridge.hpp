// The root of the data that the tool adds to a program.
#pragma once

#include <cstdint>

#include "engine/format/audio.hpp"
#include "engine/format/ref.hpp"
#include "engine/format/sprites.hpp"

namespace cw::format {

struct Mesh;
struct Program;
struct Saving;
struct Story;
struct TextStyle;
struct TileMap;
struct Walls;

struct Cartridge {
    static constexpr uint32_t expected_signature = 0x5457'4343;  // "CCWT"

    uint32_t signature;
    Array<Sheet> sheets;           // by SheetId
    Array<Animation> animations;   // by AnimationId
    Array<Ref<TileMap>> maps;      // by MapId
    Array<Walls> walls;            // by MapId
    Array<Ref<TileMap>> pictures;  // by PictureId
    Array<Sound> sounds;           // by MusicId and EffectId
    Array<Ref<Mesh>> meshes;       // by MeshId
    Ref<TextStyle> text;
    // Only in a story game.
    Ref<Program> program;
    Ref<Story> story;
    Ref<Saving> saving;  // and not in one from PocketJS
};

}  // namespace cw::format
