#include "engine/mesh/face_queue.hpp"

#include <algorithm>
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
    uint16_t* link = &buckets_[nearness >> (depth_bits - bucket_bits)];
    while (*link != 0 && entries_[*link - 1].nearness_and_colour >> 8 < nearness) link = &entries_[*link - 1].next;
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

void FaceQueue::draw(platform::VideoWord* page) {
    int left = std::exchange(count_, 0);
    for (uint16_t* bucket = buckets_.data(); left != 0; ++bucket) {
        for (int link = std::exchange(*bucket, 0); link != 0; link = entries_[link - 1].next, --left) {
            const Entry& entry = entries_[link - 1];
            fill_polygon(page, entry.nearness_and_colour & 0xFF, entry.corners.data(), entry.count);
        }
    }
}

}  // namespace cw::mesh
