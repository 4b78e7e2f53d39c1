#include "engine/story/stage.hpp"

#include <algorithm>
#include <utility>

#include "engine/format/assets.hpp"
#include "engine/story/cutscene_rules.hpp"

namespace cw::story {
namespace {

using Look = Actor::Look;

}  // namespace

void Stage::open(const format::Story& story, Cast& cast, Occupancy& occupancy) {
    story_ = &story;
    cast_ = &cast;
    occupancy_ = &occupancy;
    player_.emplace(cast.body(ActorIndex::player));
}

void Stage::enter(const format::Destination& destination, const ConditionBits& conditions) {
    held.reset();
    followers.clear();

    const format::Level& level = story_->levels[index_of(destination.map)];
    map_ = destination.map;
    conditions_ = conditions;
    ground_ = Ground(level, conditions_);
    cell_size_ = {level.cell_width, level.cell_height};
    records_ = level.actors.data();
    actor_count_ = level.actors.size();

    has_lookouts = level.has_lookouts;

    const Body& player = *player_;
    player.actor.is_present = true;
    player.sprite = Sprite(story_->player_sheet, Anchor::feet);
    player.animator = {};
    const format::Destination arrival = ground_.arrival_for(destination);
    put(player, arrival.cell, direction_or(arrival.facing, player.actor.facing));
    cast_->replace_actors(*this);
}

void Stage::set_up_actors() {
    const auto spawns = std::span(level().spawns.get(), actor_count_);
    for (const Spawn& spawn : spawns) {
        if (!ground_.holds(record(spawn.actor.index).when)) follow_condition(cast_->body(spawn.actor.index));
    }
    for (const Spawn& spawn : spawns) {
        const ActorIndex index = spawn.actor.index;
        if (!spawn.actor.needs_setting_up) continue;
        if (record(index).sight > 0) cast_->make_lookout(index);
        const Body body = cast_->body(index);
        if (record(index).when != format::When::always) follow_condition(body);
        show(body, Look::standing);
        // Staggered, so that a crowd does not all set off in one frame.
        body.step.rest = static_cast<uint16_t>(1 + index_of(index) * 13 % 32);
    }
}

void Stage::set_conditions(const ConditionBits& conditions) {
    if (conditions == conditions_) return;
    const ConditionBits old_conditions = std::exchange(conditions_, conditions);
    const Ground before(level(), old_conditions);
    // Those who go make room for those who come.
    constexpr unsigned starts_a_tick = 4;  // so that a crowd does not all set off in the frame in which it appears
    for (const bool belongs : {false, true}) {
        unsigned changed = 0;
        for (size_t index = 0; index < actor_count_; ++index) {
            const format::When when = records_[index].when;
            if (ground_.holds(when) != belongs || before.holds(when) == belongs) continue;
            const Body body = cast_->body(static_cast<ActorIndex>(index));
            follow_condition(body);
            body.step.rest = static_cast<uint16_t>(1 + changed++ / starts_a_tick);
        }
    }
}

void Stage::follow_condition(const Body& body) {
    const ActorIndex index = body.actor.index;
    const bool belongs = ground_.holds(record(index).when);
    const bool must_wait = belongs && record(index).solid && blocker_at(body.actor.cell, index) != ActorIndex::none;
    set_present(body, belongs && !must_wait);
    body.actor.waits_to_appear = must_wait;
}

ActorIndex Stage::find_actor(NameId name, ActorIndex self) const {
    return actor_with_name(level(), name, self, [&](ActorIndex actor) { return cast_->actor(actor).is_present; });
}

ActorIndex Stage::blocker_at(Cell cell, ActorIndex ignored) const {
    const Actor& player = player_->actor;
    if ((player.cell == cell || player.from == cell) && player.is_present && ignored != ActorIndex::player)
        return ActorIndex::player;
    return occupancy_->find(cell, [&](ActorIndex index) { return index != ignored && record(index).solid; });
}

ActorIndex Stage::talker_at(Cell cell) const {
    return occupancy_->find(cell, [&](ActorIndex index) { return record(index).talk != NodeId::none; });
}

bool Stage::try_step(const Body& body, Direction way, format::Speed speed, ActorIndex ignored) {
    Actor& actor = body.actor;
    const std::optional<Cell> to = ground_.step_from(actor.cell, way);
    if (!to || blocker_at(*to, ignored) != ActorIndex::none) {
        turn(body, way);
        return false;
    }
    claim(actor, *to);
    const int cells = steps_between(actor.cell, *to);
    begin_step(body, *to,
               {.remaining = cells * side_along(way) * Fixed::one, .speed = speed, .way = way, .is_jump = cells > 1});
    return true;
}

bool Stage::try_changing_places(format::Speed speed) {
    const Direction way = player_->actor.facing;
    const Cell ahead = player_->actor.cell + way;
    const ActorIndex blocker = blocker_at(ahead);
    if (!is_follower(blocker) || !ground_.at(ahead).admits(way)) return false;
    const Body follower = cast_->body(blocker);
    if (follower.actor.is_stepping() || !try_step(follower, opposite(way), speed, ActorIndex::player)) return false;
    follower.actor.sent_by = Sender::nobody;
    return try_step(*player_, way, speed, blocker);
}

void Stage::start_walking(const Body& body, Direction way) {
    body.actor.facing = way;
    show(body, Look::walking);
    publish(body.actor);
}

void Stage::follow_arc(Position& position, Step& step) const {
    const int side = side_along(step.way);
    const int to_go = step.remaining / Fixed::one;
    const int lift = to_go * (2 * side - to_go) / (2 * side);  // half a cell at the top
    position.y += step.lift - std::min(lift, 255);
    step.lift = static_cast<uint8_t>(std::min(lift, 255));
}

void Stage::stand(const Body& body) {
    if (body.actor.look == Look::walking) show(body, Look::standing);
}

void Stage::turn(const Body& body, Direction way) {
    Actor& actor = body.actor;
    if (actor.facing == way && actor.look == Look::standing) return;
    actor.facing = way;
    if (!actor.is_stepping()) show(body, Look::standing);
    publish(actor);
}

void Stage::put(const Body& body, Cell cell, Direction facing) {
    Actor& actor = body.actor;
    release(actor, actor.cell);
    release(actor, actor.from);
    claim(actor, cell);
    actor.cell = actor.from = cell;
    actor.facing = facing;
    actor.sent_by = Sender::nobody;
    body.position = feet_at(cell);
    body.step = {.rest = 1};
    show(body, Look::standing);
    publish(actor);
}

void Stage::set_present(const Body& body, bool is_present) {
    Actor& actor = body.actor;
    actor.waits_to_appear = false;
    body.step.rest = 1;
    if (actor.is_present == is_present) return;
    actor.is_present = is_present;
    body.sprite.set_visible(is_present);
    if (!is_present) followers.erase_if([&](ActorIndex follower) { return follower == actor.index; });
    if (actor.is_stepping() || actor.has_errand()) return put(body, actor.cell, actor.facing);
    release(actor, actor.cell);
    claim(actor, actor.cell);
    publish(actor);
}

void Stage::set_sheet(const Body& body, SheetId sheet) {
    body.sprite.set_sheet(sheet);
    body.sprite.set_visible(body.actor.is_present);
    body.animator = {};
    show(body, body.actor.is_stepping() ? Look::walking : Look::standing);
}

void Stage::show(const Body& body, Look look) const {
    if (std::exchange(body.actor.look, look) >= Look::animating) body.animator = {};
    if (body.sprite.sheet() == SheetId::none) return;
    const format::Sheet& sheet = cartridge().sheets[index_of(body.sprite.sheet())];
    const bool freezes = !story_->stand_when_still && body.actor.index == ActorIndex::player;
    const auto& gait = look == Look::walking || freezes ? sheet.walk : sheet.stand;
    body.animator.switch_to(gait[index_of(body.actor.facing)], body.sprite);
    if (freezes) body.animator.set_paused(look == Look::standing);
}

void Stage::claim(const Actor& actor, Cell cell) {
    if (actor.is_present && actor.index != ActorIndex::player) occupancy_->claim(actor.index, cell);
}

void Stage::release(const Actor& actor, Cell cell) { occupancy_->release(actor.index, cell); }

}  // namespace cw::story
