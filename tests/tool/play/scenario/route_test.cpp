#include "tool/play/scenario/route.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <random>

namespace cw::tool::scenario {
namespace {

using format::Terrain;
using format::Zone;

// # is a wall, v a ledge going down, W a warp, T a trigger, a an actor, S the start and G the goal.
class Field {
public:
    explicit Field(const std::vector<std::string>& rows) {
        level_.width = static_cast<uint16_t>(rows[0].size());
        level_.height = static_cast<uint16_t>(rows.size());
        size_t zone_count = 0;
        for (int index = 0; index < level_.width * level_.height; ++index) {
            const Cell cell = Cell::at(index % level_.width, index / level_.width);
            const char sign = rows[cell.y][cell.x];
            if (sign == 'S') start = cell;
            if (sign == 'G') end = cell;
            if (sign == 'a') obstacles.taken.push_back(cell);
            if (sign == '#') terrain_.at(index).bits = Terrain::solid;
            if (sign == 'v')
                terrain_.at(index).bits = Terrain::ledge | (Terrain::solid & ~Terrain::closed_going(Direction::down));
            if (sign != 'W' && sign != 'T') continue;
            terrain_.at(index).bits = Terrain::marked;
            zones_.at(zone_count++) = {.corner = cell,
                                       .width = 1,
                                       .height = 1,
                                       .when = format::When::always,
                                       .kind = sign == 'W' ? Zone::Kind::warp : Zone::Kind::step_trigger,
                                       .facing = Facing::any};
        }
        std::ranges::sort(std::span(zones_).first(zone_count), {}, &Zone::kind);
        level_.terrain.point_at(terrain_.data());
        level_.zones.point_at(std::span(zones_).first(zone_count));
        for (size_t id = 0; id < zone_count; ++id) ids_.at(id) = static_cast<format::ZoneId>(id);
        square_.point_at(std::span(ids_).first(zone_count));
        level_.zone_index.by_square.point_at({&square_, 1});
    }

    // As the first letter of each direction.
    std::string route(const Goal& goal) const {
        const auto moves = shortest_route({level_, conditions_}, start, goal, obstacles);
        if (!moves) return "none";
        std::string letters;
        for (const Move move : *moves) letters += direction_names[index_of(move.way)].front();
        return letters;
    }

    std::string route() const {
        return route({[this](Cell cell, Direction) { return cell == end; }});
    }
    std::string route_to_face(Cell faced) const {
        return route({[faced](Cell cell, Direction way) { return cell + way == faced; }});
    }

    Cell start;
    Cell end;
    Obstacles obstacles;

private:
    format::Level level_{};
    std::array<Terrain, 64> terrain_{};
    std::array<Zone, 64> zones_{};
    std::array<format::ZoneId, 64> ids_{};
    format::Array<format::ZoneId> square_;
    story::ConditionBits conditions_{};
};

TEST(Route, GoesRoundWallsWarpsTriggersAndActors) {
    for (const std::string in_the_way : {"#", "W", "T", "a"}) {
        EXPECT_EQ(Field({"S" + in_the_way + "G", "..."}).route(), "drru");
        EXPECT_EQ(Field({"S" + in_the_way + "G"}).route(), "none");
    }
}

TEST(Route, MayPassTriggersAndActorsButNeverWarps) {
    for (const auto& [row, expected] : {std::pair{"STaG", "rrr"}, {"STWG", "none"}}) {
        Field field({row});
        field.obstacles.passes_actors = field.obstacles.passes_triggers = true;
        EXPECT_EQ(field.route(), expected);
    }
}

TEST(Route, JumpsDownALedgeAndWalksRoundOnTheWayBack) {
    EXPECT_EQ(Field({"S.", "v.", "G."}).route(), "d");
    EXPECT_EQ(Field({"G.", "v.", "S."}).route(), "ruul");
}

TEST(Route, TurnsOnTheSpotOnlyAgainstWhatBlocks) {
    EXPECT_EQ(Field({"S.", ".a"}).route_to_face({1, 1}), "dr");
    EXPECT_EQ(Field({"#.", "S."}).route_to_face({1, 0}), "none");
    EXPECT_EQ(Field({"#.", "S.", "#."}).route_to_face({1, 0}), "rdu");
}

TEST(Route, StepsOffATriggerToSetItOffAgain) {
    const Field field({"S."});
    EXPECT_EQ(field.route({.accepts = [](Cell cell, Direction) { return cell == Cell{}; }, .needs_step = true}), "rl");
}

TEST(Route, IsAsShortAsRelaxingEveryCellSays) {
    std::mt19937 random(1);
    for (int round = 0; round < 200; ++round) {
        std::vector<std::string> rows(8);
        for (std::string& row : rows) {
            while (row.size() < 8) row += "..........#WTa"[random() % 14];
        }
        rows[0][0] = 'S';
        rows[7][7] = 'G';
        constexpr int far = 99;
        std::vector distance(10, std::vector(10, far));  // with a border
        distance[1][1] = 0;
        for (int visit = 0; visit < 64 * 64; ++visit) {
            const int x = 1 + visit % 8;
            const int y = 1 + visit / 8 % 8;
            if (rows[y - 1][x - 1] != '.' && rows[y - 1][x - 1] != 'G') continue;
            distance[y][x] =
                std::min({far - 1, distance[y - 1][x], distance[y + 1][x], distance[y][x - 1], distance[y][x + 1]}) + 1;
        }
        const std::string route = Field(rows).route();
        EXPECT_EQ(route == "none" ? far : route.size(), distance[8][8]) << testing::PrintToString(rows);
    }
}

}  // namespace
}  // namespace cw::tool::scenario
