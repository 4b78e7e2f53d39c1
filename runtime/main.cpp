// The program that the tool carries, and adds an author's cartridge to.
#include "engine/story/story.hpp"

namespace {

using World = cw::World<cw::story::Components>;
World world;

}  // namespace

int main() {
    cw::story::start(world);
    cw::run<cw::story::Systems<World>>(world);
}
