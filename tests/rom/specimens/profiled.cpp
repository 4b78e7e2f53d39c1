// A game whose costs are known, for the profiler's tests.
#include "engine/ecs/schedule.hpp"
#include "engine/platform/video_hardware.hpp"

namespace {

struct World {
    int frames = 0;
};

// In IWRAM a round takes 4 cycles.
[[gnu::always_inline]] inline void spend(int cycles) {
    int rounds = cycles / 4;
    asm volatile(".syntax unified\n1: subs %0, #1\n bne 1b" : "+l"(rounds)::"cc");
}

[[gnu::noinline]] void dig() {
    volatile char hole[1000];
    hole[0] = 1;
    hole[999] = hole[0];
}

CW_IWRAM_CODE void shared_work(int cycles) { spend(cycles); }

void show_sprite(int index, uint32_t shape_and_y, uint32_t size_and_x, uint32_t palette_and_tile) {
    cw::platform::oam()[2 * index] = shape_and_y | size_and_x << 16;
    cw::platform::oam()[2 * index + 1] = palette_and_tile;
}

void inlined(World& /*world*/) { spend(8000); }

[[gnu::noinline]] void called(World& world) {
    shared_work(4000);
    if (++world.frames == 10) dig();
}

template <class Kind>
void generic(World& world) {
    shared_work(world.frames == 20 ? 400'000 : 2000);
}

void transfer(World& world) {
    cw::platform::fill_video(cw::platform::vram().data(), 0, 256);
    // Four more on lines 40 to 167, of 266 cycles each.
    for (int index = 3; index < 7; ++index) show_sprite(index, world.frames == 30 ? 0x0328 : 0x0200, 0xC000, 0);
}

World game;

}  // namespace

int main() {
    for (int index = 0; index < 128; ++index) show_sprite(index, 0x0200, 0, 0);
    show_sprite(0, 0x0028, 0xC000, 0x1000);                          // 64x64 on lines 40 to 103
    show_sprite(1, 0x0128, 0xC000 | 300, 0x2040);                    // the same, but affine and off the screen
    show_sprite(2, 0x80F8, 0x8000, 0x2080);                          // 16x32, from above the screen down to line 23
    cw::platform::video_registers().background_control[1] = 0x0808;  // a map at 16 KiB, of tiles at 32 KiB
    cw::platform::vram<cw::platform::VideoHalf>()[0x2000] = 0x3005;
    cw::platform::video_registers().display_control = 0x1240;

    using cw::In, cw::Phase;
    cw::run<
        cw::Schedule<In<Phase::update, inlined, called>, In<Phase::draw, generic<World>>, In<Phase::commit, transfer>>>(
        cw::fast, game);
}
