// The Director's part in battles.
#include <utility>

#include "engine/format/assets.hpp"
#include "engine/story/director.hpp"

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
    last_trigger_ = nullptr;
    if (node != NodeId::none) return begin_script(node, ActorIndex::none);
    main_thread().wait = Thread::Wait::start;
    enter_is_pending_ = false;
    // A <<save>> waits until the player has been put back.
    const bool saves = std::exchange(save_is_pending_, false);
    end_script();
    save_is_pending_ = saves;
    warp({arrival_, crew_.stage->map(), Facing::any});
}

}  // namespace cw::story
