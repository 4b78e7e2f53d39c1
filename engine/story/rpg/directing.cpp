// The Director's part in battles.
#include <utility>

#include "engine/format/assets.hpp"
#include "engine/story/director.hpp"
#include "engine/story/footing.hpp"

namespace cw::story {

// The tool adds one for a game that hooks nodes into battles.
script::ThreadId Director::aside_thread() {
    return static_cast<script::ThreadId>(cartridge().program->thread_count - 1);
}

void Director::start_aside(NodeId node) {
    crew_.backstage->interrupted = main_thread();
    crew_.backstage->machine.start(aside_thread(), node);
    main_thread() = {.wait = Thread::Wait::nothing, .owner = ActorIndex::none};
}

void Director::end_aside() {
    crew_.backstage->conversation.close();
    main_thread() = *crew_.backstage->interrupted;
    crew_.backstage->interrupted.reset();
}

void Director::suffer_defeat(NodeId node) {
    flow_.suffer_defeat(node != NodeId::none);
    if (node != NodeId::none) return begin_script(node, ActorIndex::none);
    main_thread().wait = Thread::Wait::start;
    // A <<save>> waits until the player has been put back.
    const bool saves = std::exchange(save_is_pending_, false);
    int32_t budget = no_limit;
    end_script(budget);
    save_is_pending_ = saves;
    Stage& stage = *crew_.stage;
    const format::Destination back = find_footing(stage.story(), stage.ground(), {arrival_, stage.map(), Facing::any});
    crew_.scenery->fade_out();
    enter(back, back.map == stage.map() ? ConditionBits(stage.conditions()) : conditions_of(back.map));
    overlook_the_player();
}

// No lookout notices the player before it has lost sight of them.
void Director::overlook_the_player() const {
    const Stage& stage = *crew_.stage;
    for (size_t index = 0; index < stage.actor_count(); ++index)
        stage.cast().actor(static_cast<ActorIndex>(index)).sees_player = true;
}

}  // namespace cw::story
