// The Flecs backend, for desktop worlds that must grow: capacities and homes mean nothing here.
//
// Components are sparse, so that references to them stay good. A loop first collects its matches, so that its body may
// change the world at once. Entities are ranked as the static backend would place them, so a game plays the same on
// both.
#pragma once

#include <flecs.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <set>
#include <span>
#include <tuple>
#include <unordered_map>
#include <vector>

#include "engine/ecs/declarations.hpp"
#include "engine/ecs/query.hpp"

static_assert(FLECS_VERSION_MAJOR == 4, "the flecs backend needs Flecs 4");

namespace cw::ecs {

template <class TheSchema>
class FlecsStore {
    // Every entity has one. Flecs's own generations have only 16 bits, so handles are counted here.
    struct Identity {
        Entity handle;
        uint32_t rank;
        uint64_t born;
    };

public:
    using Schema = TheSchema;

    class Row {
    public:
        Row(FlecsStore& store, ecs_entity_t id) : store_(&store), id_(id) {}

        explicit operator bool() const { return true; }
        [[nodiscard]] unsigned place() const { return get<Identity>().rank; }
        [[nodiscard]] Entity entity() const { return get<Identity>().handle; }

        template <class T>
        [[nodiscard]] bool has() const {
            return ecs_has_id(world(), id_, store_->id_of<T>());
        }

        template <class T>
        [[nodiscard]] T& get() const {
            return *static_cast<T*>(ecs_get_mut_id(world(), id_, store_->id_of<T>()));
        }

        template <class T>
        void add(const T& component) const {
            ecs_set_id(world(), id_, store_->id_of<T>(), sizeof(T), &component);
            store_->note_change(get<Identity>());
        }

        template <class T>
        void put(const T& component) const {
            add(component);
        }

        template <class T>
        void remove() const {
            ecs_remove_id(world(), id_, store_->id_of<T>());
            store_->note_change(get<Identity>());
        }

        void release() const {
            store_->free_ranks_.insert(get<Identity>().rank);
            store_->ids_.erase(entity().bits());
            ecs_delete(world(), id_);
            ++store_->changes_;
        }

        template <class Passed>
        [[nodiscard]] typename Term<Passed>::Argument argument() const {
            using T = typename Term<Passed>::Component;
            if constexpr (std::is_pointer_v<typename Term<Passed>::Argument>) {
                return has<T>() ? &get<T>() : nullptr;
            } else {
                return get<T>();
            }
        }

        template <class... Required, class... Excluded>
        [[nodiscard]] bool matches(Filter<List<Required...>, List<Excluded...>> /*filter*/) const {
            return (has<Required>() && ...) && !(has<Excluded>() || ...);
        }

    private:
        [[nodiscard]] ecs_world_t* world() const { return store_->world_.get(); }

        FlecsStore* store_;
        ecs_entity_t id_;
    };

    FlecsStore() {
        [this]<class... Ts>(List<Ts...>) { type_ids_ = {declare(sizeof(Ts), alignof(Ts))...}; }(Types{});
    }

    Row spawn() {
        do {
            ++last_handle_;
        } while (last_handle_ == 0 || ids_.contains(last_handle_));
        const auto rank =
            free_ranks_.empty() ? static_cast<uint32_t>(ids_.size()) : free_ranks_.extract(free_ranks_.begin()).value();
        const Row row(*this, ids_[last_handle_] = ecs_new(world_.get()));
        row.add(Identity{Entity::from_bits(last_handle_), rank, changes_});
        return row;
    }

    [[nodiscard]] bool is_current(Entity entity) const { return ids_.contains(entity.bits()); }
    Row row(Entity entity) { return {*this, ids_.at(entity.bits())}; }

    template <class T>
    bool has_room() {
        return true;
    }

    template <class T>
    T& singleton() {
        return std::get<T>(*singletons_);
    }

    template <class Filter>
    int count(Filter filter) {
        return ecs_query_count(query(filter)).entities;
    }

    template <Pace How, class Filter, class... Passed, class Body>
    void each(Filter filter, List<Passed...> /*passed*/, Body body) {
        const uint64_t start = changes_;
        std::map<uint32_t, Entity> pending = collect(filter);
        // An entity whose turn is still to come may gain a component meanwhile, and so begin to match.
        const Counted running(*this);
        for (size_t seen = changed_.size(); !pending.empty();) {
            const auto [rank, entity] = *pending.begin();
            pending.erase(pending.begin());
            if (is_current(entity) && row(entity).matches(filter)) {
                pass(body, row(entity), row(entity).template argument<Passed>()...);
            }
            for (; seen < changed_.size(); ++seen) {
                const Identity& other = changed_[seen];
                if (other.born < start && other.rank > rank) pending.emplace(other.rank, other.handle);
            }
        }
    }

    // Sparse components do not lie side by side, so every span has one item.
    template <Pace How, Gaps Kind, class Filter, class... Passed, class Body>
    bool each_span(Filter filter, List<Passed...> passed, Body body) {
        const uint64_t start = changes_;
        each<How>(filter, passed, [&](Passed&... items) {
            if (changes_ == start) body(std::span<Passed>(&items, 1)...);
        });
        return changes_ == start;
    }

private:
    using Types = Joined<typename Schema::ComponentTypes, List<Identity>>;

    template <class... Ts>
    static std::tuple<Ts...> tuple_of(List<Ts...>);
    using Singletons = decltype(tuple_of(typename Schema::SingletonTypes{}));

    // Counts a running loop. Changes are noted only for those.
    class Counted {
    public:
        explicit Counted(FlecsStore& store) : store_(store) { ++store_.loops_; }
        Counted(const Counted&) = delete;
        Counted& operator=(const Counted&) = delete;
        ~Counted() {
            if (--store_.loops_ == 0) store_.changed_.clear();
        }

    private:
        FlecsStore& store_;
    };

    void note_change(const Identity& of) {
        ++changes_;
        if (loops_ > 0) changed_.push_back(of);
    }

    template <class T>
    [[nodiscard]] ecs_entity_t id_of() const {
        return type_ids_[Types::template index_of<T>];
    }

    ecs_entity_t declare(size_t size, size_t alignment) {
        ecs_component_desc_t description{};
        description.type.size = static_cast<ecs_size_t>(size);
        description.type.alignment = static_cast<ecs_size_t>(alignment);
        const ecs_entity_t id = ecs_component_init(world_.get(), &description);
        ecs_add_id(world_.get(), id, EcsSparse);
        return id;
    }

    template <class... Required, class... Excluded>
    ecs_query_t* query(Filter<List<Required...>, List<Excluded...>> /*filter*/) {
        static_assert(1 + sizeof...(Required) + sizeof...(Excluded) <= FLECS_TERM_COUNT_MAX,
                      "too many terms for Flecs");
        static const char key = 0;
        ecs_query_t*& found = queries_[&key];
        if (found == nullptr) {
            ecs_query_desc_t description{};
            description.cache_kind = EcsQueryCacheAuto;
            ecs_term_t* term = description.terms;
            for (const ecs_entity_t id : {id_of<Identity>(), id_of<Required>()...}) (term++)->id = id;
            ((term->id = id_of<Excluded>(), (term++)->oper = EcsNot), ...);
            found = ecs_query_init(world_.get(), &description);
        }
        return found;
    }

    template <class Filter>
    std::map<uint32_t, Entity> collect(Filter filter) {
        std::map<uint32_t, Entity> by_rank;
        for (ecs_iter_t table = ecs_query_iter(world_.get(), query(filter)); ecs_query_next(&table);) {
            for (const ecs_entity_t id : std::span(table.entities, table.count)) {
                const Identity& identity = Row(*this, id).template get<Identity>();
                by_rank.emplace(identity.rank, identity.handle);
            }
        }
        return by_rank;
    }

    std::unique_ptr<ecs_world_t, int (*)(ecs_world_t*)> world_{ecs_mini(), ecs_fini};
    std::array<ecs_entity_t, Types::size> type_ids_{};
    std::unique_ptr<Singletons> singletons_ = std::make_unique<Singletons>();
    std::unordered_map<const char*, ecs_query_t*> queries_;  // the Flecs world owns them
    std::unordered_map<uint32_t, ecs_entity_t> ids_;
    std::set<uint32_t> free_ranks_;
    std::vector<Identity> changed_;
    uint64_t changes_ = 0;
    uint32_t last_handle_ = 0;
    int loops_ = 0;
};

template <class Schema>
using ChosenStore = FlecsStore<Schema>;

}  // namespace cw::ecs
