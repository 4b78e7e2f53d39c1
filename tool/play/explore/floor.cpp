#include "tool/play/explore/floor.hpp"

#include <algorithm>

#include "engine/story/ground_rules.hpp"

namespace cw::tool::explore {
namespace {

using ZoneKind = format::Zone::Kind;

void for_each_cell(const format::Zone& zone, auto visit) {
    for (int y = 0; y < zone.height; ++y) {
        for (int x = 0; x < zone.width; ++x) visit(zone.corner + Cell::at(x, y));
    }
}

template <class T>
void add_in_order(std::vector<T>& all, T item) {
    const auto place = std::ranges::lower_bound(all, item);
    if (place == all.end() || *place != item) all.insert(place, item);
}

}  // namespace

Floor::Floor(const format::Level& level, const std::set<Stance>& moved)
    : level_(level), ground_(level, no_conditions_), flags_(size_t{level.width} * level.height) {
    for (uint8_t index = 0; const format::Actor& actor : level.actors)
        stances_.push_back({static_cast<ActorIndex>(index++), actor.cell.x, actor.cell.y, actor.facing});
    stances_.insert(stances_.end(), moved.begin(), moved.end());
    note_zones();
    for (const Stance& stance : stances_) {
        if (level.actors[index_of(stance.actor)].movement == format::Movement::still) flag(stance.cell(), special);
    }
    std::vector<std::vector<Cell>> areas(stances_.size());
    std::ranges::transform(stances_, areas.begin(), [&](const Stance& stance) { return area_of(stance); });
    for (size_t actor = 0; actor < level.actors.size(); ++actor) {
        roams_[actor] = areas[actor].size() > 1;
        bars_[actor] = roams_[actor] && level.actors[actor].solid &&
                       std::ranges::none_of(areas[actor], [&](Cell cell) { return is_out_of_the_way(cell); });
    }
    for (size_t stance = 0; stance < stances_.size(); ++stance) note_stance(stances_[stance], areas[stance]);
    fill_rooms();
    std::set<std::pair<uint32_t, uint32_t>> linked;
    for (size_t cell = 0; cell < flags_.size(); ++cell) add_ways(cell_of(cell), linked);
    for (size_t stance = 0; stance < stances_.size(); ++stance) add_roamer(stance, areas[stance]);
    add_encounters();
}

const Floor::Notes& Floor::notes_at(Cell cell) const {
    static const Notes none;
    const bool has_notes = level_.contains(cell) && (flags_[index(cell)] & (special | watched)) != 0;
    const auto found = has_notes ? notes_.find(index(cell)) : notes_.end();
    return found != notes_.end() ? found->second : none;
}

void Floor::flag(Cell cell, uint8_t bits) {
    if (level_.contains(cell)) flags_[index(cell)] |= bits;
}

void Floor::note_zones() {
    for (const format::Patch& patch : level_.patches) {
        if (patch.when == format::When::always) continue;
        flags_[patch.cell] |= special;
        add_in_order(notes_[patch.cell].conditions, patch.when);
    }
    for (const format::Zone& zone : level_.zones) {
        const bool acts = zone.kind == ZoneKind::step_trigger || zone.kind == ZoneKind::warp;
        if (acts || zone.kind == ZoneKind::press_trigger)
            for_each_cell(zone, [&](Cell cell) { flag(cell, acts ? special : answers); });
    }
}

// The cells that an actor gets to on its own.
std::vector<Cell> Floor::area_of(const Stance& stance) const {
    using enum format::Movement;
    const format::Actor& actor = level_.actors[index_of(stance.actor)];
    std::vector<Cell> area{stance.cell()};
    if (actor.movement == path) {
        const auto cells = level_.paths.span().subspan(actor.path_start, actor.path_length);
        std::ranges::copy_if(cells, std::back_inserter(area), [&](Cell cell) { return !ground_.at(cell).is_solid(); });
    }
    if (actor.movement == still || actor.movement == path) return area;
    std::set<size_t> found{index(stance.cell())};
    for (size_t next = 0; next < area.size(); ++next) {  // NOLINT(modernize-loop-convert): it grows
        for (const Direction way : all_directions) {
            const bool is_sideways = way >= Direction::left;
            if (actor.movement != wander && is_sideways != (actor.movement == patrol_x)) continue;
            const Cell to = area[next] + way;
            if (story::may_roam(ground_, actor, area[next], way) && !is_special(to) && found.insert(index(to)).second)
                area.push_back(to);
        }
    }
    return area;
}

// Whether all who could pass the cell, or get at its neighbours, can also do so by the cells round it.
bool Floor::is_out_of_the_way(Cell cell) const {
    constexpr std::array<Cell, 8> ring{{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};
    int sides = 0;
    int links = 0;
    for (size_t side = 0; side < ring.size(); side += 2) {
        if (!is_free(cell + ring[side]) && !is_special(cell + ring[side])) continue;
        ++sides;
        const auto is_open = [&](size_t at) { return !ground_.at(cell + ring[at % ring.size()]).is_solid(); };
        links += is_open(side) && is_free(cell + ring[side + 1]) && is_open(side + 2) ? 1 : 0;
    }
    return is_free(cell) && sides - links <= 1;
}

void Floor::note_sight(ActorIndex lookout, Pose pose) {
    Cell cell = pose.cell;
    for (int distance = 0; distance < level_.actors[index_of(lookout)].sight; ++distance) {
        cell = cell + pose.facing;
        if (!level_.contains(cell)) return;
        // A script may put the player on a solid cell.
        const bool stays_solid = ground_.at(cell).is_solid() && !depends_on_conditions(cell);
        flag(cell, stays_solid ? watched : special);
        add_in_order(notes_[index(cell)].lookouts, lookout);
        if (stays_solid && story::blocks_the_view(ground_.at(cell))) return;
    }
}

void Floor::note_stance(const Stance& stance, const std::vector<Cell>& area) {
    const format::Actor& actor = level_.actors[index_of(stance.actor)];
    if (!roams(stance.actor) || may_bar_the_way(stance.actor)) {
        flag(stance.cell(), actor.talk != NodeId::none ? special | answers : special);
        add_in_order(notes_[index(stance.cell())].actors, stance.actor);
    }
    if (!roams(stance.actor)) return note_sight(stance.actor, {stance.cell(), stance.facing});
    const std::span<const Cell> cells = actor.sight > 0 ? area : std::span<const Cell>();
    for (const Cell cell : cells) {
        for (const Direction way : all_directions) {
            const bool is_sideways = way >= Direction::left;
            const bool looks_so = actor.movement == format::Movement::patrol_x   ? is_sideways
                                  : actor.movement == format::Movement::patrol_y ? !is_sideways
                                                                                 : true;
            if (looks_so) note_sight(stance.actor, {cell, way});
        }
    }
}

// A solid cell gets a room too, since a script can put the player anywhere.
void Floor::fill_rooms() {
    room_of_.assign(flags_.size(), no_room);
    for (size_t first = 0; first < flags_.size(); ++first) {
        if (room_of_[first] != no_room) continue;
        const auto room = static_cast<uint32_t>(rooms_.size());
        rooms_.push_back({cell_of(first)});
        room_of_[first] = room;
        for (std::vector<Cell> open{cell_of(first)}; !open.empty() && is_free(cell_of(first));) {
            const Cell cell = open.back();
            open.pop_back();
            for (const Direction way : all_directions) {
                const Cell to = cell + way;
                if (!is_free(to) || room_of_[index(to)] != no_room || !ground_.at(to).admits(way) ||
                    !ground_.at(cell).admits(opposite(way))) {
                    continue;
                }
                room_of_[index(to)] = room;
                open.push_back(to);
            }
        }
    }
}

bool Floor::may_answer(Pose pose) const {
    const auto answers_at = [&](Cell cell) { return level_.contains(cell) && (flags_[index(cell)] & answers) != 0; };
    Cell faced = pose.cell + pose.facing;
    while (!answers_at(faced) && (ground_.at(faced).is_counter() || depends_on_conditions(faced)))
        faced = faced + pose.facing;
    return answers_at(faced) || answers_at(pose.cell);
}

void Floor::add_ways(Cell cell, std::set<std::pair<uint32_t, uint32_t>>& linked) {
    const uint32_t own = room_of_[index(cell)];
    Room& room = rooms_[own];
    for (const Direction way : all_directions) {
        const Cell ahead = cell + way;
        const auto is_edge = [&](const format::Zone& zone) {
            return zone.kind == ZoneKind::edge && zone.covers(ahead);
        };
        const std::optional<Cell> to = ground_.step_from(cell, way);
        if (is_special(ahead) || (ground_.at(ahead).is_ledge_going(way) && is_special(ahead + way)) ||
            (!level_.contains(ahead) && std::ranges::any_of(level_.zones, is_edge))) {
            room.steps.push_back({cell, way});
            continue;
        }
        const Pose after{to.value_or(cell), way};
        const uint32_t other = room_of_[index(after.cell)];
        if (other == own && may_answer(after)) room.presses.push_back(after);
        if (other != own && (linked.emplace(own, other).second || may_answer(after))) room.steps.push_back({cell, way});
    }
}

void Floor::add_roamer(size_t stance, const std::vector<Cell>& area) {
    const ActorIndex actor = stances_[stance].actor;
    if (!roams(actor) || level_.actors[index_of(actor)].talk == NodeId::none) return;
    std::set<uint32_t> served;
    for (const Cell cell : area) {
        for (const Direction way : all_directions) {
            const Cell from = ground_.faced_from(cell, way);
            if (level_.contains(from) && served.insert(room_of_[index(from)]).second)
                rooms_[room_of_[index(from)]].roamers.push_back({{from, opposite(way)}, stance});
        }
    }
}

void Floor::add_encounters() {
    const auto areas_at = [&](Cell cell) {
        std::vector<format::ZoneId> areas;
        std::ranges::copy_if(level_.zones_near(cell), std::back_inserter(areas), [&](format::ZoneId id) {
            return level_[id].kind == ZoneKind::encounters && level_[id].covers(cell);
        });
        return areas;
    };
    if (std::ranges::count(level_.zones, ZoneKind::encounters, &format::Zone::kind) == 0) return;
    std::set<std::pair<uint32_t, std::vector<format::ZoneId>>> served;
    for (size_t place = 0; place < flags_.size(); ++place) {
        const Cell cell = cell_of(place);
        const std::vector<format::ZoneId> areas = areas_at(cell);
        if (areas.empty()) continue;
        // A cell that is a room of its own adds nothing to a plain one beside it.
        const auto leads_to_plain = [&](Direction way) { return is_free(cell + way) && areas_at(cell + way) == areas; };
        const bool counts = is_special(cell) ? std::ranges::none_of(all_directions, leads_to_plain) : is_free(cell);
        if (counts && served.emplace(room_of_[place], areas).second) rooms_[room_of_[place]].encounters.push_back(cell);
    }
}

}  // namespace cw::tool::explore
