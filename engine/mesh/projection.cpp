#include "engine/mesh/projection.hpp"

#include <algorithm>
#include <climits>
#include <utility>

#include "engine/mesh/arithmetic.hpp"

namespace cw::mesh {

namespace {

// The table of reciprocals is exact enough from here to 2^28, which a body's zoom keeps its depths below.
constexpr int32_t least_divisor = 1 << 26;

}  // namespace

Projection::Projection(const View& view, const Body& body) {
    const int zoom = body.zoom;
    rows_[0].constant = body.seen.x.raw();
    rows_[1].constant = body.seen.y.raw();
    rows_[2].constant = body.seen.z.raw();
    struct Column {
        int32_t platform::LinearForm::* column;
        Vec3 Axes::* axis;
        Fixed Vec3::* size;
    };
    using platform::LinearForm;
    static constexpr std::array<Column, 3> columns{{{&LinearForm::x, &Axes::x, &Vec3::x},
                                                    {&LinearForm::y, &Axes::y, &Vec3::y},
                                                    {&LinearForm::z, &Axes::z, &Vec3::z}}};
#pragma GCC unroll 1
    for (const auto& [column, axis, size] : columns) {
        const auto [x, y, z] = body.axes.*axis;
        const int32_t length = shifted((body.size.*size).raw(), zoom + 2);
        // The product of two axes has 24 bits of fraction.
        const auto step = [&, x = x.raw(), y = y.raw(), z = z.raw()](const Vec3& along) {
            return (high_product(length, along.x.raw() * x + along.y.raw() * y + along.z.raw() * z) + 128) >> 8;
        };
        rows_[0].*column = step(view.axes.x);
        rows_[1].*column = step(view.axes.y);
        rows_[2].*column = step(view.axes.z);
    }
    const int32_t nearest = std::max(view.nearest.raw(), 0);
    const bool is_beyond_the_body = nearest >> std::min(28 - zoom, 31) != 0;
    nearest_ = is_beyond_the_body ? 1 << 28 : std::max(shifted(nearest, zoom), 1 << 12);
    first_plain_depth_ = std::max(nearest_, least_divisor);
}

inline Projection::Seen Projection::see(const format::Shorts& stored) const {
    const auto along = [vertex = platform::load_pair(stored)](const platform::LinearForm& row) {
        return platform::evaluate(row, vertex.x(), vertex.y(), vertex.z());
    };
    return {along(rows_[0]), along(rows_[1]), along(rows_[2])};
}

inline Spot Projection::divide(Seen point) {
    // The quotients have 14 bits of fraction.
    const int32_t reciprocal = reciprocals[(point.z + (1 << 15)) >> 16];
    return spot_at((high_product(point.x, reciprocal) * (screen_size.width / 16) + 64) >> 7,
                   (high_product(point.y, reciprocal) * (screen_size.height / 32) + 32) >> 6);
}

Spot Projection::to_screen(int32_t x, int32_t y, int32_t z) {
    const int sides = (z < nearest_ ? 1 : 0) | (x < -z ? 2 : 0) | (x > z ? 4 : 0) | (y < -z ? 8 : 0) | (y > z ? 16 : 0);
    if (sides != 0) return out_of_view | sides;
    Seen point{x, y, z};
    while (point.z < least_divisor) point = {point.x << 2, point.y << 2, point.z << 2};
    const Spot spot = divide(point);
    extent_.include(spot);
    return spot;
}

void Projection::project(const format::Shorts* vertex, const format::Shorts* end, Projected* to) {
    for (; vertex != end; ++vertex, ++to) {
        if (to->spot != wanted) continue;
        const auto [x, y, z] = see(*vertex);
        to->depth = z;
        const bool is_plain =
            z >= first_plain_depth_ && static_cast<uint32_t>(x + z) <= 2U * z && static_cast<uint32_t>(y + z) <= 2U * z;
        if (!is_plain) [[unlikely]] {
            to->spot = to_screen(x, y, z);
            continue;
        }
        const Spot spot = divide({x, y, z});
        extent_.include(spot);
        to->spot = spot;
    }
}

int Projection::clip(const format::Shorts* vertices, format::Corners corners, ClippedFace& to) {
    std::array<std::array<Seen, std::tuple_size_v<ClippedFace>>, 2> buffers;
    Seen* points = buffers[0].data();
    Seen* kept = buffers[1].data();
    int count = corners.size();
#pragma GCC unroll 1
    for (int corner = 0; corner < count; ++corner) points[corner] = see(vertices[corners[corner]]);

#pragma GCC unroll 1
    for (int side = 0; side < 5; ++side) {
        if (count == 0) return 0;
        const auto height_of = [&](const Seen& point) {
            const int32_t across = side == 0 ? nearest_ : side > 2 ? point.y : point.x;
            return (side & 1) != 0 ? point.z + across : point.z - across;
        };
        Seen* next = kept;
        const Seen* from = points + count - 1;
        int32_t from_height = height_of(*from);
        for (const Seen* point = points; point != points + count && next < kept + to.size() - 1; from = point++) {
            const int32_t height = height_of(*point);
            if ((height ^ from_height) < 0) {
                // Always from the inside outwards, so that the face beyond this edge finds the same point.
                const Seen& in = height < 0 ? *from : *point;
                const Seen& out = height < 0 ? *point : *from;
                const int32_t inside = std::max(height, from_height);
                const int32_t part = fraction(inside, inside - std::min(height, from_height));
                const auto between = [part](int32_t a, int32_t b) { return a + (high_product(b - a, part) << 2); };
                *next++ = {between(in.x, out.x), between(in.y, out.y), between(in.z, out.z)};
            }
            if (height >= 0) *next++ = *point;
            from_height = height;
        }
        count = static_cast<int>(next - kept);
        std::swap(points, kept);
    }
    for (int corner = 0; corner < count; ++corner) {
        const int32_t z = std::max(points[corner].z, nearest_);
        to[corner] = to_screen(std::clamp(points[corner].x, -z, z), std::clamp(points[corner].y, -z, z), z);
    }
    return count;
}

}  // namespace cw::mesh
