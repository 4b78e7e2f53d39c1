#include "tool/project/words.hpp"

namespace cw::tool {

std::vector<yarn::Word> engine_words(const Settings& settings) {
    return {
        {"name_entry.prompt", "Name"},
        {"name_entry.alphabet", settings.alphabet.value, settings.alphabet.place},
        {"name_entry.delete", "Delete"},
        {"name_entry.done", "Done"},
    };
}

}  // namespace cw::tool
