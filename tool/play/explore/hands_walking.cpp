// Getting to where a deed is done. Each gives false if a script has stopped the player on the way.
#include <fmt/format.h>

#include <algorithm>

#include "engine/platform/desktop/button_names.hpp"
#include "engine/story/ground_rules.hpp"
#include "tool/import/json_string.hpp"
#include "tool/play/explore/hands.hpp"
#include "tool/play/scenario/route.hpp"
#include "tool/play/scenario/rpg/party_copy.hpp"

namespace cw::tool::explore {
namespace {

constexpr std::array<std::string_view, 4> scenario_directions{"DOWN", "UP", "LEFT", "RIGHT"};

// Empty unless it names nothing else on the map but entrances.
std::string own_name(const scenario::Playthrough& game, const format::Zone& zone) {
    const format::Level& level = game.level();
    const auto shares_it = [&](const format::Zone& other) {
        return &other != &zone && other.name == zone.name && other.kind != format::Zone::Kind::entrance;
    };
    const bool is_own = std::ranges::none_of(level.zones, shares_it) &&
                        std::ranges::count(level.actors, zone.name, &format::Actor::name) == 0;
    return is_own ? std::string(game.names().name_of(zone.name)) : "";
}

}  // namespace

bool Hands::try_to_go(std::string_view op, const std::string& place) {
    const auto is_wild = [](const format::Zone& zone) { return zone.kind == format::Zone::Kind::encounters; };
    if (std::ranges::none_of(playthrough_.level().zones, is_wild))
        return attempt(fmt::format(R"({{"op": "{}", "to": {}}})", op, place));
    return std::ranges::any_of(std::array{attempt_ % 2, 1 - attempt_ % 2}, [&](int flees) {
        return attempt(
            fmt::format(R"({{"op": "{}", "to": {}, "fight": "{}"}})", op, place, flees != 0 ? "flee" : "careful"));
    });
}

bool Hands::go_to(Cell cell) {
    if (state().player.cell == cell || (is_watched() && go_unseen(cell)) ||
        try_to_go("walk", playthrough_.cell_text(cell)))
        return true;
    require(fmt::format(R"({{"op": "walk", "to": {}, "interrupted": true}})", playthrough_.cell_text(cell)));
    return false;
}

// A scenario's walk keeps off triggers, but not out of sight.
bool Hands::is_watched() const {
    const format::Level& level = playthrough_.level();
    for (size_t index = 0; index < level.actors.size(); ++index) {
        if (level.actors[index].sight > 0 && state().actors[index].present) return true;
    }
    return false;
}

// From corner to corner of a route that keeps out of the lookouts' sight.
bool Hands::go_unseen(Cell cell) {
    const format::Level& level = playthrough_.level();
    const story::Ground ground = playthrough_.ground();
    scenario::Obstacles obstacles;
    for (size_t index = 0; index < level.actors.size(); ++index) {
        const format::DebugActor& actor = state().actors[index];
        Cell taken = actor.cell;
        for (int distance = 0; actor.present && distance <= level.actors[index].sight; ++distance) {
            if (distance > 0 && story::blocks_the_view(ground.at(taken))) break;
            if (taken != cell) obstacles.taken.push_back(taken);
            taken = taken + actor.facing;
        }
    }
    const scenario::Goal goal{[&](Cell at, Direction /*way*/) { return at == cell; }, true, true};
    const auto route = scenario::shortest_route(ground, state().player.cell, goal, obstacles);
    for (size_t index = 0; route && index < route->size(); ++index) {
        const bool is_corner = index + 1 == route->size() || (*route)[index + 1].way != (*route)[index].way;
        if (is_corner && !try_to_go("walk", playthrough_.cell_text((*route)[index].to))) return false;
    }
    return route.has_value();
}

bool Hands::step_into(Pose pose) {
    const Cell behind = pose.cell + opposite(pose.facing);
    const bool is_ledge = playthrough_.ground().at(behind).is_ledge_going(pose.facing);
    return go_to(is_ledge ? behind + opposite(pose.facing) : behind) && state().player_free && go_to(pose.cell);
}

bool Hands::take_pose(Pose pose) {
    const std::optional<Cell> ahead = playthrough_.ground().step_from(pose.cell, pose.facing);
    const format::Level& level = playthrough_.level();
    bool is_blocked = !ahead;
    for (size_t index = 0; index < level.actors.size(); ++index) {
        const format::DebugActor& actor = state().actors[index];
        is_blocked = is_blocked || (actor.present && level.actors[index].solid && actor.cell == ahead);
    }
    if (state().player.cell == pose.cell && state().player.facing == pose.facing) return true;
    if (!(is_blocked ? go_to(pose.cell) : step_into(pose)) || !state().player_free) return false;
    if (state().player.facing != pose.facing) press(scenario_directions[index_of(pose.facing)]);
    return true;
}

bool Hands::talk(const Deed& deed) {
    const format::Level& level = playthrough_.level();
    const bool is_actor = deed.kind == Deed::Kind::talk;
    std::string name = is_actor ? std::string(names_.name_of(level.actors[deed.subject].name))
                                : own_name(playthrough_, level.zones[deed.subject]);
    if (is_actor && playthrough_.actor_named(name) != deed.subject) name.clear();
    const Cell now = state().actors[is_actor ? deed.subject : 0].cell;
    const bool has_moved =
        is_actor && (deed.facing == Facing::any || level.actors[deed.subject].script != NodeId::none ||
                     rules_.floor(deed.map).roams(static_cast<ActorIndex>(deed.subject)));
    if (!name.empty() && ((attempt_ == 0 && !is_watched()) || has_moved) && try_to_go("talk", json_string(name)))
        return true;

    Pose pose{deed.cell, direction_or(deed.facing, Direction::down)};
    for (const Direction way : all_directions) {
        if (has_moved && !playthrough_.ground().at(now + way).is_solid()) pose = {now + way, opposite(way)};
    }
    if (!take_pose(pose)) return false;
    require(R"({"op": "talk"})");
    return true;
}

bool Hands::step_on(const Deed& deed) {
    const format::Zone* zone = deed.kind != Deed::Kind::notice ? &playthrough_.level().zones[deed.subject] : nullptr;
    const std::string name = zone != nullptr ? own_name(playthrough_, *zone) : "";
    const bool is_exact = zone != nullptr && zone->width * zone->height == 1 && attempt_ == 0 && !is_watched();
    if (is_exact && !name.empty() && try_to_go("walk", json_string(name))) return true;
    const bool minds_the_way =
        attempt_ > 0 || state().player.cell == deed.cell || (zone != nullptr && zone->facing != Facing::any);
    return minds_the_way ? step_into({deed.cell, direction_or(deed.facing, Direction::down)}) : go_to(deed.cell);
}

bool Hands::set_off(const Deed& deed) {
    using enum Deed::Kind;
    switch (deed.kind) {
        case talk:
        case press: return this->talk(deed);
        case encounter: return pace(deed, 1, false);
        case use: require(fmt::format(R"({{"op": "use", "item": {}}})", item_name(deed.subject))); return true;
        case button: this->press(platform::desktop::button_names[deed.subject]); break;
        case wait: require(R"({"op": "advance", "frames": 60})"); break;
        default: return deed.follows_on() || step_on(deed);
    }
    require(R"({"op": "continue"})");
    return true;
}

// Between the encounter's cell and the farthest of its area in the same room.
bool Hands::pace(const Deed& encounter, int battles, bool fights_them) {
    constexpr int most_walks = 400;
    const Floor& floor = rules_.floor(encounter.map);
    const format::Zone& area = playthrough_.level().zones[encounter.subject];
    std::array ends{encounter.cell, encounter.cell};
    for (int y = -1; y <= area.height; ++y) {
        for (int x = -1; x <= area.width; ++x) {
            const Cell cell = area.corner + Cell::at(x, y);
            const auto rank = [&](Cell end) {
                return std::pair(end != ends[0] && area.covers(end), steps_between(end, ends[0]));
            };
            if (playthrough_.level().contains(cell) && &floor.room_at(cell) == &floor.room_at(ends[0]) &&
                rank(cell) > rank(ends[1])) {
                ends[1] = cell;
            }
        }
    }
    const int last = state().rpg.battles_begun + battles;
    for (int walks = 0; walks < most_walks && state().rpg.battles_begun < last; ++walks) {
        const std::string end = playthrough_.cell_text(ends[walks % 2]);
        if (fights_them && attempt(fmt::format(R"({{"op": "walk", "to": {}, "fight": "careful"}})", end))) continue;
        if (attempt(fmt::format(R"({{"op": "walk", "to": {}}})", end))) continue;
        require(fmt::format(R"({{"op": "walk", "to": {}, "interrupted": true}})", end));
        return true;
    }
    return false;
}

void Hands::train(const Deed& encounter) {
    constexpr int battles = 8;
    std::deque<Deed> none;
    pace(encounter, battles, true);
    see_it_through(none);
}

void Hands::dress() {
    for (size_t index = 0; index < game_.rpg().goods.size(); ++index) {
        scenario::PartyCopy party(playthrough_);
        const auto item = static_cast<ItemId>(index);
        const auto wants_it = [&](HeroId hero) {
            return party->spare(item) > 0 && party->suits(hero, item) &&
                   (*party)[hero].equipment[index_of(game_.rpg()[item].slot)] == format::no_item;
        };
        const HeroId* hero = std::ranges::find_if(party->members(), wants_it);
        if (hero == party->members().end()) continue;
        attempt(fmt::format(R"({{"op": "equip", "item": {}, "on": {}}})", item_name(index),
                            json_string(game_.project().rpg.heroes.names.name(*hero))));
    }
}

}  // namespace cw::tool::explore
