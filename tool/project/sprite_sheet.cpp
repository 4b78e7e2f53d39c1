#include "tool/project/sprite_sheet.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "tool/import/image_file.hpp"
#include "tool/project/sheet_animations.hpp"

namespace cw::tool {
namespace {

constexpr int largest_portrait_side = 48;

const SourceFile* open_sheet(const AssetFile& file, SpriteSheet& sheet, Inputs& inputs) {
    sheet.name = file.name;
    const SourceFile* source = inputs.read_bytes(file.path);
    if (source != nullptr) sheet.place = source->whole();
    return source;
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

void cut_into_frames(const Image& image, Size size, SpriteSheet& sheet, Diagnostics& diagnostics) {
    sheet.frame = size;
    const auto [width, height] = size;
    if (image.width % width != 0 || image.height % height != 0) {
        diagnostics.error(
            sheet.place,
            fmt::format("the sheet is {}x{} pixels, which is no whole number of {}x{} frames", image.width,
                        image.height, width, height),
            fmt::format("give its frames' size in game.toml: [sprites.{}] frame = [width, height]", sheet.name));
        return;
    }
    sheet.columns = image.width / width;
    if (static_cast<size_t>(sheet.columns) * (image.height / height) > most_sheet_frames) {
        diagnostics.error(sheet.place, fmt::format("a sheet may have {} frames at most", most_sheet_frames),
                          "split it");
        return;
    }
    for (int top = 0; top < image.height; top += height) {
        for (int left = 0; left < image.width; left += width) {
            Image& frame = sheet.frames.emplace_back(width, height);
            for (int y = 0; y < height; ++y) std::copy_n(&image.at(left, top + y), width, &frame.at(0, y));
        }
    }
}

// The frames of an Aseprite file are the sheet's, unless it has only one and that is itself a sheet.
Timeline take_frames(aseprite::Sprite sprite, const TomlTable& settings, Size frame, SpriteSheet& sheet,
                     Diagnostics& diagnostics) {
    const Size canvas{sprite.frames.front().image.width, sprite.frames.front().image.height};
    const bool is_too_large = std::max(canvas.width, canvas.height) > largest_frame_side;
    const bool asks_for_cutting = settings.has("frame") && frame != canvas;
    if (sprite.frames.size() == 1 && (asks_for_cutting || is_too_large)) {
        cut_into_frames(sprite.frames.front().image, frame, sheet, diagnostics);
        return {};
    }
    if (is_too_large) {
        diagnostics.error(sheet.place,
                          fmt::format("the canvas is {0}x{1} pixels, and a sprite may be {2}x{2} at most", canvas.width,
                                      canvas.height, largest_frame_side),
                          "trim it in Aseprite, with Sprite > Trim");
        return {};
    }
    if (asks_for_cutting) {
        diagnostics.error(
            settings.place_of("frame"),
            fmt::format("this Aseprite file has frames of its own, of {}x{} pixels", canvas.width, canvas.height),
            "remove this key");
    }
    Timeline timeline{.tags = std::move(sprite.tags)};
    sheet.frame = canvas;
    for (aseprite::Frame& one : sprite.frames) {
        sheet.frames.push_back(std::move(one.image));
        timeline.milliseconds.push_back(one.milliseconds);
    }
    return timeline;
}

}  // namespace

SpriteSheet read_sprite_sheet(const AssetFile& file, const TomlTable& settings, Inputs& inputs) {
    Diagnostics& diagnostics = inputs.diagnostics();
    SpriteSheet sheet;
    const SourceFile* source = open_sheet(file, sheet, inputs);
    const std::optional<Size> frame = read_frame_size(settings);
    if (const auto colours = settings.integer("colours", 15, most_sheet_colours)) sheet.most_colours = colours->value;

    Timeline timeline;
    if (source != nullptr && aseprite::is_aseprite(*source)) {
        std::optional<aseprite::Sprite> sprite = aseprite::read_sprite(*source, diagnostics);
        if (sprite && frame) timeline = take_frames(std::move(*sprite), settings, *frame, sheet, diagnostics);
    } else if (source != nullptr) {
        const std::optional<Image> image = read_image(*source, diagnostics);
        if (image && frame) cut_into_frames(*image, *frame, sheet, diagnostics);
    }
    add_animations(sheet, settings.table("animations"), timeline, diagnostics);
    return sheet;
}

SpriteSheet read_portrait(const AssetFile& file, Inputs& inputs) {
    SpriteSheet sheet;
    const SourceFile* source = open_sheet(file, sheet, inputs);
    std::optional<Image> image = source != nullptr ? read_image(*source, inputs.diagnostics()) : std::nullopt;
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
    add_animations(sheet, TomlTable::empty(), {}, inputs.diagnostics());
    return sheet;
}

}  // namespace cw::tool
