#include "bench/music/listening.hpp"

namespace {

bench::World world;

}  // namespace

int main() {
    world.singleton<cw::Audio>().play_music(assets::music::module);
    bench::listen_at<cw::AudioSystems<bench::World>>(bench::module_frame, world, bench::check_module);
}
