// The program that the tool carries, and adds an author's cartridge to.
#include "engine/story/story.hpp"

namespace {

using World = cw::World<cw::story::Components>;
World world;

}  // namespace

int main() {
    // No game code needs the spare IWRAM here.
    cw::story::start(cw::fast, world);
    cw::run<cw::story::Systems<World>>(cw::fast, world);
}
