#include "tool/project/sheet_animations.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "engine/format/grid.hpp"
#include "tool/support/spelling.hpp"
#include "tool/support/text.hpp"

namespace cw::tool {
namespace {

constexpr int16_t default_ticks = 8;
constexpr std::array row_facing{0, 3, 1, 2};  // by Direction: rows face down, left, right, up

std::vector<SheetAnimation> read_animations(const TomlTable& table, size_t frame_count) {
    const int last_frame = static_cast<int>(frame_count > 0 ? frame_count : most_sheet_frames) - 1;
    std::vector<SheetAnimation> animations;
    for (const Placed<std::string>& name : table.keys()) {
        const bool is_table = table.has_table(name.value);
        const size_t errors = table.diagnostics().error_count();
        const auto frames = is_table ? table.table(name.value).integers("frames", 0, last_frame)
                                     : table.integers(name.value, 0, last_frame);
        const auto seconds = is_table ? table.table(name.value).number("seconds", 0.01, 500) : std::nullopt;
        const auto ticks = seconds ? static_cast<int16_t>(std::lround(seconds->value * 60)) : default_ticks;
        if (frames.empty() || frames.size() >= most_sheet_frames) {
            if (table.diagnostics().error_count() > errors) continue;
            table.diagnostics().error(name.place,
                                      fmt::format("an animation needs 1 to {} frames", most_sheet_frames - 1),
                                      "as in { frames = [0, 1], seconds = 0.2 }");
            continue;
        }
        SheetAnimation& animation = animations.emplace_back(SheetAnimation{composed(name.value)});
        for (const Placed<int>& frame : frames) animation.steps.push_back({static_cast<uint16_t>(frame.value), ticks});
    }
    return animations;
}

// Each frame ends on the tick nearest to its time, so that the roundings do not add up.
std::vector<format::AnimationStep> timed_steps(const std::vector<int>& frames, const Timeline& timeline) {
    std::vector<format::AnimationStep> steps;
    int64_t milliseconds = 0;
    int64_t ticks = 0;
    for (const int frame : frames) {
        milliseconds += timeline.milliseconds[frame];
        const int64_t length = std::max<int64_t>((milliseconds * 60 + 500) / 1000 - ticks, 1);
        steps.push_back({static_cast<uint16_t>(frame), static_cast<int16_t>(length)});
        ticks += length;
    }
    return steps;
}

void add_tags(SpriteSheet& sheet, const Timeline& timeline, Diagnostics& diagnostics) {
    std::map<std::string, bool> is_tag;
    for (const SheetAnimation& animation : sheet.animations) is_tag[animation.name] = false;
    size_t steps = 0;
    for (const aseprite::Tag& tag : timeline.tags) {
        const auto [known, is_new] = is_tag.emplace(composed(tag.name), true);
        if (!is_new && known->second) {
            diagnostics.warning(sheet.place,
                                fmt::format("two tags are called \"{}\", and only the first is used", tag.name),
                                "rename one in Aseprite");
        }
        if (!is_new) continue;
        steps += tag.length();
        if (steps >= most_sheet_frames - 1) {
            return diagnostics.error(
                sheet.place, fmt::format("the tags of a sprite may play {} frames in all", most_sheet_frames - 2),
                "use fewer tags, or lower their repeat counts");
        }
        SheetAnimation& animation =
            sheet.animations.emplace_back(SheetAnimation{known->first, timed_steps(tag.frames(), timeline)});
        if (tag.repeats > 0) animation.steps.push_back({animation.steps.back().frame, 0});
    }
}

// A row of three is stride, stand, stride. Any other starts with the stand.
SheetAnimation row_animation(const SpriteSheet& sheet, int row, bool walks) {
    const int first = row * sheet.columns;
    const auto is_blank = [&](int column) {
        return std::ranges::all_of(sheet.frames[first + column].pixels, [](Rgba pixel) { return pixel.alpha == 0; });
    };
    int count = sheet.columns;
    while (count > 1 && is_blank(count - 1)) --count;
    const bool stands_in_the_middle = count == 3 && std::ssize(sheet.frames) >= 4 * sheet.columns;

    const auto step = [&](int column, int16_t ticks) {
        return format::AnimationStep{static_cast<uint16_t>(first + column), ticks};
    };
    if (!walks || count == 1) return {{}, {step(stands_in_the_middle ? 1 : 0, 0)}};
    SheetAnimation walk;
    for (int column = 0; column < count; ++column) {
        walk.steps.push_back(step(stands_in_the_middle ? column : (column + 1) % count, default_ticks));
    }
    if (stands_in_the_middle) walk.steps.push_back(step(1, default_ticks));
    return walk;
}

// "Idle Left", "idle-left" and "IdleLeft" are all "idleleft".
std::string letters_of(std::string_view name) {
    std::string letters = lower_case(name);
    std::erase_if(letters, [](char c) { return c == ' ' || c == '-' || c == '_'; });
    return letters;
}

class Gaits {
public:
    Gaits(SpriteSheet& sheet, const Timeline& timeline) : sheet_(sheet), timeline_(timeline) {
        for (size_t index = 0; index < sheet.animations.size(); ++index) {
            authored_.emplace(letters_of(sheet.animations[index].name), index);
        }
    }

    void add(Direction way) {
        const std::string side(direction_names[index_of(way)]);
        const auto own_walk = find({"walk" + side, side});
        const auto walk = own_walk ? own_walk : find({"walk"});
        // Facing the right way matters more than an idle animation.
        const bool stands_as_it_walks = own_walk && !timeline_.tags.empty();
        auto stand = find({"stand" + side, "idle" + side});
        if (!stand && !stands_as_it_walks) stand = find({"stand", "idle"});

        size_t& standing = sheet_.stand[index_of(way)];
        size_t& walking = sheet_.walk[index_of(way)];
        if (timeline_.milliseconds.empty()) {
            const bool has_rows = std::ssize(sheet_.frames) >= 4 * sheet_.columns;
            const int row = has_rows ? row_facing[index_of(way)] : 0;
            const std::string suffix = has_rows ? "_" + side : "";
            standing = stand ? *stand : made("stand" + suffix, row_animation(sheet_, row, false).steps);
            walking = walk ? *walk : made("walk" + suffix, row_animation(sheet_, row, true).steps);
            return;
        }
        const uint16_t first_frame = walk ? sheet_.animations[*walk].steps.front().frame : 0;
        standing = stand ? *stand : made(own_walk ? "stand_" + side : "stand", {{first_frame, 0}});
        const aseprite::Tag all{.last = static_cast<int>(sheet_.frames.size()) - 1};
        walking = walk ? *walk : timeline_.tags.empty() ? made("walk", timed_steps(all.frames(), timeline_)) : standing;
    }

private:
    std::optional<size_t> find(std::initializer_list<std::string> names) const {
        for (const std::string& name : names) {
            if (const auto found = authored_.find(name); found != authored_.end()) return found->second;
        }
        return std::nullopt;
    }

    size_t made(const std::string& name, std::vector<format::AnimationStep> steps) {
        const auto [entry, is_new] = made_.emplace(name, sheet_.animations.size());
        if (is_new) sheet_.animations.push_back({name, std::move(steps)});
        return entry->second;
    }

    SpriteSheet& sheet_;
    const Timeline& timeline_;
    std::map<std::string, size_t> authored_;
    std::map<std::string, size_t> made_;
};

}  // namespace

void add_animations(SpriteSheet& sheet, const TomlTable& table, const Timeline& timeline, Diagnostics& diagnostics) {
    sheet.animations = read_animations(table, sheet.frames.size());
    if (sheet.frames.empty()) return;
    add_tags(sheet, timeline, diagnostics);
    Gaits gaits(sheet, timeline);
    for (const Direction way : all_directions) gaits.add(way);
}

}  // namespace cw::tool
