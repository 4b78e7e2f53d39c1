#include "engine/mesh/painter.hpp"

#include <algorithm>
#include <climits>

#include "engine/mesh/arithmetic.hpp"

namespace cw::mesh {
namespace {

// A small model's lists fit on the stack, which is faster.
constexpr size_t most_vertices_on_stack = 64;
constexpr size_t most_faces_on_stack = 96;
CW_EWRAM std::array<Projected, format::Mesh::most_vertices> many_vertices;
CW_EWRAM std::array<FrontFace, format::Mesh::most_triangles> many_faces;

constexpr size_t triangles_per_batch = 16;

}  // namespace

Painter::Painter(const View& view, const Lights& lights, const Body& body, const RampPlaces& ramps,
                 platform::VideoWord* page, FaceQueue* queue)
    : page_(page),
      queue_(queue),
      model_(*body.model),
      ramps_(ramps),
      zoom_(body.zoom),
      projection_(view, body),
      shader_(lights, body, find_eye(body)) {}

// Gives the squash of an unevenly scaled body, or null.
const std::array<int32_t, 3>* Painter::find_eye(const Body& body) {
    Vec3 eye = body.axes.inwards(-body.offset);
    const Vec3 size = body.size;
    const int32_t least = std::min(size.x, std::min(size.y, size.z)).raw();
    const bool is_even = size.x == size.y && size.y == size.z;
    if (!is_even) {
        const auto squashed = [least](Fixed& part, Fixed along) {
            const int32_t by = fraction(least, along.raw());
            part = Fixed::from_raw(product(part.raw(), by, 30));
            return by;
        };
        squash_ = {squashed(eye.x, size.x), squashed(eye.y, size.y), squashed(eye.z, size.z)};
    }
    const int zoom = 15 - bits_in(magnitude_bits(eye) | least);
    eye_x_ = shifted(eye.x.raw(), zoom);
    eye_y_ = shifted(eye.y.raw(), zoom);
    eye_z_ = shifted(eye.z.raw(), zoom);
    eye_w_ = shifted(least, zoom);
    return is_even ? nullptr : &squash_;
}

// Several short loops keep their values in registers, where one long one would not.
void Painter::paint() {
    std::array<Projected, most_vertices_on_stack> few_vertices;
    std::array<FrontFace, most_faces_on_stack> few_faces;
    const std::span<const format::Shorts> stored = model_.vertices();
    Projected* vertices = stored.size() <= few_vertices.size() ? few_vertices.data() : many_vertices.data();
    FrontFace* faces = model_.face_count <= few_faces.size() ? few_faces.data() : many_faces.data();

    const FrontFace* end = find_front_faces(faces, vertices);
    projection_.project(stored.data(), stored.data() + stored.size(), vertices);
    paint_faces(faces, end, vertices);
}

// Also marks their vertices as wanted.
FrontFace* Painter::find_front_faces(FrontFace* to, Projected* vertices) const {
    const int32_t eye_x = eye_x_;
    const int32_t eye_y = eye_y_;
    const int32_t eye_z = eye_z_;
    const int32_t eye_w = eye_w_;
    for (const format::Face& face : model_.faces()) {
        const format::Shorts plane = platform::load_pair(face.plane);
        if (plane.x() * eye_x + plane.y() * eye_y + plane.z() * eye_z <= plane.w() * eye_w) continue;
        *to++ = &face;
        const format::Corners corners = platform::load_pair(face.corners);
        vertices[corners[0]].spot = vertices[corners[1]].spot = vertices[corners[2]].spot = wanted;
        if (corners.is_quad()) vertices[corners[3]].spot = wanted;
    }
    return to;
}

void Painter::paint_faces(const FrontFace* first, const FrontFace* end, const Projected* vertices) {
    std::array<Triangle, triangles_per_batch> triangles;
    const ptrdiff_t longest_run = queue_ == nullptr && shader_.is_plain() ? triangles.size() : 0;
    while (first != end) {
        // A run of whole triangles, and then one face of any kind.
        const FrontFace* const stop = first + std::min(end - first, longest_run);
        Triangle* next = triangles.data();
        for (; first != stop; ++first, ++next) {
            const format::Face& face = **first;
            const format::Corners corners = platform::load_pair(face.corners);
            if (corners.is_quad()) break;
            const Spot a = vertices[corners[0]].spot;
            const Spot b = vertices[corners[1]].spot;
            const Spot c = vertices[corners[2]].spot;
            if ((a | b | c) < 0) break;
            next->corners = {a, b, c};
            next->colour = ramps_[corners.colour()] + shader_.plain_shade(platform::load_pair(face.plane));
        }
        triangles_ += static_cast<int>(next - triangles.data());
        if (next != triangles.data()) fill_triangles(page_, triangles.data(), next);
        if (first != end && next != triangles.data() + triangles.size()) paint_polygon(**first++, vertices);
    }
}

void Painter::paint_polygon(const format::Face& face, const Projected* vertices) {
    const format::Corners corners = platform::load_pair(face.corners);
    ClippedFace spots;
    Spot any = 0;
    Spot all = -1;
    int32_t front = INT32_MAX;
    int32_t back = 0;
    const auto take = [&](int corner) {
        const auto [spot, depth] = vertices[corners[corner]];
        spots[corner] = spot;
        any |= spot;
        all &= spot;
        front = std::min(front, depth);
        back = std::max(back, depth);
    };
    take(0);
    take(1);
    take(2);
    if (corners.is_quad()) take(3);
    int count = corners.size();
    if (all < 0 && all != out_of_view) return;
    const int triangles = count - 2;
    if (any < 0) {
        count = projection_.clip(model_.vertices().data(), corners, spots);
        if (count < 3) return;
    }
    triangles_ += triangles;
    const uint32_t colour =
        ramps_[corners.colour()] +
        (shader_.is_plain() ? shader_.plain_shade(platform::load_pair(face.plane)) : shader_.shade(face));
    if (queue_ == nullptr) return fill_polygon(page_, colour, spots.data(), count);
    // By the farthest corner, so that a floor comes before what is on it. The nearest settles ties.
    queue_->add(spots.data(), count, colour, shifted(back - ((back - front) >> 5), -zoom_));
}

}  // namespace cw::mesh
