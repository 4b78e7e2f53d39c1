#include "tool/bake/sprites/bake_sheets.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "engine/video/layout.hpp"
#include "engine/video/sprites/attributes.hpp"
#include "tool/bake/sprites/frame_box.hpp"
#include "tool/bake/sprites/sprite_fitting.hpp"

namespace cw::tool {
namespace {

using Words = std::vector<uint32_t>;

bool is_drawn(Rgba pixel) { return pixel.alpha >= 128; }

void warn_of_half_transparency(const SpriteSheet& sheet, Diagnostics& diagnostics) {
    const auto is_half = [](Rgba pixel) { return pixel.alpha != 0 && pixel.alpha != 255; };
    for (size_t index = 0; index < sheet.frames.size(); ++index) {
        const Image& frame = sheet.frames[index];
        const auto at = std::ranges::find_if(frame.pixels, is_half) - frame.pixels.begin();
        if (at == std::ssize(frame.pixels)) continue;
        return diagnostics.warning(
            sheet.place,
            fmt::format("half-transparent pixels of a sprite are drawn clear or solid; the first "
                        "is at {},{} of frame {}, counted from 0",
                        at % frame.width, at / frame.width, index),
            "make them clear or solid yourself");
    }
}

SheetNeeds needs_of(const SpriteSheet& sheet) {
    std::vector<Colour> drawn;
    for (const Image& frame : sheet.frames) {
        for (const Rgba pixel : frame.pixels) {
            if (is_drawn(pixel)) drawn.push_back(to_gba_colour(pixel));
        }
    }
    return {sheet.name, histogram_of(drawn), sheet.most_colours, frame_box(sheet.frame).tiles(),
            static_cast<int>(sheet.frames.size())};
}

void warn_of_lost_colours(const SpriteSheet& sheet, const Histogram& colours, const FittedSheet& fitted,
                          Diagnostics& diagnostics) {
    if (sheet.most_colours && fitted.crowded.empty()) return;
    int changed = 0;
    int largest_error = 0;
    for (const ColourUse use : colours) {
        const int error = channel_error(use.colour, fitted.palette[nearest_colour(fitted.palette, use.colour)]);
        changed += error > 0 ? 1 : 0;
        largest_error = std::max(largest_error, error);
    }
    if (changed == 0) return;
    diagnostics.warning(
        sheet.place,
        fmt::format("{} of the sprite's {} colours are replaced by the nearest that fit; the largest error "
                    "is {} of 31 steps in a channel",
                    changed, colours.size(), largest_error),
        fitted.crowded.empty() ? fmt::format("use {} colours or fewer", most_sheet_colours)
                               : fmt::format("the sprites {} do not fit at once: give them fewer colours or the same "
                                             "ones, or move them apart",
                                             fitted.crowded));
}

Words palette_words(const ColourSet& colours) {
    Words words(banks_for(colours.size()) * video::colours_per_bank / 2);
    for (size_t entry = 1; entry <= colours.size(); ++entry) {
        words[entry / 2] |= uint32_t{colours[entry - 1]} << entry % 2 * 16;
    }
    return words;
}

// Turns the frames of one sheet into tiles.
class FrameEncoder {
public:
    FrameEncoder(Size frame, const Histogram& colours, const ColourSet& palette)
        : box(frame_box(frame)),
          corner{(box.size.width - frame.width) / 2, box.size.height - frame.height},
          bits(banks_for(palette.size()) > 1 ? 8 : 4) {
        for (const ColourUse use : colours)
            entries_[use.colour] = static_cast<uint8_t>(1 + nearest_colour(palette, use.colour));
    }

    Words encode(const Image& frame) const {
        Words words(box.size.width * box.size.height * bits / 32);
        for (int y = 0; y < frame.height; ++y) {
            for (int x = 0; x < frame.width; ++x) {
                if (!is_drawn(frame.at(x, y))) continue;
                const Point at = corner + Point{x, y};
                const int tile = at.y / 8 * (box.size.width / 8) + at.x / 8;
                const int bit = (tile * 64 + at.y % 8 * 8 + at.x % 8) * bits;
                words[bit / 32] |= uint32_t{entries_[to_gba_colour(frame.at(x, y))]} << bit % 32;
            }
        }
        return words;
    }

    const FrameBox box;
    const Point corner;  // of the frame in its box
    const int bits;      // of a pixel

private:
    std::vector<uint8_t> entries_ = std::vector<uint8_t>(1 << 15);  // by colour
};

class SheetBaker {
public:
    explicit SheetBaker(RecordWriter& writer) : writer_(writer) {}

    SheetCost bake(const SpriteSheet& sheet, const Histogram& colours, const ColourSet& palette,
                   format::Sheet& record) {
        const size_t size_before = writer_.size();
        const FrameEncoder encoder(sheet.frame, colours, palette);
        const FrameBox& box = encoder.box;
        record.attributes = box.shape << video::sprite_shape_shift;
        record.attributes |= box.size_bits << video::sprite_size_shift;
        if (encoder.bits == 8) record.attributes |= video::sprite_8_bits;
        record.tiles_per_frame = static_cast<uint8_t>(box.tiles() * encoder.bits / 4);
        record.palette_banks = static_cast<uint8_t>(banks_for(palette.size()));
        record.width = static_cast<uint8_t>(box.size.width);
        record.height = static_cast<uint8_t>(box.size.height);
        record.centre_x = static_cast<uint8_t>(encoder.corner.x + sheet.frame.width / 2);
        record.centre_y = static_cast<uint8_t>(encoder.corner.y + sheet.frame.height / 2);

        record.palette.point_at(shared({}, palette_words(palette)));
        // In video memory an 8-bit frame points at its palette, so it cannot serve a sheet with another.
        const ColourSet owner = encoder.bits == 8 ? palette : ColourSet();
        const auto frames = writer_.fill(record.frames, sheet.frames.size());
        for (size_t i = 0; i < frames.size(); ++i) frames[i].point_at(shared(owner, encoder.encode(sheet.frames[i])));
        return {.rom_bytes = writer_.size() - size_before,
                .colours = static_cast<int>(std::min(colours.size(), palette.size())),
                .palette_banks = record.palette_banks,
                .tiles_per_frame = record.tiles_per_frame};
    }

private:
    // What lies at one address is brought into video memory once.
    const uint32_t* shared(const ColourSet& owner, const Words& words) {
        const uint32_t*& address = written_[owner][words];
        if (address == nullptr) address = writer_.add_copy(words).data();
        return address;
    }

    RecordWriter& writer_;
    std::map<ColourSet, std::map<Words, const uint32_t*>> written_;
};

void bake_animations(std::span<const SpriteSheet> sheets, std::span<format::Sheet> records, Catalogue<NameId>& names,
                     format::Cartridge& cartridge, RecordWriter& writer) {
    size_t total = 0;
    for (const SpriteSheet& sheet : sheets) total += sheet.animations.size();
    if (total >= index_of(AnimationId::none)) {
        throw std::runtime_error(fmt::format("the sprites have {} animations, and a game may have 65,534", total));
    }
    const std::span<format::Animation> animations = writer.fill(cartridge.animations, total);
    size_t next = 0;
    for (size_t id = 0; id < sheets.size(); ++id) {
        const SpriteSheet& sheet = sheets[id];
        format::Sheet& record = records[id];
        record.first_animation = static_cast<AnimationId>(next);
        record.animation_count = static_cast<uint16_t>(sheet.animations.size());
        for (size_t way = 0; way < 4; ++way) {
            record.stand[way] = static_cast<AnimationId>(next + sheet.stand[way]);
            record.walk[way] = static_cast<AnimationId>(next + sheet.walk[way]);
        }
        for (const SheetAnimation& animation : sheet.animations) {
            format::Animation& baked = animations[next++];
            baked.steps.point_at(writer.add_copy(animation.steps));
            baked.sheet = static_cast<SheetId>(id);
            baked.name = names.add(animation.name);
        }
    }
}

}  // namespace

std::vector<SheetCost> bake_sheets(std::span<const SpriteSheet> sheets, const Staging& staging,
                                   Catalogue<NameId>& names, format::Cartridge& cartridge, RecordWriter& writer,
                                   Diagnostics& diagnostics) {
    const std::span<format::Sheet> records = writer.fill(cartridge.sheets, sheets.size());
    std::vector<SheetNeeds> needs(sheets.size());
    std::ranges::transform(sheets, needs.begin(), needs_of);
    const std::vector<FittedSheet> fitted = fit_sprites(needs, staging, diagnostics);

    SheetBaker baker(writer);
    std::vector<SheetCost> costs;
    std::map<const uint32_t*, int> users;
    for (size_t id = 0; id < sheets.size(); ++id) {
        warn_of_half_transparency(sheets[id], diagnostics);
        warn_of_lost_colours(sheets[id], needs[id].colours, fitted[id], diagnostics);
        costs.push_back(baker.bake(sheets[id], needs[id].colours, fitted[id].palette, records[id]));
        ++users[records[id].palette.get()];
    }
    for (size_t id = 0; id < sheets.size(); ++id) costs[id].shares_palette = users[records[id].palette.get()] > 1;
    bake_animations(sheets, records, names, cartridge, writer);
    return costs;
}

}  // namespace cw::tool
