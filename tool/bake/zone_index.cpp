#include "tool/bake/zone_index.hpp"

#include <algorithm>
#include <vector>

#include "engine/format/saved_state.hpp"

namespace cw::tool {
namespace {

using format::ZoneId;

// The columns and rows of squares that a zone reaches into, from the first to the last.
std::pair<Cell, Cell> squares_of(const format::Zone& zone, const format::Level& level) {
    return {level.square_of(zone.corner), level.square_of(zone.corner + Cell::at(zone.width - 1, zone.height - 1))};
}

// The squares are as small as they can be while the index stays in proportion to the zones.
void choose_squares(format::Level& level) {
    constexpr size_t zones_that_need_no_squares = 12;
    constexpr size_t squares_a_zone = 4;
    constexpr size_t entries_a_zone = 32;
    const size_t zones = level.zones.size();
    for (level.zone_index.shift = 3;; ++level.zone_index.shift) {
        const Cell last = level.square_of(Cell::at(level.width, level.height));
        level.zone_index.columns = static_cast<uint16_t>(last.x + 1);
        const auto squares = static_cast<size_t>((last.x + 1) * (last.y + 1));
        if (squares == 1) return;
        if (zones <= zones_that_need_no_squares || squares > zones * squares_a_zone) continue;
        size_t entries = 0;
        for (const format::Zone& zone : level.zones) {
            const auto [from, to] = squares_of(zone, level);
            entries += static_cast<size_t>((to.x - from.x + 1) * (to.y - from.y + 1));
        }
        if (entries <= zones * entries_a_zone) return;
    }
}

}  // namespace

void index_zones(format::Level& level, std::span<const std::string> names, RecordWriter& writer) {
    if (level.width == 0 || level.height == 0) return;  // the map could not be read
    choose_squares(level);
    format::ZoneIndex& index = level.zone_index;
    const int rows = level.square_of(Cell::at(0, level.height)).y + 1;
    std::vector<std::vector<ZoneId>> squares(size_t{index.columns} * rows);
    std::vector<ZoneId> by_name;
    std::vector<ZoneId> entrances;
    for (uint16_t next = 0; const format::Zone& zone : level.zones) {
        const ZoneId id{next++};
        const auto [from, to] = squares_of(zone, level);
        for (int y = from.y; y <= to.y; ++y) {
            for (int x = from.x; x <= to.x; ++x) squares[y * index.columns + x].push_back(id);
        }
        by_name.push_back(id);
        if (zone.kind == format::Zone::Kind::entrance) entrances.push_back(id);
    }
    std::ranges::stable_sort(by_name, {}, [&](ZoneId id) { return level[id].name; });
    std::ranges::stable_sort(entrances, {}, [&](ZoneId id) {
        return format::save_key(level[id].name == NameId::none ? ""
                                                               : std::string_view(names[index_of(level[id].name)]));
    });

    for (size_t square = 0; auto& list : writer.fill(index.by_square, squares.size()))
        list.point_at(writer.add_copy(squares[square++]));
    index.by_name.point_at(writer.add_copy(by_name));
    index.entrances_by_key.point_at(writer.add_copy(entrances));
}

}  // namespace cw::tool
