// The numbers that the tool gives to the things in a cartridge.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace cw {

enum class SheetId : uint16_t { none = 0xFFFF };
enum class AnimationId : uint16_t { none = 0xFFFF };
enum class PictureId : uint16_t { none = 0xFFFF };
enum class MeshId : uint16_t { none = 0xFFFF };
enum class ItemId : uint16_t {};
// A word that scripts use for an actor, a place or an animation. What it means depends on the map or the sheet.
enum class NameId : uint16_t { player, self, first_of_the_game, none = 0xFFFF };
enum class MapId : uint16_t { none = 0xFFFF };
// Both number the files of audio/.
enum class MusicId : uint16_t { none = 0xFFFF };
enum class EffectId : uint16_t { none = 0xFFFF };
enum class NodeId : uint16_t { none = 0xFFFF };

template <class Id>
    requires std::is_enum_v<Id>
constexpr size_t index_of(Id id) {
    return static_cast<size_t>(id);
}

}  // namespace cw
