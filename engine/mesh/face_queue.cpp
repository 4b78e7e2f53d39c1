#include "engine/mesh/face_queue.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "engine/core/panic.hpp"
#include "engine/mesh/arithmetic.hpp"

namespace cw::mesh {

[[gnu::noinline]] void panic_too_many_triangles() {
    panic({}, "more than {} triangles face the camera: show fewer meshes, or simpler ones", most_triangles);
}

void FaceQueue::start(int32_t front, int32_t back) {
    back_ = back;
    zoom_ = depth_bits - bits_in(back - front);
}

void FaceQueue::add(const Spot* corners, int count, uint32_t colour, int32_t depth) {
    const uint32_t nearness = std::clamp(shifted(back_ - depth, zoom_), 0, (1 << depth_bits) - 1);
    Bucket& bucket = buckets_[nearness >> (depth_bits - bucket_bits)];
    uint16_t* link = &bucket.first;
    if (!bucket.is_crowded) {
        int steps_left = longest_search;
        for (; *link != 0 && entries_[*link - 1].nearness() < nearness; --steps_left) link = &entries_[*link - 1].next;
        if (steps_left < 0) bucket.is_crowded = true;
    }
    // A clipped face becomes a fan of quads.
    for (int first = 1; first < count - 1; first += 2) {
        if (count_ == most_triangles) panic_too_many_triangles();
        Entry& entry = entries_[count_];
        entry.nearness_and_colour = nearness << 8 | colour;
        entry.next = std::exchange(*link, static_cast<uint16_t>(++count_));
        entry.count = first + 2 < count ? 4 : 3;
        entry.corners[0] = corners[0];
        entry.corners[1] = corners[first];
        entry.corners[2] = corners[first + 1];
        if (first + 2 < count) entry.corners[3] = corners[first + 2];
    }
}

// Of equals, those of `first` come first.
inline int FaceQueue::merged(int first, int second) {
    uint16_t head = 0;
    uint16_t* tail = &head;
    while (first != 0 && second != 0) {
        const bool takes_second = entries_[second - 1].nearness() < entries_[first - 1].nearness();
        const int taken = takes_second ? second : first;
        *tail = static_cast<uint16_t>(taken);
        tail = &entries_[taken - 1].next;
        (takes_second ? second : first) = *tail;
    }
    *tail = static_cast<uint16_t>(first | second);
    return head;
}

int FaceQueue::sorted(int list) {
    std::array<uint16_t, std::bit_width(unsigned{most_triangles})> runs;  // of 2^index, for each bit of `taken`
    int taken = 0;
    for (; list != 0; ++taken) {
        int run = std::exchange(list, std::exchange(entries_[list - 1].next, 0));
        uint16_t* place = runs.data();
        for (int carries = taken; (carries & 1) != 0; carries >>= 1) run = merged(*place++, run);
        *place = static_cast<uint16_t>(run);
    }
    for (const uint16_t* run = runs.data(); taken != 0; taken >>= 1, ++run) {
        if ((taken & 1) != 0) list = merged(*run, list);
    }
    return list;
}

void FaceQueue::draw(platform::VideoWord* page) {
    int left = std::exchange(count_, 0);
    for (Bucket* bucket = buckets_.data(); left != 0; ++bucket) {
        int link = bucket->first;
        if (link == 0) continue;
        if (std::exchange(*bucket, {}).is_crowded) link = sorted(link);
        for (; link != 0; link = entries_[link - 1].next, --left) {
            const Entry& entry = entries_[link - 1];
            fill_polygon(page, entry.nearness_and_colour & 0xFF, entry.corners.data(), entry.count);
        }
    }
}

}  // namespace cw::mesh
