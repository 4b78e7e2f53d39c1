// Runs a node for a part of its effects, and at once: for a game that the tool starts in the middle.
#include "engine/story/debug.hpp"
#include "engine/story/director.hpp"

namespace cw::story {
namespace {

// In cycles. A node that goes round until the player answers otherwise must end too.
constexpr int32_t longest_opening = 2'000'000;

bool sets_the_stage(format::Command command, const script::Arguments& arguments) {
    using enum format::Command;
    switch (command) {
        case walk:
        case face:
        case place:
        case show:
        case hide:
        case animate: return static_cast<NameId>(arguments.integer(0)) != NameId::player;
        case follow:
        case unfollow:
        case sprite:
        case refresh:
        case music: return true;
        default: return false;
    }
}

bool changes_belongings(format::Command command) {
    using enum format::Command;
    return std::ranges::count(std::array{give, take, earn, pay, heal, join, leave}, command) > 0;
}

std::optional<size_t> first_enabled_option(const script::Machine& machine) {
    for (size_t index = 0; index < machine.option_count(); ++index) {
        if (machine.option(index).enabled) return index;
    }
    return std::nullopt;
}

// They were at the player's heels, however far from where Tiled has them.
void gather_followers(Stage& stage) {
    using enum Direction;
    const Actor* leader = &stage.player().actor;
    for (const ActorIndex follower : stage.followers) {
        const Body body = stage.cast().body(follower);
        for (const Direction way : {opposite(leader->facing), down, up, left, right}) {
            const Cell cell = leader->cell + way;
            if (!stage.ground().at(cell).admits(way) || stage.blocker_at(cell, follower) != ActorIndex::none) continue;
            stage.put(body, cell, opposite(way));
            leader = &body.actor;
            break;
        }
    }
}

}  // namespace

bool Director::skim(Skimming purpose, int32_t budget) {
    script::Machine& machine = crew_.backstage->machine;
    running_thread_ = &main_thread();
    for (;;) {
        switch (machine.run(script::ThreadId::main, budget)) {
            case script::Event::line: break;
            case script::Event::options:
                machine.choose(script::ThreadId::main,
                               purpose == Skimming::for_state ? first_enabled_option(machine) : std::nullopt);
                break;
            case script::Event::command: skim_command(purpose, machine.command(), budget); break;
            case script::Event::finished: return true;
            case script::Event::out_of_budget: return false;
        }
    }
}

void Director::skim_command(Skimming purpose, const script::Command& command, int32_t& budget) {
    const auto known = static_cast<format::Command>(index_of(command.id) & ~size_t{format::starts_only});
    if (command.id >= HostId::first_external) {
        if (!crew_.backstage->host->waits_after(command.id)) execute(main_thread(), command, budget);
    } else if (purpose == Skimming::for_stage ? sets_the_stage(known, command.arguments) : changes_belongings(known)) {
        execute(main_thread(), command, budget);
    } else if (purpose == Skimming::for_state && known == format::Command::warp) {
        set_stage(crew_.stage->story().destinations[command.arguments.integer(0)]);
        arrival_ = crew_.stage->player().actor.cell;
    }
}

void Director::end_skimming() {
    Stage& stage = *crew_.stage;
    main_thread() = {.owner = ActorIndex::none};
    flow_ = {};
    stage.held.reset();
    refresh_conditions();
    match_background_scripts(nullptr);
    gather_followers(stage);
    overlook_the_player();
    publish_variables(stage.story(), crew_.backstage->machine.stored_values());
    update_hold();
}

void Director::hand_over() {
    Saving& saving = crew_.backstage->saving;
    if (debug_block.handover.wanted == format::Handover::Wanted::new_game) {
        const format::Story& story = crew_.stage->story();
        saving.clear_game();
        crew_.audio->stop_music();
        set_stage(story.start);
        arrival_ = crew_.stage->player().actor.cell;
        if (story.new_game != NodeId::none) begin_script(story.new_game, ActorIndex::none);
        skim(Skimming::for_state, longest_opening);
    }
    saving.hand_over();
    debug_block.handover.wanted = format::Handover::Wanted::nothing;
}

}  // namespace cw::story
