// Sprites, text and a box that stand still over a map or a 3D scene.
// A shows or hides the map, B adds or removes the camera, L changes the text, and Select lists the systems backwards.
#include "assets.hpp"
#include "engine/cartwright.hpp"

namespace {

using namespace cw::literals;

using World = cw::World<cw::Capacity<16>, cw::InputComponents, cw::MeshComponents, cw::SpriteComponents,
                        cw::MapComponents, cw::TextComponents>;
World game;

void obey(World& world) {
    const auto& buttons = world.singleton<cw::Buttons>();
    auto& map = world.singleton<cw::TileMapView>();
    if (buttons.pressed(cw::Button::a))
        map.size() == cw::Size{} ? map.show(cw::asset(assets::maps::garden)) : map.hide();
    if (map.size() == cw::Size{}) map.hide();  // once more does no harm
    if (buttons.pressed(cw::Button::b)) {
        const bool had_camera = world.count<cw::Camera3D>() != 0;
        world.each<cw::Camera3D>([&](cw::Entity camera, cw::Camera3D&) { world.destroy(camera); });
        if (!had_camera) world.create(cw::Transform{.position = {0, 0, 2.5}}, cw::Camera3D{.backdrop = 0x204060});
    }
    if (buttons.pressed(cw::Button::l)) world.each<cw::Text>([](cw::Text& text) { text.set("Changed"); });
}

using Input = cw::Schedule<cw::InputSystems<World>, cw::In<cw::Phase::update, obey>>;
using Forwards = cw::Schedule<Input, cw::MeshSystems<World>, cw::SpriteSystems<World>, cw::TextSystems<World>,
                              cw::MapSystems<World>>;
using Backwards = cw::Schedule<Input, cw::MapSystems<World>, cw::TextSystems<World>, cw::SpriteSystems<World>,
                               cw::MeshSystems<World>>;

}  // namespace

int main() {
    game.create(cw::Transform{.rotation = {30_deg, 40_deg}}, cw::Mesh(cw::shapes::cube, cw::ramp<0xF08030>));
    game.create(cw::AmbientLight{}, cw::DirectionalLight{{1, -2, -3}});
    game.create(cw::Position{60, 74}, cw::Sprite(assets::sprites::hero));
    game.create(cw::Position{200, 150}, cw::Sprite(assets::sprites::firefly));
    game.create(cw::Text({43, 70}, "Text in front of a sprite"));
    game.create(cw::Text({236, 2}, "Top right", cw::TextColour::normal, cw::Align::right));
    cw::run_frame<Forwards>(game);
    auto& panel = game.singleton<cw::Panel>();
    panel.draw_box({1, 15, 13, 4});
    panel.print({18, 130}, "In a box");
    while (!game.singleton<cw::Buttons>().held(cw::Button::select)) cw::run_frame<Forwards>(game);
    cw::run<Backwards>(game);
}
