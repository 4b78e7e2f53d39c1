// What each of the engine's script commands does.
#include <algorithm>
#include <bit>

#include "engine/format/assets.hpp"
#include "engine/story/debug.hpp"
#include "engine/story/director.hpp"

namespace cw::story {
namespace {

using format::Command;
using format::Spot;

// Rough costs in cycles, so that a loop of commands ends a frame's work like any other.
constexpr int32_t command_cost = 2'000;

int32_t further_cost(Command command, const Crew& crew) {
    switch (command) {
        case Command::warp: return 1'000 * static_cast<int32_t>(crew.stage->actor_count());
        case Command::heal: return 2'000 * static_cast<int32_t>(crew.backstage->adventure.party().members().size());
        case Command::language: return 20'000;  // it is written to SRAM
        case Command::join:
        case Command::leave: return 4'000;
        default: return 0;
    }
}

std::string_view text_of(const Stage& stage, NameId name) { return stage.story().names[index_of(name)].view(); }

void play_animation(const Stage& stage, const Body& body, NameId name, const script::Machine& machine,
                    script::ThreadId thread) {
    if (body.sprite.sheet() != SheetId::none) {
        const format::Sheet& sheet = asset(body.sprite.sheet());
        for (size_t offset = 0; offset < sheet.animation_count; ++offset) {
            const auto id = static_cast<AnimationId>(index_of(sheet.first_animation) + offset);
            if (asset(id).name != name) continue;
            body.animator = Animator(id, Animator::Repeat::once);
            body.actor.look = Actor::Look::animating;
            body.step.rest = 1;
            return;
        }
    }
    panic(no_caller, "the node {} plays \"{}\", which the actor's sprite does not have", machine.node_title(thread),
          text_of(stage, name));
}

// What an actor of the main script's is doing plays to its end, whatever a background script asks.
bool would_cut_short(Command command, const Stage& stage, const Actor& actor) {
    switch (command) {
        case Command::walk: return actor.sent_by == Sender::main_script;
        case Command::animate: return actor.look == Actor::Look::animating;
        case Command::emote: return stage.cast().has_emote(actor.index);
        default: return false;
    }
}

}  // namespace

script::Result Director::call(format::Function function, const script::Arguments& arguments) const {
    switch (function) {
        case format::Function::count:
            return crew_.backstage->inventory.count(static_cast<ItemId>(arguments.integer(0)));
        case format::Function::is_here: return is_here(static_cast<NameId>(arguments.integer(0)));
        default: return crew_.backstage->adventure.call(function, arguments);
    }
}

void Director::execute(Thread& thread, const script::Command& command, int32_t& budget) {
    const size_t id = index_of(command.id);
    const bool is_external = command.id >= HostId::first_external;
    const auto known = static_cast<Command>(id & ~size_t{format::starts_only});
    const Thread::Wait wait =
        is_external ? perform_external(thread, command) : execute(thread, known, command.arguments);
    budget -= command_cost + (is_external ? 0 : further_cost(known, crew_));
    if (!is_external && known == Command::refresh) refresh_conditions(budget);
    if (wait == Thread::Wait::nothing || (!is_external && (id & format::starts_only) != 0)) return;
    thread.wait = wait;
    if (&thread == &main_thread()) crew_.backstage->conversation.close();
}

Thread::Wait Director::perform_external(Thread& thread, const script::Command& command) {
    if (!crew_.backstage->host->perform(command.id, command.arguments)) return Thread::Wait::nothing;
    thread.amount = static_cast<int32_t>(command.id);
    if (&thread == &main_thread()) {
        // The game's C++ may be waiting for the player, so a scenario must not wait for it in turn.
        debug_block.awaits_button = true;
        debug_block.awaited_buttons = bit_of(Button::a);
    }
    return Thread::Wait::external;
}

Thread::Wait Director::execute(Thread& thread, Command command, const script::Arguments& arguments) {
    using Wait = Thread::Wait;
    Stage& stage = *crew_.stage;
    switch (command) {
        case Command::wait:
            thread.amount = arguments.integer(0);
            return thread.amount > 0 ? Wait::frames : Wait::nothing;
        case Command::wait_all:
            if (&thread == &main_thread()) crew_.backstage->renewals = {};
            return Wait::all;
        case Command::wait_button:
            thread.amount = arguments.integer(0);
            if (&thread == &main_thread()) {
                debug_block.awaits_button = true;
                debug_block.awaited_buttons = static_cast<uint16_t>(thread.amount);
            }
            return Wait::button;
        case Command::warp:
            warp(destination_of(stage.story(), arguments.integer(0), static_cast<Facing>(arguments.integer(1))));
            return crew_.scenery->is_settled() ? Wait::nothing : Wait::warp;
        case Command::pan: {
            const Target target = locate(thread, Spot(arguments.integer(0)));
            crew_.rig->pan(target.actor, target.cell, arguments.integer(1), *crew_.camera);
            return Wait::pan;
        }
        case Command::fade:
            crew_.scenery->fade_for_script(static_cast<format::FadeWay>(arguments.integer(0)), arguments.integer(1));
            return Wait::fade;
        case Command::shake: crew_.rig->shake(arguments.integer(0)); return Wait::shake;
        case Command::picture:
            crew_.scenery->show_picture(static_cast<PictureId>(arguments.integer(0)));
            return Wait::nothing;
        case Command::hide_picture:
            if (crew_.scenery->shows_picture()) crew_.scenery->show_map(stage);
            return Wait::nothing;
        case Command::ask_name:
            crew_.backstage->conversation.ask_name(crew_.backstage->machine, arguments.variable(0),
                                                   arguments.integer(1));
            return Wait::name;
        case Command::give:
        case Command::take:
        case Command::shop:
        case Command::battle:
        case Command::end_battle:
        case Command::earn:
        case Command::pay:
        case Command::heal:
        case Command::join:
        case Command::leave:
            return crew_.backstage->adventure.execute(command, arguments) ? Wait::screen : Wait::nothing;
        case Command::lock_player: set_player_locked(arguments.boolean(0)); return Wait::nothing;
        case Command::music:
            if (const auto music = static_cast<MusicId>(arguments.integer(0)); arguments.integer(1) < 0) {
                crew_.audio->play_music(music);
            } else {
                crew_.audio->play_music(music, arguments.integer(1));
            }
            return Wait::nothing;
        case Command::sfx: crew_.audio->play(static_cast<EffectId>(arguments.integer(0))); return Wait::nothing;
        case Command::refresh: return Wait::nothing;  // it needs the budget, which the caller has
        case Command::language:
            crew_.backstage->saving.set_language(static_cast<LanguageId>(arguments.integer(0)));
            crew_.backstage->saving.store_options();
            return Wait::nothing;
        case Command::save: save_is_pending_ = true; return Wait::nothing;
        case Command::ending:
            crew_.backstage->menus.ending.open(crew_.backstage->screens);
            save_if_asked();
            return Wait::screen;
        default: return direct_actor(thread, command, arguments);
    }
}

Thread::Wait Director::direct_actor(Thread& thread, Command command, const script::Arguments& arguments) {
    using Wait = Thread::Wait;
    Stage& stage = *crew_.stage;
    const bool is_main = &thread == &main_thread();
    const auto name = static_cast<NameId>(arguments.integer(0));
    if (command == Command::unfollow && !is_here(name)) return Wait::nothing;  // a change of map has seen to it
    const ActorIndex index = actor_named(thread, name);
    const Body body = stage.cast().body(index);
    thread.subject = index;
    thread.directed[index_of(index)] = true;
    if (is_main && command != Command::wait_for) stage.held[index_of(index)] = true;
    if (!is_main && stage.held[index_of(index)] && would_cut_short(command, stage, body.actor)) return Wait::actor;
    if (index == ActorIndex::player && (command == Command::walk || command == Command::place)) {
        is_own_step_ = false;
        flow_.move_player();
    }
    Renewals& renewals = crew_.backstage->renewals;
    switch (command) {
        case Command::wait_for:
            if (is_main) renewals = {};
            return Wait::actor;
        case Command::walk: {
            renewals.walks[index_of(index)] = !is_main;
            const Goal goal = goal_for(stage.ground(), locate(thread, Spot(arguments.integer(1))),
                                       [&](ActorIndex actor) { return stage.cast().actor(actor).is_present; });
            crew_.steering->send(body, goal, is_main ? Sender::main_script : Sender::background_script);
            return Wait::errand;
        }
        case Command::face: {
            const Spot spot(arguments.integer(1));
            stage.turn(body, spot.is_direction() ? spot.direction()
                                                 : direction_towards(body.actor.cell, locate(thread, spot).cell));
            break;
        }
        case Command::place: {
            const Pose pose = placed_at(locate(thread, Spot(arguments.integer(1))),
                                        static_cast<Facing>(arguments.integer(2)), body.actor.facing);
            crew_.steering->recall(body.actor);
            stage.put(body, pose.cell, pose.facing);
            break;
        }
        case Command::show:
        case Command::hide: stage.set_present(body, command == Command::show); break;
        case Command::follow:
        case Command::unfollow:
            stage.followers.erase_if([&](ActorIndex follower) { return follower == index; });
            if (command == Command::follow && index != ActorIndex::player) stage.followers.push_back(index);
            crew_.steering->recall(body.actor);
            body.step.rest = 1;
            break;
        case Command::sprite: stage.set_sheet(body, static_cast<SheetId>(arguments.integer(1))); break;
        case Command::animate:
            renewals.animations[index_of(index)] = !is_main;
            play_animation(stage, body, static_cast<NameId>(arguments.integer(1)), crew_.backstage->machine,
                           id_of(thread));
            return Wait::animation;
        case Command::emote: {
            renewals.emotes[index_of(index)] = !is_main;
            const auto [sheet, frame] = std::bit_cast<format::EmotePicture>(arguments.integer(1));
            Emote emote{Sprite(sheet, Anchor::feet, SpriteLayer::above), arguments.integer(2)};
            emote.sprite.set_frame(frame);
            stage.cast().set_emote(index, emote);
            stage.has_emotes = true;
            return Wait::emote;
        }
        default: panic({}, "the cartridge has a command, number {}, that this runtime lacks", command);
    }
    return Wait::nothing;
}

ActorIndex Director::find_actor(NameId name) const { return crew_.stage->find_actor(name, running_thread_->owner); }

bool Director::is_here(NameId name) const {
    const ActorIndex index = find_actor(name);
    return index != ActorIndex::none && crew_.stage->cast().actor(index).is_present;
}

void Director::miss(const Thread& thread, NameId name) const {
    panic(no_caller, "the node {} names \"{}\", who is not on the map \"{}\"",
          crew_.backstage->machine.node_title(id_of(thread)), text_of(*crew_.stage, name),
          crew_.stage->level().name.view());
}

ActorIndex Director::actor_named(const Thread& thread, NameId name) const {
    const ActorIndex index = crew_.stage->find_actor(name, thread.owner);
    if (index == ActorIndex::none) miss(thread, name);
    return index;
}

Target Director::locate(const Thread& thread, Spot spot) const {
    const Stage& stage = *crew_.stage;
    const std::optional<Target> target = target_of(
        stage.ground(), spot, [&](NameId name) { return stage.find_actor(name, thread.owner); },
        [&](ActorIndex actor) { return stage.cast().actor(actor).cell; });
    if (target) return *target;
    if (!spot.is_cell()) miss(thread, spot.name());
    panic(no_caller, "the node {} names cell {},{}, which is off the map \"{}\"",
          crew_.backstage->machine.node_title(id_of(thread)), spot.cell().x, spot.cell().y, stage.level().name.view());
}

}  // namespace cw::story
