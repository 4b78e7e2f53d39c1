#include "tool/project/sprite_sheet.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "engine/format/grid.hpp"
#include "tool/import/image_file.hpp"

namespace cw::tool {
namespace {

constexpr int16_t default_ticks = 8;
constexpr size_t most_frames = 0xFFFF;
constexpr int largest_portrait_side = 48;
constexpr std::array row_facing{0, 3, 1, 2};  // by Direction: rows face down, left, right, up

std::optional<Image> read_sheet_image(const AssetFile& file, SpriteSheet& sheet, Inputs& inputs) {
    sheet.name = file.name;
    const SourceFile* source = inputs.read_bytes(file.path);
    if (source == nullptr) return std::nullopt;
    sheet.place = source->whole();
    return read_image(*source, inputs.diagnostics());
}

std::optional<Size> read_frame_size(const TomlTable& settings) {
    const size_t errors = settings.diagnostics().error_count();
    const auto sides = settings.integers("frame", 1, largest_frame_side);
    if (!settings.has("frame")) return Size{16, 16};
    if (settings.diagnostics().error_count() > errors) return std::nullopt;
    if (sides.size() == 1 || sides.size() == 2) return Size{sides.front().value, sides.back().value};
    settings.diagnostics().error(settings.place_of("frame"), "\"frame\" must be a width and a height",
                                 "as in [16, 24]");
    return std::nullopt;
}

void cut_into_frames(const Image& image, SpriteSheet& sheet, Diagnostics& diagnostics) {
    const auto [width, height] = sheet.frame;
    if (image.width % width != 0 || image.height % height != 0) {
        diagnostics.error(
            sheet.place,
            fmt::format("the sheet is {}x{} pixels, which is no whole number of {}x{} frames", image.width,
                        image.height, width, height),
            fmt::format("give its frames' size in game.toml: [sprites.{}] frame = [width, height]", sheet.name));
        return;
    }
    sheet.columns = image.width / width;
    if (static_cast<size_t>(sheet.columns) * (image.height / height) > most_frames) {
        diagnostics.error(sheet.place, fmt::format("a sheet may have {} frames at most", most_frames), "split it");
        return;
    }
    for (int top = 0; top < image.height; top += height) {
        for (int left = 0; left < image.width; left += width) {
            Image& frame = sheet.frames.emplace_back(width, height);
            for (int y = 0; y < height; ++y) std::copy_n(&image.at(left, top + y), width, &frame.at(0, y));
        }
    }
}

std::vector<SheetAnimation> read_animations(const TomlTable& table, size_t frame_count) {
    const int last_frame = static_cast<int>(frame_count > 0 ? frame_count : most_frames) - 1;
    std::vector<SheetAnimation> animations;
    for (const Placed<std::string>& name : table.keys()) {
        const bool is_table = table.has_table(name.value);
        const size_t errors = table.diagnostics().error_count();
        const auto frames = is_table ? table.table(name.value).integers("frames", 0, last_frame)
                                     : table.integers(name.value, 0, last_frame);
        const auto seconds = is_table ? table.table(name.value).number("seconds", 0.01, 500) : std::nullopt;
        const auto ticks = seconds ? static_cast<int16_t>(std::lround(seconds->value * 60)) : default_ticks;
        if (frames.empty() || frames.size() >= most_frames) {
            if (table.diagnostics().error_count() > errors) continue;
            table.diagnostics().error(name.place, fmt::format("an animation needs 1 to {} frames", most_frames - 1),
                                      "as in { frames = [0, 1], seconds = 0.2 }");
            continue;
        }
        SheetAnimation& animation = animations.emplace_back(SheetAnimation{composed(name.value)});
        for (const Placed<int>& frame : frames) animation.steps.push_back({static_cast<uint16_t>(frame.value), ticks});
    }
    return animations;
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

// The author's `walk_left` comes first, then their `walk`, then the row of the sheet.
size_t find_or_add_gait(SpriteSheet& sheet, std::string_view gait, Direction way) {
    const std::string directed = fmt::format("{}_{}", gait, direction_names[index_of(way)]);
    for (const std::string_view name : {std::string_view(directed), gait}) {
        const auto found = std::ranges::find(sheet.animations, name, &SheetAnimation::name);
        if (found != sheet.animations.end()) return found - sheet.animations.begin();
    }
    const bool has_directions = std::ssize(sheet.frames) >= 4 * sheet.columns;
    sheet.animations.push_back(row_animation(sheet, has_directions ? row_facing[index_of(way)] : 0, gait == "walk"));
    sheet.animations.back().name = has_directions ? directed : gait;
    return sheet.animations.size() - 1;
}

void add_gaits(SpriteSheet& sheet) {
    if (sheet.frames.empty()) return;
    for (const Direction way : all_directions) {
        sheet.stand[index_of(way)] = find_or_add_gait(sheet, "stand", way);
        sheet.walk[index_of(way)] = find_or_add_gait(sheet, "walk", way);
    }
}

}  // namespace

SpriteSheet read_sprite_sheet(const AssetFile& file, const TomlTable& settings, Inputs& inputs) {
    SpriteSheet sheet;
    const std::optional<Image> image = read_sheet_image(file, sheet, inputs);
    const std::optional<Size> frame = read_frame_size(settings);
    if (image && frame) {
        sheet.frame = *frame;
        cut_into_frames(*image, sheet, inputs.diagnostics());
    }
    sheet.animations = read_animations(settings.table("animations"), sheet.frames.size());
    add_gaits(sheet);
    return sheet;
}

SpriteSheet read_portrait(const AssetFile& file, Inputs& inputs) {
    SpriteSheet sheet;
    std::optional<Image> image = read_sheet_image(file, sheet, inputs);
    if (!image) return sheet;
    if (std::max(image->width, image->height) > largest_portrait_side) {
        inputs.diagnostics().error(
            sheet.place,
            fmt::format("the portrait is {0}x{1} pixels, and the dialogue box has room for {2}x{2}", image->width,
                        image->height, largest_portrait_side),
            "crop it or scale it down");
        return sheet;
    }
    sheet.frame = {image->width, image->height};
    sheet.frames.push_back(std::move(*image));
    add_gaits(sheet);
    return sheet;
}

}  // namespace cw::tool
