// Parents and children. A child follows its parent's Position, and is destroyed with it.
// Nothing here recurses, so a chain may be as long as the world allows.
#pragma once

#include "engine/core/panic.hpp"
#include "engine/ecs/declarations.hpp"
#include "engine/ecs/query.hpp"
#include "engine/motion/position.hpp"

namespace cw {

// attach() adds this; removing it detaches the entity.
struct Child {
    Position offset;  // from the parent
};

namespace family {

// On every entity that has a parent or a child.
struct Links {
    Entity parent;
    Entity first_child;
    Entity next;
    Entity previous;
    bool doomed = false;  // the destruction of an ancestor has reached it
};

struct HasChildren {};

// A class, so that its message comes before those about the types above.
template <class World>
struct UsedBy {
    static_assert(World::template holds<Links>, "parents and children need cw::Hierarchy<> in World<...>");
    static constexpr bool checked = true;
};

template <class World>
Links& links_of(World& world, Entity entity) {
    return world.template get<Links>(entity);
}

template <class World>
void drop_unused_links(World& world, Entity entity) {
    const Links links = links_of(world, entity);
    if (links.first_child) return;
    world.template remove<HasChildren>(entity);
    if (!links.parent) world.template remove<Links>(entity);
}

struct Unlink {
    void operator()(auto& world, Entity child, const Child& /*was*/) const {
        Links* links = world.template try_get<Links>(child);
        if (links == nullptr || !links->parent) return;
        const Links old = *links;
        *links = {.first_child = old.first_child};
        (old.previous ? links_of(world, old.previous).next : links_of(world, old.parent).first_child) = old.next;
        if (old.next) links_of(world, old.next).previous = old.previous;
        drop_unused_links(world, old.parent);
        drop_unused_links(world, child);
    }
};

// Leaves go first. The game's own hooks run meanwhile and may change anything, so each step starts from what is so now.
struct DestroyDescendants {
    void operator()(auto& world, Entity root, HasChildren /*was*/) const {
        Entity at = root;
        for (const Links* top = nullptr; (top = world.template try_get<Links>(root)) && top->first_child;) {
            world.set(root, HasChildren{});  // so that a hook which destroys the root comes here too
            const Links* links = world.template try_get<Links>(at);
            if (links == nullptr || !links->doomed) at = root;
            while (const Entity child = links_of(world, at).first_child) {
                at = child;
                links_of(world, at).doomed = true;
            }
            const Entity parent = links_of(world, at).parent;
            world.destroy(at);
            at = parent;
        }
    }
};

template <class World>
void place_child(World& world, Entity child, Entity parent, Position offset) {
    const Position* origin = world.template try_get<Position>(parent);
    Position* position = world.template try_get<Position>(child);
    if (origin == nullptr || position == nullptr) return;
    *position = {origin->x + offset.x, origin->y + offset.y};
}

}  // namespace family

// List this in World<...>. Members is how many entities may be a parent or a child at once.
template <int Members = max_capacity>
using Hierarchy =
    Components<Position, Pool<Child, Members>, Pool<family::Links, Members>,
               OnRemove<family::HasChildren, family::DestroyDescendants>, OnRemove<Child, family::Unlink>>;

// Null for an entity that has none.
template <class World>
Entity parent_of(const World& world, Entity entity) {
    static_assert(family::UsedBy<World>::checked);
    const auto* links = world.template try_get<family::Links>(entity);
    return links != nullptr ? links->parent : Entity{};
}

// Makes `child` a child of `parent`, in place of any other, and moves it there at once.
template <class World>
void attach(World& world, Entity child, Entity parent, Position offset = {}, Caller caller = {}) {
    static_assert(family::UsedBy<World>::checked);
    using family::Links;
    // Only an entity with children can be above another, so building a chain downwards takes no search.
    const bool may_be_above = world.template has<family::HasChildren>(child);
    for (Entity above = parent; above; above = may_be_above ? parent_of(world, above) : Entity{}) {
        if (above == child) panic(caller, "an entity cannot be attached to itself, or to one of its descendants");
    }
    world.template remove<Child>(child, caller);
    for (const Entity member : {child, parent}) {
        if (world.template has<Links>(member) || world.try_add(member, Links{}, caller)) continue;
        panic(caller, "the hierarchy is full at {} parents and children: raise it in Hierarchy<...>",
              World::template capacity_of<Links>);
    }
    Links& links = family::links_of(world, child);
    Entity& first = family::links_of(world, parent).first_child;
    links.parent = parent;
    links.next = first;
    if (first) family::links_of(world, first).previous = child;
    first = child;
    world.set(parent, family::HasChildren{}, caller);
    family::place_child(world, child, parent, offset);
    world.add(child, Child{offset}, caller);
}

// The child stays where it is, and keeps its own children.
template <class World>
void detach(World& world, Entity child, Caller caller = {}) {
    static_assert(family::UsedBy<World>::checked);
    world.template remove<Child>(child, caller);
}

// Visits the children, the latest first. The body may destroy or detach the one that it is given.
template <class World, class Body>
void each_child(World& world, Entity parent, Body body) {
    static_assert(family::UsedBy<World>::checked);
    const auto* links = world.template try_get<family::Links>(parent);
    for (Entity child = links != nullptr ? links->first_child : Entity{}; child;) {
        const Entity next = family::links_of(world, child).next;
        body(child);
        child = next;
    }
}

// A system for Phase::movement, after whatever moves the parents: puts each child at its offset, from the top down.
template <class World>
void follow_parents(World& world) {
    static_assert(family::UsedBy<World>::checked);
    world.template each<const family::Links, Without<Child>>(fast, [&](Entity root, const family::Links& top) {
        for (Entity at = top.first_child; at;) {
            const family::Links* links = &family::links_of(world, at);
            family::place_child(world, at, links->parent, world.template get<Child>(at).offset);
            at = links->first_child;
            while (!at) {
                at = links->next;
                if (at || links->parent == root) break;
                links = &family::links_of(world, links->parent);
            }
        }
    });
}

}  // namespace cw
