// Faces that must be drawn by depth: those of a model that has no fixed order, and those of meshes that reach into
// one another.
#pragma once

#include <array>
#include <cstdint>

#include "engine/mesh/raster.hpp"

namespace cw::mesh {

inline constexpr int most_triangles = 2048;  // drawn in one frame

[[noreturn]] void panic_too_many_triangles();

class FaceQueue {
public:
    // All depths will be between these, in Fixed's raw units.
    void start(int32_t front, int32_t back);
    CW_IWRAM_CODE void add(const Spot* corners, int count, uint32_t colour, int32_t depth);
    // Draws from the farthest to the nearest, and leaves the queue empty.
    CW_IWRAM_CODE void draw(platform::VideoWord* page);

private:
    static constexpr int bucket_bits = 8;
    static constexpr int depth_bits = 24;
    static constexpr int longest_search = 16;

    // Links are one more than an index, and 0 ends a list.
    struct Entry {
        uint32_t nearness() const { return nearness_and_colour >> 8; }

        uint32_t nearness_and_colour;
        uint16_t next;
        uint16_t count;
        std::array<Spot, 4> corners;
    };

    // A room or a sky stretches the depths so far that all within it share a bucket. Once finding a face's place has
    // taken too long, the list is left in no order, and gets a merge sort at the end.
    struct alignas(4) Bucket {
        uint16_t first;
        bool is_crowded;
    };

    // These take lists and give one, the farthest face first.
    int merged(int first, int second);
    CW_IWRAM_CODE int sorted(int list);

    int32_t back_ = 0;
    int zoom_ = 0;
    int count_ = 0;
    std::array<Bucket, 1 << bucket_bits> buckets_{};
    std::array<Entry, most_triangles> entries_{};
};

}  // namespace cw::mesh
