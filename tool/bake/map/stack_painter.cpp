#include "tool/bake/map/stack_painter.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "tool/bake/map/misfit.hpp"

namespace cw::tool::maps {
namespace {

constexpr size_t most_tile_pictures = 1024;
// A fainter pixel of a layer above the actors, such as a shadow or mist, must not hide them.
constexpr int least_hiding_alpha = 192;

}  // namespace

bool StackPainter::mixes(Stack top) const {
    return scene_.pieces[top.piece].translucent || top.opacity != full_alpha ||
           scene_.layers[top.layer].blend_mode != BlendMode::normal;
}

PlaneTile StackPainter::paint(uint32_t stack) {
    const std::vector<Stack> items = scene_.stacks.contents(stack);
    const std::vector<Timing>& clocks = scene_.pieces.clocks();
    PlaneTile tile;
    size_t pictures = 1;
    for (const Stack& item : items) {
        const Piece& piece = scene_.pieces[item.piece];
        if (!piece.animated() || std::ranges::find(tile.clocks, piece.clock) != tile.clocks.end()) continue;
        tile.clocks.push_back(piece.clock);
        pictures *= piece.patches.size();
        if (pictures > most_tile_pictures) {
            throw LocalMisfit(fmt::format("animated tiles make more than {} pictures together", most_tile_pictures),
                              "give animations that overlap the same frame durations, or fewer frames");
        }
    }
    std::ranges::sort(tile.clocks);

    std::vector<size_t> frames(tile.clocks.empty() ? 0 : clocks.size());
    for (size_t picture = 0; picture < pictures; ++picture) {
        size_t digits = picture;
        for (size_t place = tile.clocks.size(); place-- > 0;) {
            const uint8_t clock = tile.clocks[place];
            frames[clock] = digits % clocks[clock].size();
            digits /= clocks[clock].size();
        }
        tile.pictures.push_back(paint_picture(items, frames));
    }
    return tile;
}

TilePixels StackPainter::paint_picture(std::span<const Stack> items, std::span<const size_t> frames) {
    Patch colours{};
    Patch ours{};
    std::array<uint8_t, tile_pixels> owners{};
    for (const Stack& item : items) {
        const Piece& piece = scene_.pieces[item.piece];
        const Patch& patch = scene_.pieces.patch(piece.patches[piece.animated() ? frames[piece.clock] : 0]);
        const BlendMode mode = scene_.layers[item.layer].blend_mode;
        const uint8_t background = arrangement_.background_of_layer[item.layer];
        const bool mixed = mixes(item);
        for (int index = 0; index < tile_pixels; ++index) {
            const Rgba pixel = patch[index];
            if (pixel.alpha == 0) continue;
            const bool faint =
                mixed && (pixel.alpha * item.opacity < least_hiding_alpha * full_alpha || mode != BlendMode::normal);
            colours[index] = mixed ? blend(colours[index], pixel, static_cast<uint8_t>(item.opacity), mode) : pixel;
            owners[index] = std::max(owners[index], faint ? background_for_faint_pixels(background) : background);
            if (owners[index] == background_) ours[index] = colours[index];
        }
    }
    TilePixels pixels;
    for (int index = 0; index < tile_pixels; ++index) {
        pixels[index] = ours[index].alpha == full_alpha ? to_gba_colour(ours[index]) : settle(ours[index]);
    }
    return pixels;
}

// The highest one of the same sheet that is not above the actors, if there is one.
uint8_t StackPainter::background_for_faint_pixels(uint8_t background) const {
    const std::vector<Arrangement::Background>& all = arrangement_.backgrounds;
    while (background > 0 && all[background].above_actors && all[background - 1].sheet == all[background].sheet) {
        --background;
    }
    return background;
}

// For a pixel through which something still shows.
Colour StackPainter::settle(Rgba colour) {
    if (colour.alpha == 0) return no_colour;
    if (arrangement_.backgrounds[background_].sheet == 0) {
        return to_gba_colour(blend(scene_.backdrop, premultiplied(colour, no_tint), full_alpha, BlendMode::normal));
    }
    hardened_ = true;
    return colour.alpha > full_alpha / 2 ? to_gba_colour(colour) : no_colour;
}

}  // namespace cw::tool::maps
