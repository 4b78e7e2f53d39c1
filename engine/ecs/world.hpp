// The one interface to entities and components. Checks and hooks are here; a Store only keeps the data.
#pragma once

#include <type_traits>

#include "engine/core/panic.hpp"
#include "engine/core/type_name.hpp"
#include "engine/ecs/checks.hpp"
#include "engine/ecs/declarations.hpp"
#include "engine/ecs/entity.hpp"
#include "engine/ecs/query.hpp"
#include "engine/ecs/schema.hpp"

#ifdef CW_ECS_FLECS
#include "engine/ecs/flecs/store.hpp"
#else
#include "engine/ecs/static/store.hpp"
#endif

namespace cw {
namespace ecs {

// Fills the unused parameters of create(), which cannot be variadic and also know its caller.
struct Nothing {};

template <class Store>
class BasicWorld {
    using Schema = typename Store::Schema;

    template <class T>
    static constexpr bool is_component = Schema::ComponentTypes::template contains<T>;
    template <class T>
    static constexpr bool is_singleton = Schema::SingletonTypes::template contains<T>;
    template <class T>
    static constexpr bool is_given = !std::is_same_v<T, Nothing> && !std::is_same_v<T, Caller>;

    template <class T>
    using AsComponent = UsedAsComponent<T, is_component<T> || !is_given<T> ? Listing::component
                                           : is_singleton<T>               ? Listing::singleton
                                                                           : Listing::none>;
    template <class T>
    using AsSingleton = UsedAsSingleton<T, is_singleton<T>   ? Listing::singleton
                                           : is_component<T> ? Listing::component
                                                             : Listing::none>;

public:
    template <class T>
    static constexpr bool holds = is_component<T> || is_singleton<T>;

    static constexpr int capacity = Schema::capacity;

    // How many entities may have a T at once.
    template <class T>
    static constexpr int capacity_of = Schema::template room<T>;

    // Makes an entity with up to eight components. A Caller may follow them.
    template <class A = Nothing, class B = Nothing, class C = Nothing, class D = Nothing, class E = Nothing,
              class F = Nothing, class G = Nothing, class H = Nothing>
    Entity create(const A& a = {}, const B& b = {}, const C& c = {}, const D& d = {}, const E& e = {}, const F& f = {},
                  const G& g = {}, const H& h = {}, Caller caller = {}) {
        return create_or_panic(caller, a, b, c, d, e, f, g, h);
    }

    template <class... Ts>
        requires((0 + ... + int{is_given<Ts>}) > 8)
    Entity create(const Ts&...) = delete;  // create() takes eight components: add() the rest, or use try_create()

    // Gives the null handle, and changes nothing, if the world or one of the pools is full.
    template <class... Ts>
    [[nodiscard]] Entity try_create(const Ts&... components) {
        static_assert((AsComponent<Ts>::checked && ...));
        using Given = Joined<std::conditional_t<is_given<Ts>, List<Ts>, List<>>...>;
        static_assert(Given::size == Distinct<std::conditional_t<is_given<Ts>, List<Ts>, List<>>...>::size,
                      "an entity has one component of a type at most");
        if (!(has_room<Ts>() && ...)) return {};
        const auto row = store_.spawn();
        if (!row) return {};
        (put(row, components), ...);
        const Entity entity = row.entity();
        announce(entity, Given{});
        return entity;
    }

    void destroy(Entity entity, Caller caller = {}) {
        if (!try_destroy(entity)) panic_stale(caller, entity);
    }

    // Returns whether the entity was alive.
    bool try_destroy(Entity entity) {
        if (!alive(entity)) return false;
        if constexpr (Schema::HookedOnRemove::size != 0) {
            while (remove_one_of(entity, typename Schema::HookedOnRemove{})) {
                if (!alive(entity)) return true;
            }
        }
        store_.row(entity).release();
        return true;
    }

    // Destroys every entity. Singletons stay as they are.
    void clear() {
        each<>([this](Entity entity) { try_destroy(entity); });
    }

    [[nodiscard]] bool alive(Entity entity) const { return entity && store_.is_current(entity); }

    // Where loops come to this entity: the lowest number that was free when it was created.
    [[nodiscard]] int place_of(Entity entity, Caller caller = {}) const {
        if (!alive(entity)) panic_stale(caller, entity);
        return static_cast<int>(writable_store().row(entity).place());
    }

    // The entity must not have a T yet.
    template <class T>
    void add(Entity entity, const T& component = {}, Caller caller = {}) {
        if (!try_add(entity, component, caller)) panic_pool_full<T>(caller);
    }

    // Returns false, and changes nothing, if the pool is full.
    template <class T>
    [[nodiscard]] bool try_add(Entity entity, const T& component = {}, Caller caller = {}) {
        static_assert(AsComponent<T>::checked);
        if (!alive(entity)) panic_stale(caller, entity);
        if (has<T>(entity)) panic(caller, "the entity already has a {}: use set() to replace it", type_name<T>);
        if (!has_room<T>()) return false;
        store_.row(entity).add(component);
        announce(entity, List<T>{});
        return true;
    }

    // Adds a T, or overwrites the one that is there, which calls no hook.
    template <class T>
    void set(Entity entity, const T& component, Caller caller = {}) {
        static_assert(AsComponent<T>::checked);
        if (!has<T>(entity)) return add(entity, component, caller);
        if constexpr (!std::is_empty_v<T>) store_.row(entity).template get<T>() = component;
    }

    // Returns whether the entity had a T.
    template <class T>
    bool remove(Entity entity, Caller caller = {}) {
        static_assert(AsComponent<T>::checked);
        if (!alive(entity)) panic_stale(caller, entity);
        return remove_one_of(entity, List<T>{});
    }

    // False for a stale or null handle.
    template <class T>
    [[nodiscard]] bool has(Entity entity) const {
        static_assert(AsComponent<std::remove_const_t<T>>::checked);
        return store_.is_current(entity) && writable_store().row(entity).template has<std::remove_const_t<T>>();
    }

    // The reference is good until this component is removed, whatever else happens to the world.
    template <class T>
    [[nodiscard]] T& get(Entity entity, Caller caller = {}) {
        static_assert(AsComponent<std::remove_const_t<T>>::checked);
        if (!has<T>(entity)) panic_missing<std::remove_const_t<T>>(caller.file, caller.line, entity);
        return store_.row(entity).template get<std::remove_const_t<T>>();
    }

    template <class T>
    [[nodiscard]] const T& get(Entity entity, Caller caller = {}) const {
        return const_cast<BasicWorld*>(this)->get<T>(entity, caller);
    }

    template <class T>
    [[nodiscard]] T* try_get(Entity entity) {
        static_assert(AsComponent<std::remove_const_t<T>>::checked);
        return has<T>(entity) ? &store_.row(entity).template get<std::remove_const_t<T>>() : nullptr;
    }

    template <class T>
    [[nodiscard]] const T* try_get(Entity entity) const {
        return const_cast<BasicWorld*>(this)->try_get<T>(entity);
    }

    // How many entities each<Terms...> would visit; with no terms, how many are alive.
    template <class... Terms>
    [[nodiscard]] int count() const {
        static_assert((AsComponent<typename Term<Terms>::Component>::checked && ...));
        return writable_store().count(FilterOf<Terms...>{});
    }

    template <class T>
    [[nodiscard]] T& singleton() {
        static_assert(AsSingleton<T>::checked);
        return store_.template singleton<T>();
    }

    template <class T>
    [[nodiscard]] const T& singleton() const {
        return const_cast<BasicWorld*>(this)->singleton<T>();
    }

    // Visits each entity that existed when the loop began, and that matches when its turn comes.
    // The body may do anything to the world.
    template <class... Terms, Pace How, class Body>
    void each(PaceWord<How> /*pace*/, Body body) {
        static_assert((AsComponent<typename Term<Terms>::Component>::checked && ...));
        store_.template each<How>(FilterOf<Terms...>{}, PassedOf<Terms...>{}, body);
    }

    template <class... Terms, class Body>
    void each(Body body) {
        each<Terms...>(PaceWord<Pace::plain>{}, body);
    }

    // Passes a std::span for each type, over matching entities that lie side by side, until all have been passed.
    // The body must not create, destroy, add or remove.
    template <class... Terms, Pace How, class Body>
    void each_span(PaceWord<How> /*pace*/, Body body, Caller caller = {}) {
        pass_spans<How, Gaps::split, Terms...>(body, caller);
    }

    template <class... Terms, class Body>
    void each_span(Body body, Caller caller = {}) {
        each_span<Terms...>(PaceWord<Pace::plain>{}, body, caller);
    }

    // Like each_span, with longer spans: they may take in cells that belong to no entity. Those hold junk, and
    // writing to them does no harm.
    template <class... Terms, Pace How, class Body>
    void each_loose_span(PaceWord<How> /*pace*/, Body body, Caller caller = {}) {
        pass_spans<How, Gaps::bridged, Terms...>(body, caller);
    }

private:
    template <Pace How, Gaps Kind, class... Terms, class Body>
    void pass_spans(Body body, Caller caller) {
        static_assert(!(std::is_pointer_v<typename Term<Terms>::Argument> || ...),
                      "a span cannot be Optional: use each(), or one loop With the type and one Without");
        static_assert((AsComponent<typename Term<Terms>::Component>::checked && ...));
        if (!store_.template each_span<How, Kind>(FilterOf<Terms...>{}, PassedOf<Terms...>{}, body)) {
            panic(caller, "a loop over spans may not create, destroy, add or remove: use each()");
        }
    }

    // A row can write, so the const members that only read through one need this.
    [[nodiscard]] Store& writable_store() const { return const_cast<Store&>(store_); }

    template <class T>
    [[nodiscard]] bool has_room() const {
        if constexpr (is_given<T>) return writable_store().template has_room<T>();
        return true;
    }

    template <class T>
    static void put(typename Store::Row row, const T& component) {
        if constexpr (is_given<T>) row.put(component);
    }

    template <class... Ts>
    Entity create_or_panic(Caller caller, const Ts&... components) {
        const Entity entity = try_create(components...);
        if (entity) [[likely]]
            return entity;
        ((caller = caller_among(caller, components)), ...);
        (panic_if_full<Ts>(caller), ...);
        panic(caller, "the world is full at {} entities: raise its Capacity, or use try_create()", capacity);
    }

    static Caller caller_among(Caller /*so_far*/, const Caller& given) { return given; }
    static Caller caller_among(Caller so_far, const auto& /*component*/) { return so_far; }

    template <class... Ts>
    void announce([[maybe_unused]] Entity entity, List<Ts...> /*added*/) {
        (announce_to<Ts>(entity, typename Schema::template AddHooks<Ts>{}), ...);
    }

    // An earlier hook may have taken the component away again.
    template <class T, class... Hooks>
    void announce_to([[maybe_unused]] Entity entity, List<Hooks...> /*hooks*/) {
        static_assert((std::is_invocable_v<Hooks, BasicWorld&, Entity, T&> && ...),
                      "an OnAdd hook is a struct with `void operator()(auto& world, cw::Entity, T&) const`");
        ((has<T>(entity) ? Hooks{}(*this, entity, get<T>(entity)) : void()), ...);
    }

    template <class... Ts>
    bool remove_one_of(Entity entity, List<Ts...> /*types*/) {
        return ((has<Ts>(entity) && (take<Ts>(entity, typename Schema::template RemoveHooks<Ts>{}), true)) || ...);
    }

    // The component goes before its hooks run, so that a hook which removes or destroys cannot call itself for ever.
    template <class T, class... Hooks>
    void take(Entity entity, List<Hooks...> /*hooks*/) {
        static_assert((std::is_invocable_v<Hooks, BasicWorld&, Entity, const T&> && ...),
                      "an OnRemove hook is a struct with `void operator()(auto& world, cw::Entity, const T&) const`");
        const auto row = store_.row(entity);
        [[maybe_unused]] const T last_value = row.template get<T>();
        row.template remove<T>();
        (Hooks{}(*this, entity, last_value), ...);
    }

    template <class T>
    void panic_if_full(Caller caller) const {
        if constexpr (is_given<T>) {
            if (!has_room<T>()) panic_pool_full<T>(caller);
        }
    }

    template <class T>
    [[noreturn]] static void panic_pool_full(Caller caller) {
        panic(caller, "the pool of {} is full at {}: raise it in Pool<{}, ...>, or use try_create() or try_add()",
              type_name<T>, capacity_of<T>, type_name<T>);
    }

    [[noreturn, gnu::cold, gnu::noinline]] static void panic_stale(Caller caller, Entity entity) {
        panic(caller, entity ? "the entity has been destroyed: ask alive() first" : "the entity is null");
    }

    // GCC would build a Caller argument on the stack before the check, at a cost to every get().
    template <class T>
    [[noreturn, gnu::cold, gnu::noinline]] void panic_missing(const char* file, int line, Entity entity) const {
        const Caller caller(file, line);
        if (!alive(entity)) panic_stale(caller, entity);
        panic(caller, "the entity has no {}: ask has() first, or use try_get()", type_name<T>);
    }

    Store store_;
};

}  // namespace ecs

// Entities, their components and singletons. See declarations.hpp for what may be listed.
template <class... Declarations>
using World = ecs::BasicWorld<ecs::ChosenStore<ecs::SchemaOf<Declarations...>>>;

}  // namespace cw
