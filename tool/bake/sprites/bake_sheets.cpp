#include "tool/bake/sprites/bake_sheets.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "engine/video/layout.hpp"
#include "engine/video/sprites/attributes.hpp"

namespace cw::tool {
namespace {

using Words = std::vector<uint32_t>;

struct HardwareSize {
    Size size;
    uint32_t shape;
    uint32_t size_bits;
};

// From the smallest.
constexpr std::array<HardwareSize, 12> hardware_sizes{{{{8, 8}, 0, 0},
                                                       {{16, 8}, 1, 0},
                                                       {{8, 16}, 2, 0},
                                                       {{16, 16}, 0, 1},
                                                       {{32, 8}, 1, 1},
                                                       {{8, 32}, 2, 1},
                                                       {{32, 16}, 1, 2},
                                                       {{16, 32}, 2, 2},
                                                       {{32, 32}, 0, 2},
                                                       {{64, 32}, 1, 3},
                                                       {{32, 64}, 2, 3},
                                                       {{64, 64}, 0, 3}}};

bool is_drawn(Rgba pixel) { return pixel.alpha >= 128; }

std::vector<uint16_t> colours_in(const SpriteSheet& sheet, Diagnostics& diagnostics) {
    constexpr size_t most = video::colours_per_bank - 1;
    std::vector<uint16_t> colours;
    for (int index = 0; const Image& frame : sheet.frames) {
        for (int at = 0; const Rgba pixel : frame.pixels) {
            if (is_drawn(pixel) && std::ranges::count(colours, to_gba_colour(pixel)) == 0) {
                if (colours.size() == most) {
                    diagnostics.error(sheet.place,
                                      fmt::format("the pixel at {},{} is the sheet's 16th colour, and a sprite has {}",
                                                  index % sheet.columns * frame.width + at % frame.width,
                                                  index / sheet.columns * frame.height + at / frame.width, most),
                                      "use fewer colours");
                    return colours;
                }
                colours.push_back(to_gba_colour(pixel));
            }
            ++at;
        }
        ++index;
    }
    std::ranges::sort(colours);
    return colours;
}

Words palette_words(std::span<const uint16_t> colours) {
    Words words(video::colours_per_bank / 2);
    for (size_t entry = 1; entry <= colours.size(); ++entry)
        words[entry / 2] |= uint32_t{colours[entry - 1]} << entry % 2 * 16;
    return words;
}

Words tile_words(const Image& frame, Size box, Point corner, std::span<const uint16_t> colours) {
    Words words(box.width * box.height / 8);
    for (int y = 0; y < frame.height; ++y) {
        for (int x = 0; x < frame.width; ++x) {
            if (!is_drawn(frame.at(x, y))) continue;
            const auto entry = 1 + (std::ranges::find(colours, to_gba_colour(frame.at(x, y))) - colours.begin());
            const Point at = corner + Point{x, y};
            const int tile = at.y / 8 * (box.width / 8) + at.x / 8;
            words[tile * video::words_per_tile + at.y % 8] |= static_cast<uint32_t>(entry & 15) << at.x % 8 * 4;
        }
    }
    return words;
}

class SheetBaker {
public:
    SheetBaker(RecordWriter& writer, Diagnostics& diagnostics) : writer_(writer), diagnostics_(diagnostics) {}

    SheetCost bake(const SpriteSheet& sheet, format::Sheet& record) {
        const size_t size_before = writer_.size();
        const HardwareSize& hardware = *std::ranges::find_if(hardware_sizes, [&](const HardwareSize& one) {
            return one.size.width >= sheet.frame.width && one.size.height >= sheet.frame.height;
        });
        const Size box = hardware.size;
        const Point corner{(box.width - sheet.frame.width) / 2, box.height - sheet.frame.height};
        record.attributes = hardware.shape << video::sprite_shape_shift | hardware.size_bits
                                                                              << video::sprite_size_shift;
        record.tiles_per_frame = static_cast<uint16_t>(box.width * box.height / 64);
        record.width = static_cast<uint8_t>(box.width);
        record.height = static_cast<uint8_t>(box.height);
        record.centre_x = static_cast<uint8_t>(corner.x + sheet.frame.width / 2);
        record.centre_y = static_cast<uint8_t>(corner.y + sheet.frame.height / 2);

        const std::vector<uint16_t> colours = colours_in(sheet, diagnostics_);
        record.palette.point_at(shared(palette_words(colours)));
        for (size_t index = 0; format::Ref<uint32_t> & frame : writer_.fill(record.frames, sheet.frames.size())) {
            frame.point_at(shared(tile_words(sheet.frames[index++], box, corner, colours)));
        }
        return {writer_.size() - size_before, static_cast<int>(colours.size()), record.tiles_per_frame};
    }

private:
    // What lies at one address is brought into video memory once.
    const uint32_t* shared(const Words& words) {
        const uint32_t*& address = written_[words];
        if (address == nullptr) address = writer_.add_copy(words).data();
        return address;
    }

    RecordWriter& writer_;
    Diagnostics& diagnostics_;
    std::map<Words, const uint32_t*> written_;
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

std::vector<SheetCost> bake_sheets(std::span<const SpriteSheet> sheets, Catalogue<NameId>& names,
                                   format::Cartridge& cartridge, RecordWriter& writer, Diagnostics& diagnostics) {
    const std::span<format::Sheet> records = writer.fill(cartridge.sheets, sheets.size());
    SheetBaker baker(writer, diagnostics);
    std::vector<SheetCost> costs;
    for (size_t id = 0; id < sheets.size(); ++id) costs.push_back(baker.bake(sheets[id], records[id]));
    bake_animations(sheets, records, names, cartridge, writer);
    return costs;
}

}  // namespace cw::tool
