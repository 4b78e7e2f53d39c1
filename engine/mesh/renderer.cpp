#include "engine/mesh/renderer.hpp"

#include <algorithm>
#include <climits>
#include <utility>

#include "engine/core/panic.hpp"
#include "engine/mesh/arithmetic.hpp"

namespace cw {
namespace {

// One more than can be drawn, in which to find that a mesh is out of view.
CW_EWRAM std::array<mesh::Body, mesh::most_bodies + 1> bodies;
CW_EWRAM std::array<mesh::Stains, 2> page_stains;
CW_EWRAM mesh::FaceQueue face_queue;

constexpr int bitmap_background = 2;
constexpr uint16_t display_mode = 7;
constexpr uint16_t display_bitmap_mode = 4;
constexpr uint16_t display_second_page = 1 << 4;
constexpr uint16_t display_bitmap = video::display_background(bitmap_background);

// Bank 0 holds the backdrop.
constexpr int first_ramp_bank = 1;
static_assert(first_ramp_bank + format::Mesh::most_colours == video::panel_palette_bank);

platform::VideoWord* bitmap_page(int number) { return &platform::vram()[number * 0xA000 / 4]; }

}  // namespace

void MeshRenderer::want_screen(bool wanted) {
    if (wanted && state_ == State::hidden) state_ = State::arriving;
    if (!wanted && state_ != State::hidden) state_ = State::leaving;
}

void MeshRenderer::begin(const Camera3D& camera, const Pose& pose) {
    view_ = mesh::View::of(camera, pose);
    const uint32_t rgb = camera.backdrop;
    backdrop_ = static_cast<uint16_t>((rgb >> 19 & 31) | (rgb >> 11 & 31) << 5 | (rgb >> 3 & 31) << 10);
    lights_.clear();
    body_count_ = 0;
}

void MeshRenderer::add(const Mesh& mesh, const Pose& pose) {
    if (mesh.model() == nullptr || pose.scale == Vec3{} || !bodies[body_count_].place(view_, mesh, pose)) return;
    if (++body_count_ > mesh::most_bodies) {
        panic({}, "more than {} meshes are in view: show fewer, or join some in one model", mesh::most_bodies);
    }
}

void MeshRenderer::clear_pages() {
    for (int page = 0; page < 2; ++page) {
        page_stains[page].add_everything();
        page_stains[page].clear(bitmap_page(page));
    }
}

void MeshRenderer::draw() {
    page_stains[back_page_].clear(bitmap_page(back_page_));
    triangles_ = 0;
    ramp_count_ = 0;
    mesh::DrawOrder order({bodies.begin(), bodies.begin() + body_count_});
    for (std::span<const uint8_t> group = order.next(); !group.empty(); group = order.next()) {
        if (const mesh::Body& first = bodies[group[0]]; group.size() == 1 && first.model->is_ordered) {
            draw_body(first, nullptr);
        } else {
            draw_sorted(group);
        }
    }
}

void MeshRenderer::draw_sorted(std::span<const uint8_t> group) {
    int32_t front = INT32_MAX;
    int32_t back = 0;
    for (const uint8_t number : group) {
        const mesh::Body& body = bodies[number];
        const int32_t depth = mesh::shifted(body.seen.z.raw(), -body.zoom);
        front = std::min(front, depth - body.radius.raw());
        back = std::max(back, depth + body.radius.raw());
    }
    face_queue.start(front, back);
    for (const uint8_t number : group) draw_body(bodies[number], &face_queue);
    face_queue.draw(bitmap_page(back_page_));
}

void MeshRenderer::draw_body(const mesh::Body& body, mesh::FaceQueue* queue) {
    mesh::RampPlaces places;
    uint8_t* place = places.data();
    for (const format::Ramp& own : body.model->ramps())
        *place++ = place_ramp(body.colour != nullptr ? *body.colour : own);

    mesh::Painter painter(view_, lights_, body, places, bitmap_page(back_page_), queue);
    painter.paint();
    page_stains[back_page_].add(painter.extent());
    triangles_ += painter.triangles();
    if (triangles_ > mesh::most_triangles) mesh::panic_too_many_triangles();
}

uint8_t MeshRenderer::place_ramp(const format::Ramp& colour) {
    int slot = 0;
    for (const uint16_t full = colour.full(); slot < ramp_count_ && ramps_[slot]->full() != full;) ++slot;
    if (slot == format::Mesh::most_colours) {
        panic({}, "the meshes in view have more than {} colours: let some share one", format::Mesh::most_colours);
    }
    if (slot == ramp_count_) {
        ++ramp_count_;
        if (std::exchange(ramps_[slot], &colour) != &colour) changed_ramps_ |= 1U << slot;
    }
    return static_cast<uint8_t>((first_ramp_bank + slot) * format::Ramp::shades);
}

void MeshRenderer::commit(Successor successor) {
    switch (state_) {
        case State::hidden: break;
        case State::clearing: state_ = State::shown; break;
        case State::shown: show_page(); break;
        case State::arriving:
            video::set_display_bits(display_mode | display_bitmap, display_bitmap_mode);
            platform::video_registers().background_control[bitmap_background] =
                static_cast<int>(video::Priority::ground);
            ramps_ = {};
            state_ = State::clearing;
            break;
        case State::leaving:
            video::set_display_bits(
                display_mode | display_second_page | (successor == Successor::showing ? 0 : display_bitmap), 0);
            if (successor == Successor::none) platform::palette<platform::VideoHalf>()[0] = 0;
            state_ = State::hidden;
            break;
    }
}

void MeshRenderer::show_page() {
    video::set_display_bits(display_bitmap | display_second_page,
                            display_bitmap | (back_page_ != 0 ? display_second_page : 0));
    back_page_ ^= 1;
    platform::palette<platform::VideoHalf>()[0] = backdrop_;
    int slot = 0;
    for (uint32_t changed = std::exchange(changed_ramps_, 0); changed != 0; changed >>= 1, ++slot) {
        if ((changed & 1) == 0) continue;
        const auto& pairs = ramps_[slot]->pairs;
        platform::copy_to_video(&platform::palette()[(first_ramp_bank + slot) * pairs.size()], pairs.data(),
                                pairs.size());
    }
}

}  // namespace cw
