#include "tool/play/profile/story_watch.hpp"

#include <algorithm>
#include <utility>

#include "engine/script/execution.hpp"

namespace cw::tool::profile {

StoryWatch::StoryWatch(Emulator& emulator, const scenario::StoryNames& names) : game_(emulator, names) {
    for (const format::Node& node : names.program->nodes) nodes_by_address_.emplace(node.address, node.name.view());
}

void StoryWatch::note_scripts() {
    if (!game_.state().booted) return;
    const format::Program& program = *game_.names().program;
    const uint32_t threads = game_.state().script_memory + 4 * program.area.threads;
    const uint32_t thread_bytes = 4 * (format::AreaLayout::thread_header_words + program.stack_words);
    for (uint32_t thread = 0; thread < std::min<uint32_t>(program.thread_count, UINT8_MAX); ++thread) {
        constexpr uint32_t offset = 4 * script::ThreadHeader::address;
        const uint32_t address = game_.emulator().read(threads + thread * thread_bytes + offset, Width::word);
        const auto after = nodes_by_address_.upper_bound(address);
        if (address == 0 || after == nodes_by_address_.begin()) continue;
        const std::string_view node = std::prev(after)->second;
        if (std::ranges::count(nodes_, node) == 0) nodes_.push_back(node);
    }
}

Happenings StoryWatch::end_frame() {
    if (!game_.read_state()) return {};
    note_scripts();
    Happenings now{.nodes = std::exchange(nodes_, {}), .line = game_.open_line().value_or("")};
    if (const size_t map = index_of(game_.state().map); map < game_.names().story->levels.size()) {
        now.map = game_.names().story->levels[map].name.view();
    }
    for (const std::string_view earlier : last_maps_) {
        if (earlier != now.map && now.map_before.empty()) now.map_before = earlier;
    }
    last_maps_ = {now.map, last_maps_[0]};
    now.screen = game_.state().rpg.battle != 0 ? "battle" : game_.state().menu_open ? "menu" : "";
    return now;
}

}  // namespace cw::tool::profile
