// Shows every button as it is pressed, and says what the last one did.
#include "assets.hpp"
#include "engine/cartwright.hpp"

namespace {

// A component: the light on one button.
struct Light {
    cw::Button button;
    int frames_held = 0;
};

struct Display {
    cw::Entity button;
    cw::Entity deed;
};

struct Key {
    const char* name;
    cw::Position place;
};

// In the order of cw::Button, and of the frames of sprites/lit.png.
constexpr std::array<Key, cw::button_count> keys{{{"A", {216, 70}},
                                                  {"B", {196, 80}},
                                                  {"Select", {100, 126}},
                                                  {"Start", {140, 126}},
                                                  {"Right", {45, 76}},
                                                  {"Left", {23, 76}},
                                                  {"Up", {34, 65}},
                                                  {"Down", {34, 87}},
                                                  {"R", {200, 20}},
                                                  {"L", {40, 20}}}};

using World = cw::World<cw::Capacity<16>, cw::InputComponents, cw::SpriteComponents, cw::MapComponents,
                        cw::TextComponents, Light, cw::Singleton<Display>>;
World game;

void light_buttons(World& world) {
    const auto& buttons = world.singleton<cw::Buttons>();
    auto& name = world.get<cw::Text>(world.singleton<Display>().button);
    auto& deed = world.get<cw::Text>(world.singleton<Display>().deed);
    world.each<Light, cw::Sprite>([&](Light& light, cw::Sprite& sprite) {
        sprite.set_visible(buttons.held(light.button));
        if (buttons.pressed(light.button)) {
            light.frames_held = 0;
            name.set(keys[cw::index_of(light.button)].name);
            deed.set("pressed");
        } else if (buttons.released(light.button)) {
            name.set(keys[cw::index_of(light.button)].name);
            deed.set("held for {} {}", light.frames_held, light.frames_held == 1 ? "frame" : "frames");
        }
        if (buttons.held(light.button)) ++light.frames_held;
    });
}

using Frame = cw::Schedule<cw::InputSystems<World>, cw::In<cw::Phase::update, light_buttons>, cw::SpriteSystems<World>,
                           cw::TextSystems<World>, cw::MapSystems<World>>;

}  // namespace

int main() {
    game.singleton<cw::TileMapView>().show(cw::asset(assets::pictures::console));
    for (int button = 0; button < cw::button_count; ++button) {
        cw::Sprite sprite(assets::sprites::lit);
        sprite.set_frame(button);
        game.create(keys[button].place, sprite, Light{static_cast<cw::Button>(button)});
    }
    game.singleton<Display>() = {
        .button = game.create(cw::Text({120, 56}, "Input tester", cw::TextColour::yellow, cw::Align::centre)),
        .deed = game.create(cw::Text({120, 74}, "Press any button", cw::TextColour::normal, cw::Align::centre))};
    cw::run<Frame>(game);
}
