#include "tool/project/menu_settings.hpp"

#include "tool/support/text.hpp"

namespace cw::tool {
namespace {

BackdropSettings read_backdrop(const TomlTable& table) {
    return {table.text_or_empty("picture"), table.text_or_empty("music")};
}

std::vector<MenuSettings::Pair> read_pairs(const TomlTable& table) {
    std::vector<MenuSettings::Pair> pairs;
    for (const Placed<std::string>& key : table.keys()) {
        if (const auto value = table.text(key.value))
            pairs.push_back({{composed(key.value), key.place}, {composed(value->value), value->place}});
    }
    return pairs;
}

}  // namespace

MenuSettings read_menu_settings(const TomlTable& root) {
    MenuSettings settings;
    const TomlTable title = root.table("title_screen");
    settings.has_title_screen = title.exists();
    settings.title = read_backdrop(title);

    const TomlTable ending = root.table("ending");
    settings.ending = read_backdrop(ending);
    settings.credits = ending.text_or_empty("credits");

    const TomlTable pause = root.table("pause_menu");
    if (const auto enabled = pause.boolean("enabled")) settings.has_pause_menu = enabled->value;
    if (const auto saves = pause.boolean("save")) settings.saves_from_menu = saves->value;

    const TomlTable sounds = root.table("menu_sounds");
    settings.move_sound = sounds.text_or_empty("move");
    settings.pick_sound = sounds.text_or_empty("pick");
    settings.cancel_sound = sounds.text_or_empty("cancel");

    const TomlTable saves = root.table("saves");
    settings.place = root.place();
    settings.places = read_pairs(saves.table("places"));
    settings.renames = read_pairs(saves.table("renamed"));
    settings.own_values = saves.texts("values");
    return settings;
}

}  // namespace cw::tool
