// Random operations on a world and on a plain array, which must agree: also inside loops, and in loops within loops.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <utility>

#include "engine/core/random.hpp"
#include "engine/ecs/world.hpp"
#include "tests/rom/check.hpp"

namespace cw::model {

struct Common {
    int value;
};
struct Rare {
    uint8_t value;
};
struct Mark {};

template <int Entities>
class Trial {
public:
    explicit Trial(uint32_t seed) : random_(seed) {}

    void run(int steps) {
        for (int step = 0; step < steps; ++step) {
            // Spells of growth and of decline reach both a packed world and a nearly empty one.
            if (step % (2 * Entities) == 0) growing_ = !growing_;
            if (random_.below(12) == 0) {
                loop(0);
                compare_spans();
            } else {
                change();
            }
        }
    }

private:
    static constexpr int rare_room = 9;

    struct Record {
        Entity entity;  // null while the place is free
        int born = 0;
        std::optional<int> common;
        std::optional<uint8_t> rare;
        bool marked = false;

        [[nodiscard]] bool matches() const { return common && !marked; }
    };

    [[nodiscard]] int count(auto wanted) const { return static_cast<int>(std::ranges::count_if(records_, wanted)); }

    void create(int value) {
        const auto place = std::ranges::find(records_, Entity{}, &Record::entity);
        if (place != records_.end()) *place = {world_.create(Common{value}), ++births_, value};
    }

    [[gnu::noinline]] void change() {
        const int value = random_.below(200);
        if (growing_ && random_.below(4) != 0) return create(value);
        Record& record = records_[random_.below(Entities)];
        if (!record.entity) return;
        switch (random_.below(8)) {
            case 0: world_.set(record.entity, Common{record.common.emplace(value)}); break;
            case 1:
                CHECK(world_.template remove<Common>(record.entity) == std::exchange(record.common, {}).has_value());
                break;
            case 2: toggle_rare(record, static_cast<uint8_t>(value)); break;
            case 3:
                record.marked = !world_.template remove<Mark>(record.entity);
                if (record.marked) world_.add(record.entity, Mark{});
                break;
            default:
                world_.destroy(record.entity);
                stale_ = std::exchange(record, {}).entity;
                if (value % 4 == 0) create(value);
        }
        CHECK(!world_.alive(stale_) && !world_.template has<Common>(stale_));
    }

    void toggle_rare(Record& record, uint8_t value) {
        if (record.rare) {
            CHECK(world_.template remove<Rare>(record.entity));
            record.rare.reset();
        } else if (count([](const Record& other) { return other.rare.has_value(); }) < rare_room) {
            world_.add(record.entity, Rare{record.rare.emplace(value)});
        }
    }

    struct Walk {
        int depth;
        int births;
        int changes_one_in;
        int place = -1;
    };

    void step(Walk& walk) const {
        do {
            ++walk.place;
        } while (walk.place < Entities &&
                 !(records_[walk.place].matches() && records_[walk.place].born <= walk.births));
    }

    [[gnu::noinline]] void visit(Walk& walk, Entity entity, Common& common, const Rare* rare) {
        step(walk);
        CHECK(walk.place < Entities);
        Record& record = records_[walk.place];
        CHECK(entity == record.entity && world_.place_of(entity) == walk.place);
        CHECK(++common.value == ++*record.common);
        CHECK(rare != nullptr ? rare->value == record.rare : !record.rare);
        if (random_.below(walk.changes_one_in) == 0) change();
        if (walk.depth < 2 && random_.below(4 * Entities) == 0) loop(walk.depth + 1);
    }

    [[gnu::noinline]] void loop(int depth) {
        Walk walk{depth, births_, 1 << (3 * random_.below(4))};
        const auto at_pace = [&](auto... pace) {
            world_.template each<Common, Optional<const Rare>, Without<Mark>>(
                pace..., [&](Entity entity, Common& common, const Rare* rare) { visit(walk, entity, common, rare); });
        };
        switch (random_.below(3)) {
            case 0: at_pace(); break;
            case 1: at_pace(fast); break;
            default: at_pace(unrolled);
        }
        step(walk);
        CHECK(walk.place >= Entities);
    }

    void compare_spans() {
        CHECK_EQ(world_.count(), count([](const Record& record) { return static_cast<bool>(record.entity); }));
        Walk walk{0, births_, 0};
        world_.template each_span<const Common, Without<Mark>>([&](std::span<const Common> span) {
            for (const Common& common : span) {
                step(walk);
                CHECK(walk.place < Entities && common.value == records_[walk.place].common);
            }
        });
        step(walk);
        CHECK(walk.place >= Entities);

        int rare_ones = 0;
        world_.template each_span<const Rare>(
            [&](std::span<const Rare> span) { rare_ones += static_cast<int>(span.size()); });
        CHECK_EQ(rare_ones, count([](const Record& record) { return record.rare.has_value(); }));
    }

    World<Capacity<Entities>, Common, Pool<Rare, rare_room>, Mark> world_;
    std::array<Record, Entities> records_{};
    Random random_;
    Entity stale_;
    int births_ = 0;
    bool growing_ = false;
};

}  // namespace cw::model
