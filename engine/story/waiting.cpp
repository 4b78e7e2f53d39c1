// When a script that waits may go on.
#include "engine/story/debug.hpp"
#include "engine/story/director.hpp"

namespace cw::story {
namespace {

// What an actor is doing that one script has to wait for.
class Doings {
public:
    Doings(const Crew& crew, ActorIndex actor, bool is_main) : crew_(crew), actor_(actor), is_main_(is_main) {}

    // A background script's walk rests while the main script has the actor, so that one cannot wait for it.
    bool walks() const {
        const Sender sender = crew_.stage->cast().actor(actor_).sent_by;
        if (sender != Sender::background_script) return sender == Sender::main_script;
        return counts(crew_.stage->held) && counts(crew_.backstage->renewals.walks);
    }
    bool animates() const {
        return crew_.stage->cast().actor(actor_).look == Actor::Look::animating &&
               counts(crew_.backstage->renewals.animations);
    }
    bool emotes() const { return crew_.stage->cast().has_emote(actor_) && counts(crew_.backstage->renewals.emotes); }
    bool any() const { return walks() || animates() || emotes(); }

private:
    bool counts(const ActorSet& not_for_main) const { return !is_main_ || !not_for_main[index_of(actor_)]; }

    const Crew& crew_;
    ActorIndex actor_;
    bool is_main_;
};

}  // namespace

bool Director::is_ready(Thread& thread) {
    using Wait = Thread::Wait;
    Backstage& backstage = *crew_.backstage;
    const auto subject = [&] { return Doings(crew_, thread.subject, &thread == &main_thread()); };
    switch (thread.wait) {
        case Wait::start:
        case Wait::ending: return false;
        case Wait::screen:  // no script runs while one is open
        case Wait::nothing: return true;
        case Wait::frames: return --thread.amount <= 0;
        case Wait::saying: thread.wait = say(); return false;
        case Wait::asking: thread.wait = ask(thread); return thread.wait == Wait::nothing;
        case Wait::line: return !backstage.conversation.box().is_waiting();
        case Wait::choice:
            if (backstage.conversation.box().is_waiting()) return false;
            backstage.conversation.answer(backstage.machine, id_of(thread));
            return true;
        case Wait::name: return !backstage.conversation.is_asking_name();
        case Wait::button:
            if ((crew_.buttons->pressed_bits() & thread.amount) == 0) return false;
            if (&thread == &main_thread()) debug_block.awaits_button = false;
            return true;
        case Wait::external:
            if (!backstage.host->is_done(static_cast<HostId>(thread.amount))) return false;
            if (&thread == &main_thread()) debug_block.awaits_button = false;
            return true;
        case Wait::warp: return crew_.scenery->is_settled();
        case Wait::errand: return !subject().walks();
        case Wait::animation: return !subject().animates();
        case Wait::emote: return !subject().emotes();
        case Wait::pan: return !crew_.rig->is_panning();
        case Wait::fade: return !crew_.scenery->is_fading();
        case Wait::shake: return !crew_.rig->is_shaking();
        case Wait::actor: return !subject().any();
        case Wait::all: return has_settled(thread);
    }
    return true;
}

bool Director::has_settled(Thread& thread) {
    const bool is_main = &thread == &main_thread();
    for (size_t index = 0; thread.directed.any(); ++index) {
        if (thread.directed[index] && Doings(crew_, static_cast<ActorIndex>(index), is_main).any()) return false;
        thread.directed[index] = false;
    }
    return !is_main || !(crew_.rig->is_panning() || crew_.scenery->is_fading() || crew_.rig->is_shaking());
}

}  // namespace cw::story
