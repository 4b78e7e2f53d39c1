// When a script that waits may go on.
#include "engine/story/debug.hpp"
#include "engine/story/director.hpp"

namespace cw::story {
namespace {

// A background script's walk rests while the main script has the actor, so that one cannot wait for it.
bool keeps_waiting(const Actor& walker, const Stage& stage, bool is_main) {
    if (walker.sent_by != Sender::background_script) return walker.sent_by == Sender::main_script;
    return !is_main || !stage.held[index_of(walker.index)];
}

}  // namespace

bool Director::is_ready(Thread& thread) {
    using Wait = Thread::Wait;
    Backstage& backstage = *crew_.backstage;
    Cast& cast = crew_.stage->cast();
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
        case Wait::errand: return !keeps_waiting(cast.actor(thread.subject), *crew_.stage, &thread == &main_thread());
        case Wait::animation: return cast.actor(thread.subject).look != Actor::Look::animating;
        case Wait::emote: return !cast.has_emote(thread.subject);
        case Wait::pan: return !crew_.rig->is_panning();
        case Wait::fade: return !crew_.scenery->is_fading();
        case Wait::shake: return !crew_.rig->is_shaking();
        case Wait::actor:
        case Wait::all: return has_settled(thread);
    }
    return true;
}

bool Director::has_settled(Thread& thread) {
    Cast& cast = crew_.stage->cast();
    const bool is_main = &thread == &main_thread();
    const Renewals& renewals = crew_.backstage->renewals;
    const auto is_at_ease = [&](ActorIndex index) {
        const Actor& actor = cast.actor(index);
        const auto counts = [&](const ActorSet& renewed) { return !is_main || !renewed[index_of(index)]; };
        return !(keeps_waiting(actor, *crew_.stage, is_main) && counts(renewals.walks)) &&
               !(actor.look == Actor::Look::animating && counts(renewals.animations)) &&
               !(cast.has_emote(index) && counts(renewals.emotes));
    };
    if (thread.wait == Thread::Wait::actor) return is_at_ease(thread.subject);
    for (size_t index = 0; thread.directed.any(); ++index) {
        if (thread.directed[index] && !is_at_ease(static_cast<ActorIndex>(index))) return false;
        thread.directed[index] = false;
    }
    return !is_main || !(crew_.rig->is_panning() || crew_.scenery->is_fading() || crew_.rig->is_shaking());
}

}  // namespace cw::story
