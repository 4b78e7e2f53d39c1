#include "engine/story/director.hpp"

#include <memory>
#include <utility>

#include "engine/format/assets.hpp"
#include "engine/story/debug.hpp"

namespace cw::story {
namespace {

using Wait = Thread::Wait;

// In cycles. Background scripts get what the main one leaves, and always a little.
constexpr int32_t least_background_budget = 3'000;

// The dialogue box moves to the top for a player whose feet are below this row.
constexpr int lowest_row_above_the_box = 104;

CellRect cells_of_the_player(const Crew& crew) {
    const Body& player = crew.stage->player();
    if (!player.actor.is_present || crew.scenery->shows_picture()) return {};
    const Size size{crew.stage->cell_size().width, player.sprite.height()};
    const Point corner{player.position.x.floor() - size.width / 2, player.position.y.floor() - size.height};
    return CellRect::under(corner - crew.camera->top_left, size);
}

template <class T>
std::span<T> take_from(std::span<std::byte>& memory, size_t count) {
    const size_t bytes = (count * sizeof(T) + alignof(void*) - 1) / alignof(void*) * alignof(void*);
    if (bytes > memory.size())
        panic(no_caller, "EWRAM is {} bytes too small for the game's scripts", bytes - memory.size());
    const std::span<T> taken(reinterpret_cast<T*>(memory.data()), count);
    memory = memory.subspan(bytes);
    return taken;
}

}  // namespace

void Director::start_game(const Crew& crew, Host& host, Panel& panel) {
    crew_ = crew;
    running_thread_ = &main_thread();
    main_thread().owner = ActorIndex::none;
    const format::Story& story = crew.stage->story();
    const format::Program& program = *cartridge().program;
    Backstage& backstage = *crew.backstage;
    std::span<std::byte> memory = platform::free_ewram();
    const auto area = take_from<uint32_t>(memory, program.area.size);
    backstage.host = &host;
    backstage.machine.load(program, area, host);
    backstage.conversation.open(story, panel, take_from<MenuOption>(memory, program.most_options));
    const auto counts = take_from<uint16_t>(memory, story.items.size());
    backstage.inventory.open(story.items.span(), counts);

    debug_block.signature = format::DebugBlock::expected_signature;
    debug_block.script_memory = debug_address(area.data());
    debug_block.item_counts = debug_address(counts.data());
    publish_variables(story, backstage.machine.stored_values());

    backstage.screens.attach(*this, crew_, panel);
    const auto rows = take_from<MenuOption>(memory, story.rpg->most_rows);
    backstage.adventure.attach(*story.rpg, backstage.inventory, backstage.screens, rows,
                               take_from<RowList::Tag>(memory, rows.size()));
    switch_on();
    debug_block.booted = true;
}

void Director::start_script(NodeId node, ActorIndex owner, Caller caller) {
    if (script_is_running() || warp_) panic(caller, "a script or a warp is under way: ask is_holding_player() first");
    begin_script(node, owner);
}

void Director::begin_script(NodeId node, ActorIndex owner) {
    crew_.backstage->machine.start(script::ThreadId::main, node);
    main_thread() = {.wait = Wait::nothing, .owner = owner};
    if (owner != ActorIndex::none) crew_.stage->held[index_of(owner)] = true;
    update_hold();
}

void Director::carry_out(Flow::Next next) {
    using enum Flow::Next::Kind;
    switch (next.kind) {
        case nothing: return;
        case enter_node: return begin_script(crew_.stage->level().enter, ActorIndex::none);
        case trigger: return begin_script(next.zone->node, ActorIndex::none);
        case warp: return this->warp(next.zone->destination_from(crew_.stage->player().actor.cell));
        case encounters: return crew_.backstage->adventure.step_in(next.zone->encounters);
    }
}

void Director::notice_changes() {
    publish_variables(crew_.stage->story(), crew_.backstage->machine.stored_values());
    if (!script_is_running() && !crew_.backstage->host->is_serving()) refresh_conditions();
}

void Director::set_player_locked(bool is_locked) {
    is_locked_ = is_locked;
    update_hold();
}

void Director::update_hold() {
    is_holding_player_ =
        is_locked_ || shows_screen_ || pause_is_pending_ || script_is_running() || !crew_.scenery->is_settled();
    debug_block.script_active = script_is_running();
}

void Director::advance() {
    if (debug_block.handover.wanted != format::Handover::Wanted::nothing) return hand_over();
    int32_t budget = script_budget;
    if (is_holding_player_) {
        if (warp_ && crew_.scenery->is_dark()) return take_warp(budget);  // which is work enough for a tick
        crew_.scenery->update();
        if (pause_is_pending_) pause_after_step();
    }
    script::Machine& machine = crew_.backstage->machine;
    if (reading_ != Reading::nothing) {
        go_on_reading(budget);
        update_hold();
    } else {
        if (is_holding_player_) {
            // The press that ends a script must not also talk to whoever started it.
            const bool may_take_a_press = main_thread().wait == Wait::button || main_thread().wait == Wait::external;
            if (!shows_screen_ || is_aside()) run(main_thread(), budget);
            update_hold();
            is_holding_player_ = is_holding_player_ || may_take_a_press;
        }
        if (background_threads_ > 0 && !shows_screen_ && !machine.is_mid_statement() && reading_ == Reading::nothing)
            run_background(std::max(budget, least_background_budget));
    }

    // A script that is busy calculating would spend much of its budget on this.
    const bool is_calculating = budget <= 0 && ticks_ % 16 != 0;
    if (!is_calculating && machine.take_changed()) publish_variables(crew_.stage->story(), machine.stored_values());
}

// Those that the budget does not reach still count their waits, and go first in the next tick.
void Director::run_background(int32_t budget) {
    const Stage& stage = *crew_.stage;
    for (int turn = 0, index = next_background_; turn < background_threads_; ++turn) {
        index = index >= background_threads_ ? 1 : index + 1;
        if (budget > 0) next_background_ = static_cast<uint8_t>(index);
        Thread& thread = crew_.backstage->threads[index];
        if (!stage.held[index_of(thread.owner)] && !stage.is_follower(thread.owner)) run(thread, budget);
    }
}

void Director::run(Thread& thread, int32_t& budget) {
    if (!is_ready(thread)) return;
    script::Machine& machine = crew_.backstage->machine;
    const bool is_main = &thread == &main_thread();
    const auto suspension = is_main ? script::Suspension::anywhere : script::Suspension::between_statements;
    const auto is_frame_full = [&] { return budget < -script_budget || crew_.scenery->was_loading(); };
    running_thread_ = &thread;
    thread.wait = Wait::nothing;
    while (thread.wait == Wait::nothing && budget > 0) {
        switch (machine.run(id_of(thread), budget, suspension)) {
            case script::Event::line:
                question_is_pending_ = machine.line().asks;
                if (!question_is_pending_) thread.wait = is_frame_full() ? Wait::saying : say();
                break;
            case script::Event::options: thread.wait = is_frame_full() ? Wait::asking : ask(thread); break;
            case script::Event::command: execute(thread, machine.command(), budget); break;
            case script::Event::finished:
                thread.wait = Wait::start;
                if (is_main) return is_aside() ? end_aside() : end_script(budget);
                if (!script_is_running()) refresh_conditions(budget);
                return;
            case script::Event::out_of_budget: return;
        }
    }
}

Wait Director::say() const {
    const int feet = crew_.stage->player().position.y.floor() - crew_.camera->top_left.y;
    const bool is_covered = feet > lowest_row_above_the_box && crew_.rig->is_on_the_player();
    crew_.backstage->conversation.say(crew_.backstage->machine.line(), is_covered && !crew_.scenery->shows_picture());
    return Wait::line;
}

Wait Director::ask(const Thread& thread) {
    script::Machine& machine = crew_.backstage->machine;
    Conversation& conversation = crew_.backstage->conversation;
    if (!conversation.gather_options(machine)) return Wait::asking;
    if (std::exchange(question_is_pending_, false)) say();
    if (conversation.ask(cells_of_the_player(crew_))) return Wait::choice;
    machine.choose(id_of(thread), std::nullopt);
    return conversation.box().is_waiting() ? Wait::line : Wait::nothing;
}

void Director::end_script(int32_t& budget) {
    crew_.backstage->conversation.close();
    crew_.stage->held.reset();
    refresh_conditions(budget);
    if (reading_ == Reading::nothing) return act_after_script();
    main_thread().wait = Wait::ending;
}

void Director::act_after_script() {
    main_thread().wait = Wait::start;
    save_if_asked();
    const Flow::Next next = flow_.after_script(crew_.stage->ground(), crew_.stage->player().actor.cell);
    if (next.kind != Flow::Next::Kind::enter_node) restore_the_player();
    carry_out(next);
    if (!script_is_running()) crew_.scenery->end_script();
}

// Whatever a script has done, the player can see and walk after it.
void Director::restore_the_player() const {
    constexpr int frames_to_pan_back = 30;
    Stage& stage = *crew_.stage;
    const Body& player = stage.player();
    crew_.steering->recall(player.actor);
    stage.set_present(player, true);
    if (crew_.scenery->shows_picture()) crew_.scenery->show_map(stage);
    if (!crew_.rig->is_on_the_player()) crew_.rig->pan(ActorIndex::player, {}, frames_to_pan_back, *crew_.camera);
}

// An actor's script starts when its condition comes to hold, and stops when that ends.
void Director::match_background_scripts(const Ground* before) {
    background_threads_ = 0;
    if (!crew_.stage->level().has_background_scripts) return;
    for (uint8_t index = 0; const format::Actor& actor : crew_.stage->level().actors) {
        const auto owner = static_cast<ActorIndex>(index++);
        if (actor.script == NodeId::none) continue;
        Thread& thread = crew_.backstage->threads[++background_threads_];
        const bool belongs = crew_.stage->ground().holds(actor.when);
        if (before != nullptr && before->holds(actor.when) == belongs) continue;
        thread = {.wait = belongs ? Wait::nothing : Wait::start, .owner = owner};
        if (belongs) crew_.backstage->machine.start(id_of(thread), actor.script);
    }
}

}  // namespace cw::story
