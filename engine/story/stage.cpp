#include "engine/story/stage.hpp"

#include <algorithm>
#include <utility>

#include "engine/format/assets.hpp"
#include "engine/story/debug.hpp"

namespace cw::story {
namespace {

using Hold = Occupancy::Hold;
using Look = Actor::Look;

}  // namespace

void Stage::open(const format::Story& story, Cast& cast) {
    story_ = &story;
    cast_ = &cast;
    cast.create({.index = ActorIndex::player}, {}, Sprite(story.player_sheet, Anchor::feet), false);
}

void Stage::enter(const format::Destination& destination, const ConditionBits& conditions) {
    for (size_t index = 0; index < actor_count_; ++index) {
        release(static_cast<ActorIndex>(index));
        cast_->destroy(static_cast<ActorIndex>(index));
    }
    held.reset();
    followers.clear();

    const format::Level& level = story_->levels[index_of(destination.map)];
    map_ = destination.map;
    conditions_ = conditions;
    ground_ = Ground(level, conditions_);
    cell_size_ = {level.cell_width, level.cell_height};
    records_ = level.actors.data();
    actor_count_ = level.actors.size();

    const Body player = cast_->body(ActorIndex::player);
    player.actor.is_present = true;
    player.sprite = Sprite(story_->player_sheet, Anchor::feet);
    player.animator = {};
    put(player, destination.cell, direction_or(destination.facing, player.actor.facing));
    for (size_t index = 0; index < actor_count_; ++index) create_actor(static_cast<ActorIndex>(index), records_[index]);
}

void Stage::create_actor(ActorIndex index, const format::Actor& record) {
    Actor actor{.cell = record.cell, .from = record.cell, .index = index, .facing = record.facing};
    if (ground_.holds(record.when)) {
        actor.waits_to_appear =
            record.when != format::When::always && record.solid && blocker_at(record.cell) != ActorIndex::none;
        actor.is_present = !actor.waits_to_appear;
    }
    Sprite sprite;
    bool is_animated = false;
    if (record.sheet != SheetId::none) {
        const format::Cartridge& assets = cartridge();
        const auto& steps =
            assets.animations[index_of(assets.sheets[index_of(record.sheet)].stand[index_of(record.facing)])].steps;
        sprite = Sprite(record.sheet, Anchor::feet);
        sprite.set_frame(steps[0].frame);
        sprite.set_visible(actor.is_present);
        is_animated = steps.size() > 1;
    }
    cast_->create(actor, feet_at(record.cell), sprite, record.sight > 0);
    if (actor.is_present) occupancy_.claim(index, Hold::here, record.cell);
    publish(actor);

    if (!is_animated && !actor.waits_to_appear && record.movement == format::Movement::still) return;
    const Body body = cast_->body(index);
    show(body, Look::standing);
    // Staggered, so that a crowd does not all set off in one frame.
    body.step.rest = static_cast<uint16_t>(1 + index_of(index) * 13 % 32);
}

void Stage::set_conditions(const ConditionBits& conditions) {
    if (conditions == conditions_) return;
    const ConditionBits old_conditions = std::exchange(conditions_, conditions);
    const Ground before(level(), old_conditions);
    for (size_t index = 0; index < actor_count_; ++index) {
        const bool belongs = ground_.holds(records_[index].when);
        if (belongs == before.holds(records_[index].when)) continue;
        const Body body = cast_->body(static_cast<ActorIndex>(index));
        const bool must_wait = belongs && records_[index].solid && !body.actor.is_present &&
                               blocker_at(body.actor.cell) != ActorIndex::none;
        set_present(body, belongs && !must_wait);
        body.actor.waits_to_appear = must_wait;
    }
}

ActorIndex Stage::find_actor(NameId name) const {
    ActorIndex found = ActorIndex::none;
    for (size_t index = 0; index < actor_count_; ++index) {
        if (records_[index].name != name) continue;
        if (cast_->actor(static_cast<ActorIndex>(index)).is_present) return static_cast<ActorIndex>(index);
        found = std::min(found, static_cast<ActorIndex>(index));
    }
    return found;
}

ActorIndex Stage::blocker_at(Cell cell, ActorIndex ignored) const {
    return occupancy_.find(cell, [&](ActorIndex index) {
        return index != ignored && (index == ActorIndex::player || record(index).solid);
    });
}

ActorIndex Stage::talker_at(Cell cell) const {
    return occupancy_.find(
        cell, [&](ActorIndex index) { return index != ActorIndex::player && record(index).talk != NodeId::none; });
}

bool Stage::try_step(const Body& body, Direction way, format::Speed speed, ActorIndex ignored) {
    Actor& actor = body.actor;
    const std::optional<Cell> to = ground_.step_from(actor.cell, way);
    if (!to || blocker_at(*to, ignored) != ActorIndex::none) {
        turn(body, way);
        return false;
    }
    if (actor.is_present) {
        occupancy_.release(actor.index, Hold::here);
        occupancy_.claim(actor.index, Hold::left_behind, actor.cell);
        occupancy_.claim(actor.index, Hold::here, *to);
    }
    const int cells = steps_between(actor.cell, *to);
    const int side = way >= Direction::left ? cell_size_.width : cell_size_.height;
    body.step = {.remaining = cells * side * Fixed::one, .speed = speed, .way = way, .is_jump = cells > 1};
    actor.cell = *to;
    if (std::exchange(actor.facing, way) != way || actor.look != Look::walking) show(body, Look::walking);
    publish(actor);
    return true;
}

void Stage::finish_step(Actor& actor, Step& step) {
    occupancy_.release(actor.index, Hold::left_behind);
    actor.from = actor.cell;
    step.rest = 1;
    publish(actor);
}

void Stage::follow_arc(Position& position, Step& step) const {
    const int side = step.way >= Direction::left ? cell_size_.width : cell_size_.height;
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
    release(actor.index);
    if (actor.is_present) occupancy_.claim(actor.index, Hold::here, cell);
    actor.cell = actor.from = cell;
    actor.facing = facing;
    actor.errand = {};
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
    release(actor.index);
    if (is_present) occupancy_.claim(actor.index, Hold::here, actor.cell);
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

void Stage::release(ActorIndex index) {
    occupancy_.release(index, Hold::here);
    occupancy_.release(index, Hold::left_behind);
}

}  // namespace cw::story
