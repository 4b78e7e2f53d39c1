#include "engine/mesh/draw_order.hpp"

#include <algorithm>
#include <utility>

#include "engine/core/bits.hpp"
#include "engine/mesh/arithmetic.hpp"

namespace cw::mesh {
namespace {

enum class Nearer { first, second, unknown };

template <class Visit>
void each_in(BodySet set, Visit visit) {
    for (; set != 0; set &= set - 1) {
        const auto low = static_cast<uint32_t>(set);
        visit(static_cast<int>(low != 0 ? lowest_bit(low) : 32 + lowest_bit(static_cast<uint32_t>(set >> 32))));
    }
}

Vec3 absolute(const Vec3& a) { return {abs(a.x), abs(a.y), abs(a.z)}; }

// Looks for a side of the first one's box that has the other beyond it.
Nearer nearer_by_box(const Body& box, const Body& other) {
    const Vec3 offset = box.axes.inwards(other.offset - box.offset);
    const Vec3 eye = box.axes.inwards(-box.offset);
    const Vec3 reach = box.reach();
    const Axes spread{absolute(box.axes.inwards(other.axes.x)), absolute(box.axes.inwards(other.axes.y)),
                      absolute(box.axes.inwards(other.axes.z))};
    const Vec3 other_reach = spread.outwards(other.reach());
    for (const auto axis : {&Vec3::y, &Vec3::x, &Vec3::z}) {
        // What stands on a floor may sink in a little.
        const Fixed clearance = std::min(other_reach.*axis, other.radius) * 0.94;
        if (abs(offset.*axis) < reach.*axis + clearance) continue;
        return (offset.*axis < 0 ? -(eye.*axis) : eye.*axis) > reach.*axis ? Nearer::second : Nearer::first;
    }
    return Nearer::unknown;
}

Nearer nearer_of(const Body& a, const Body& b) {
    if (square_beyond(a.offset - b.offset, a.radius + b.radius) >= 0) {
        // The points from which tangents to both spheres are equally long make a plane between them.
        return square_beyond(a.offset, a.radius) < square_beyond(b.offset, b.radius) ? Nearer::first : Nearer::second;
    }
    if (const Nearer nearer = nearer_by_box(a, b); nearer != Nearer::unknown) return nearer;
    const Nearer swapped = nearer_by_box(b, a);
    return swapped == Nearer::unknown ? swapped : swapped == Nearer::first ? Nearer::second : Nearer::first;
}

// The first body from `other` on that may overlap `body` on the screen, as that itself does.
CW_IWRAM_CODE const Body* next_near(const Body& body, const Body* other) {
    const uint32_t columns = body.columns;
    const uint32_t rows = body.rows;
    while ((other->columns & columns) == 0 || (other->rows & rows) == 0) ++other;
    return other;
}

}  // namespace

CW_EWRAM std::array<DrawOrder::Ties, most_bodies> DrawOrder::ties;

DrawOrder::DrawOrder(std::span<const Body> bodies) : count_(static_cast<int>(bodies.size())) {
    for (int a = 0; a < count_; ++a) {
        is_tied_[a] = false;
        const Body& body = bodies[a];
        for (const Body* other = bodies.data(); (other = next_near(body, other)) != &body; ++other)
            tie(body, a, *other, static_cast<int>(other - bodies.data()));
    }
}

void DrawOrder::tie(const Body& a, int a_number, const Body& b, int b_number) {
    for (const int number : {a_number, b_number}) {
        if (std::exchange(is_tied_[number], true)) continue;
        ties[number] = {.group = BodySet{1} << number};
        tied_ |= ties[number].group;
    }
    Ties& first = ties[a_number];
    Ties& second = ties[b_number];
    if (first.group == second.group) return;
    switch (nearer_of(a, b)) {
        case Nearer::first: first.behind |= second.group; break;
        case Nearer::second: second.behind |= first.group; break;
        case Nearer::unknown:
            each_in(first.group | second.group,
                    [both = first.group | second.group](int member) { ties[member].group = both; });
            break;
    }
}

std::span<const uint8_t> DrawOrder::next() {
    while (next_loner_ < count_) {
        members_[0] = static_cast<uint8_t>(next_loner_);
        if (!is_tied_[next_loner_++]) return {members_.data(), 1};
    }
    size_t size = 0;
    each_in(take_ready_group(), [&](int member) { members_[size++] = static_cast<uint8_t>(member); });
    return {members_.data(), size};
}

BodySet DrawOrder::take_ready_group() {
    BodySet waiting = 0;
    BodySet chosen = tied_;  // if all wait for one another, their faces are sorted together
    BodySet rest = tied_;
    for (const Ties* body = ties.data(); rest != 0; rest >>= 1, ++body) {
        if ((rest & 1) == 0) continue;
        if ((body->behind & tied_ & ~body->group) != 0) waiting |= body->group;
        // A group is ready if none has had to wait by its last member.
        if ((body->group & waiting) == 0 && body->group >> (body - ties.data()) == 1) {
            chosen = body->group;
            break;
        }
    }
    tied_ &= ~chosen;
    return chosen;
}

}  // namespace cw::mesh
