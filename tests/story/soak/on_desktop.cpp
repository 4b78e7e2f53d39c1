#include "tests/story/soak/on_desktop.hpp"

#include <fmt/core.h>

#include <algorithm>

#include <utility>

#include "engine/platform/desktop/button_names.hpp"
#include "tests/support/scratch.hpp"
#include "tool/play/scenario/pictures.hpp"

namespace cw::test::soak {

std::string buttons_text(const Life& life) {
    using platform::desktop::button_names;
    std::string text;
    for (auto hold = life.buttons.begin(); hold != life.buttons.end();) {
        const auto end = std::find_if(hold, life.buttons.end(), [&](uint16_t next) { return next != *hold; });
        text += fmt::format("{}{}", text.empty() ? "" : ",", end - hold);
        for (char separator = ':'; const std::string_view& name : button_names) {
            if ((*hold >> (&name - button_names.data()) & 1) != 0) (text += std::exchange(separator, '+')) += name;
        }
        hold = end;
    }
    return text;
}

void require_the_same_on_desktop(Handheld& handheld, const std::filesystem::path& program) {
    using tool::scenario::Failure;
    const tool::Image picture = handheld.picture();
    const Scratch folder;
    folder.write("game.sav", handheld.life().first_sram);
    const Outcome outcome = folder.run({"env", "CARTWRIGHT_BUTTONS=" + buttons_text(handheld.life()),
                                        "CARTWRIGHT_SAVE=game.sav", "CARTWRIGHT_SCREENSHOT=end.png", program});
    if (outcome.status != 0 || !outcome.output.empty())
        throw Failure(fmt::format("the desktop build ends with status {}: {}", outcome.status, outcome.output));
    if (handheld.life().has_slow_cartridge) return;  // a map may have taken a frame longer to load
    if (folder.read("game.sav") != handheld.sram()) throw Failure("the desktop build ends with other saves");
    if (const auto difference = tool::scenario::difference_from(folder / "end.png", picture))
        throw Failure("the desktop build ends with another picture: " + *difference);
}

}  // namespace cw::test::soak
