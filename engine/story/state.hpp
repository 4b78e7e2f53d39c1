// The story's state for a game's C++, by the names in assets.hpp. It is there once story::start has run.
//
// As with a script's changes, a `when` is read again at once, or when the script that is running ends.
#pragma once

#include <string_view>

#include "engine/format/declarations.hpp"
#include "engine/story/director.hpp"
#include "engine/story/externals.hpp"

namespace cw::story {

// A string stays good until the variable changes.
template <class T, class World>
T get(World& world, script::Variable<T> variable) {
    script::Machine& machine = world.template singleton<Backstage>().machine;
    if constexpr (std::is_same_v<T, std::string_view>) {
        return machine.string(script::StringVariable{variable.slot, variable.room});
    } else if constexpr (std::is_same_v<T, bool>) {
        return machine.stored_values()[variable.slot] != 0;
    } else {
        return T::from_word(machine.stored_values()[variable.slot]);
    }
}

// A number variable also takes an int.
template <class T, class World, externals::Into<T> Value>
void set(World& world, script::Variable<T> variable, Value value, Caller caller = {}) {
    script::Machine& machine = world.template singleton<Backstage>().machine;
    const script::Result result(value);
    if constexpr (std::is_same_v<T, std::string_view>) {
        if (get(world, variable) == result.text) return;
        machine.assign({variable.slot, variable.room}, result.text, caller);
    } else if (std::exchange(machine.stored_values()[variable.slot], result.word) == result.word) {
        return;
    }
    world.template singleton<Director>().notice_changes();
}

template <class World>
int count(World& world, ItemId item) {
    return world.template singleton<Backstage>().inventory.count(item);
}

// A negative amount takes. The count stays between 0 and the item's `max`.
template <class World>
void give(World& world, ItemId item, int amount = 1) {
    world.template singleton<Backstage>().inventory.add(item, amount);
    world.template singleton<Director>().notice_changes();
}

// Runs a node from the next frame on. It gives false, and does nothing, while another script or a warp is under way.
template <class World>
[[nodiscard]] bool try_start(World& world, NodeId node) {
    auto& director = world.template singleton<Director>();
    if (!director.can_start_script()) return false;
    director.start_script(node);
    return true;
}

}  // namespace cw::story
