#include "tool/project/words.hpp"

namespace cw::tool {

std::vector<yarn::Word> engine_words(const Settings& settings) {
    const bool shows_title = settings.menus.has_title_screen && settings.menus.title.picture.value.empty();
    return {
        {"name_entry.prompt", "Name"},
        {"name_entry.alphabet", settings.alphabet.value, settings.alphabet.place},
        {"name_entry.delete", "Delete"},
        {"name_entry.done", "Done"},
        {"menu.yes", "Yes"},
        {"menu.no", "No"},
        {"menu.back", "Back"},
        {"title_screen.title", shows_title ? settings.title.value : "", settings.title.place},
        {"title_screen.new_game", "New Game"},
        {"title_screen.continue", "Continue"},
        {"pause.resume", "Resume"},
        {"pause.save", "Save"},
        {"pause.load", "Load"},
        {"pause.options", "Options"},
        {"pause.quit", "Quit"},
        {"pause.ask_quit", "Quit? What you have not saved will be lost."},
        {"options.language", "Language"},
        {"options.text_speed", "Text speed"},
        {"options.slow", "Slow"},
        {"options.normal", "Normal"},
        {"options.fast", "Fast"},
        {"options.instant", "Instant"},
        {"options.music", "Music"},
        {"options.effects", "Sounds"},
        {"saves.ask_save", "Save in which slot?"},
        {"saves.ask_load", "Load which game?"},
        {"saves.slot", "Slot"},
        {"saves.empty", "Empty"},
        {"saves.damaged", "Damaged"},
        {"saves.too_new", "From a newer version"},
        {"saves.ask_overwrite", "Replace the game in this slot?"},
        {"saves.ask_overwrite_damaged", "This slot cannot be read. Replace it?"},
        {"saves.saved", "Saved."},
        {"saves.save_failed", "The game could not be saved."},
        {"saves.load_failed", "This game could not be loaded."},
        {"saves.options_failed", "The options could not be saved."},
        {"ending.the_end", "The End"},
        {"ending.credits", settings.menus.credits.value, settings.menus.credits.place},
    };
}

void add_place_words(Project& project, std::vector<yarn::Word>& words) {
    project.first_place_word = words.size();
    for (const auto& [map, name] : project.settings.menus.places)
        words.push_back({"place." + map.value, name.value, name.place});
}

}  // namespace cw::tool
