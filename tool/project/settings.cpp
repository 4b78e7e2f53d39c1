#include "tool/project/settings.hpp"

#include <algorithm>
#include <cmath>

#include "engine/core/fixed.hpp"
#include "tool/support/text.hpp"

namespace cw::tool {
namespace {

template <class T>
void take(T& setting, const TomlTable::Value<T>& value) {
    if (value) setting = value->value;
}

void read_code(const TomlTable& root, Settings& settings) {
    const auto code = root.text("code");
    if (!code) return;
    const auto is_allowed = [](char c) { return (c >= 'A' && c <= 'Z') || is_digit(c); };
    const std::string fix = "start it with 2, so that the game gets SRAM";
    Diagnostics& diagnostics = root.diagnostics();
    if (code->value.size() != 4 || !std::ranges::all_of(code->value, is_allowed))
        return diagnostics.error(code->place, "\"code\" must be four capital letters or digits", fix);
    if (code->value.starts_with('F'))
        return diagnostics.error(code->place, "under mGBA, a game whose code starts with F cannot save", fix);
    if (!code->value.starts_with('2'))
        diagnostics.warning(code->place, "flash carts and emulators may take this code for another kind of save memory",
                            fix);
    settings.code = code->value;
}

void read_player(const TomlTable& player, Settings& settings) {
    settings.player_sprite = player.text_or_empty("sprite");
    if (const auto speed = player.number("speed", slowest_speed, fastest_speed)) {
        settings.walk_speed = to_speed(speed->value);
        settings.run_speed = to_speed(std::min(2 * speed->value, fastest_speed));
    }
    if (const auto speed = player.number("run_speed", slowest_speed, fastest_speed)) {
        settings.run_speed = to_speed(speed->value);
    }
    take(settings.stand_when_still, player.boolean("stand_when_still"));
}

void read_world(const TomlTable& world, Settings& settings) {
    if (const auto seconds = world.number("warp_fade", 0, 4)) {
        settings.warp_fade_frames = static_cast<int>(std::lround(seconds->value * 60));
    }
    take(settings.centre_small_maps, world.boolean("centre_small_maps"));
    take(settings.actors_turn_to_talk, world.boolean("actors_turn_to_talk"));
}

}  // namespace

format::Speed to_speed(double pixels_a_frame) {
    return static_cast<format::Speed>(std::lround(pixels_a_frame * Fixed::one));
}

Settings read_settings(const TomlTable& root) {
    Settings settings;
    settings.title = root.text_or_empty("title");
    settings.title.value = composed(settings.title.value);
    settings.start = root.text_or_empty("start");
    settings.new_game = root.text_or_empty("new_game");
    settings.alphabet = root.table("name_entry").text("alphabet").value_or(settings.alphabet);
    settings.menus = read_menu_settings(root);
    read_code(root, settings);
    read_player(root.table("player"), settings);
    read_world(root.table("world"), settings);

    const TomlTable buttons = root.table("buttons");
    for (const Button button : {Button::a, Button::b, Button::select, Button::start, Button::r, Button::l}) {
        settings.button_nodes[index_of(button)] = buttons.text_or_empty(button_names[index_of(button)]);
    }

    const TomlTable items = root.table("items");
    for (const Placed<std::string>& name : items.keys()) {
        int most = UINT16_MAX;
        take(most, items.table(name.value).integer("max", 1, UINT16_MAX));
        settings.items.push_back({name, {static_cast<uint16_t>(most)}});
    }
    return settings;
}

}  // namespace cw::tool
