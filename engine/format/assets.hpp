#pragma once

#include "engine/core/panic.hpp"
#include "engine/format/cartridge.hpp"
#include "engine/platform/platform.hpp"

namespace cw {

// The game's baked assets.
inline const format::Cartridge& cartridge() {
    return *reinterpret_cast<const format::Cartridge*>(platform::cartridge_data());
}

namespace detail {

template <class Record, class Id>
const Record& asset(const format::Array<Record>& all, Id id, const char* kind, Caller caller) {
    if (cartridge().signature != format::Cartridge::expected_signature) [[unlikely]] {
        panic(caller, "this program has no assets: add them with `cartwright build --runtime`");
    }
    if (index_of(id) >= all.size()) [[unlikely]] {
        panic(caller, "there is no {} {}: the game has {}", kind, id, all.size());
    }
    return all[index_of(id)];
}

}  // namespace detail

inline const format::Sheet& asset(SheetId id, Caller caller = {}) {
    return detail::asset(cartridge().sheets, id, "sprite", caller);
}

inline const format::Animation& asset(AnimationId id, Caller caller = {}) {
    return detail::asset(cartridge().animations, id, "animation", caller);
}

inline const format::TileMap& asset(MapId id, Caller caller = {}) {
    return *detail::asset(cartridge().maps, id, "map", caller);
}

inline const format::TileMap& asset(PictureId id, Caller caller = {}) {
    return *detail::asset(cartridge().pictures, id, "picture", caller);
}

inline const format::Mesh& asset(MeshId id, Caller caller = {}) {
    return *detail::asset(cartridge().meshes, id, "mesh", caller);
}

inline const format::Music& asset(MusicId id, Caller caller = {}) {
    const format::Sound& sound = detail::asset(cartridge().sounds, id, "sound", caller);
    if (!sound.music) panic(caller, "sound {} is an effect, not music", id);
    return *sound.music;
}

inline const format::Effect& asset(EffectId id, Caller caller = {}) {
    const format::Sound& sound = detail::asset(cartridge().sounds, id, "sound", caller);
    if (!sound.effect) panic(caller, "sound {} is music, not an effect", id);
    return *sound.effect;
}

}  // namespace cw
