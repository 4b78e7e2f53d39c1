#include "engine/story/screens/options_screen.hpp"

#include "engine/story/director.hpp"

namespace cw::story {
namespace {

int going_round(size_t value, int step, size_t count) {
    return static_cast<int>((value + count + static_cast<size_t>(step)) % count);
}

}  // namespace

void OptionsScreen::open(Screens& screens) {
    cursor_ = 0;
    is_stored_ = true;
    screens.open(*this);
}

void OptionsScreen::show(Screens& screens) {
    using enum format::EngineWord;
    constexpr std::array speed_words{normal, fast, instant, slow};
    const format::Cartridge& assets = cartridge();
    const Options& chosen = screens.backstage().saving.options();
    rows_.clear();
    subjects_.clear();
    const auto add = [&](format::EngineWord subject, std::string_view value) {
        subjects_.push_back(subject);
        rows_.add(screens.word(subject), value);
    };
    const auto volume = [&](int quieter) {
        return rows_.keep("{}%", 10 * std::max(Options::full_volume - quieter, 0));
    };

    if (assets.program->languages.size() > 1)
        add(language, assets.program->languages[index_of(screens.backstage().machine.language())].name.view());
    if (assets.text->dialogue.letters_per_second > 0)
        add(text_speed, screens.word(speed_words[index_of(chosen.text_speed) % speed_words.size()]));
    if (std::ranges::any_of(assets.sounds, [](const format::Sound& sound) { return bool(sound.music); }))
        add(music_volume, volume(chosen.music_quieter));
    if (std::ranges::any_of(assets.sounds, [](const format::Sound& sound) { return bool(sound.effect); }))
        add(effect_volume, volume(chosen.effects_quieter));
    add(back, {});
    screens.draw(menu_, {.title = screens.word(options),
                         .rows = rows_.rows(),
                         .place = {{3, 0, screen_cells.width - 6, screen_cells.height}, Side::fill},
                         .cursor = cursor_,
                         .title_colour = TextColour::yellow});
}

void OptionsScreen::update(Screens& screens) {
    const MenuEvent event = screens.update(menu_);
    const bool is_on_back = menu_.rows().empty() || menu_.cursor() + 1 == std::ssize(subjects_);
    if (event == MenuEvent::cancelled || (event == MenuEvent::picked && is_on_back)) {
        if (std::exchange(is_stored_, true)) return screens.close();
        screens.draw(menu_,
                     {.title = screens.word(format::EngineWord::options_failed), .title_colour = TextColour::red});
    } else if (!is_on_back && (event == MenuEvent::picked || event == MenuEvent::left || event == MenuEvent::right)) {
        cursor_ = menu_.cursor();
        change(screens, event == MenuEvent::left ? -1 : 1, event == MenuEvent::picked);
        is_stored_ = screens.backstage().saving.store_options();
        show(screens);
    }
}

// A goes round all values, and left and right stop at the ends of a volume.
void OptionsScreen::change(Screens& screens, int step, bool wraps) {
    using enum format::EngineWord;
    Backstage& backstage = screens.backstage();
    const format::EngineWord subject = subjects_[cursor_];
    if (subject == language) {
        const int next =
            going_round(index_of(backstage.machine.language()), step, cartridge().program->languages.size());
        backstage.saving.set_language(static_cast<LanguageId>(next));
        return;
    }
    Options changed = backstage.saving.options();
    if (subject == text_speed) {
        changed.text_speed = static_cast<Options::TextSpeed>(
            going_round(index_of(changed.text_speed), step, index_of(Options::TextSpeed::count)));
    } else {
        uint8_t& quieter = subject == music_volume ? changed.music_quieter : changed.effects_quieter;
        quieter = static_cast<uint8_t>(wraps ? going_round(quieter, -step, Options::full_volume + 1)
                                             : std::clamp(quieter - step, 0, Options::full_volume));
    }
    backstage.saving.set_options(changed);
}

}  // namespace cw::story
