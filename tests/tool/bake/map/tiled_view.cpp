#include "tests/tool/bake/map/tiled_view.hpp"

#include <fmt/core.h>

#include <cmath>
#include <pugixml.hpp>

#include "engine/video/layout.hpp"
#include "tests/support/scratch.hpp"
#include "tool/import/png.hpp"
#include "tool/support/inputs.hpp"

namespace cw::test {
namespace {

constexpr int drawing_margin = 64;
constexpr int chunk_side = 16;

uint8_t over(uint8_t front, uint8_t alpha, uint8_t back) {
    return static_cast<uint8_t>(((front * alpha + 127) / 255 * 255 + back * (255 - alpha) + 127) / 255);
}

tool::Rgba over(tool::Rgba front, tool::Rgba back) {
    if (front.alpha == 255) return front;
    return {over(front.red, front.alpha, back.red), over(front.green, front.alpha, back.green),
            over(front.blue, front.alpha, back.blue), 255};
}

tool::Rgba backdrop_of(const tool::tiled::Map& map) { return over(map.background, {0, 0, 0, 255}); }

void hide(pugi::xml_node node) {
    node.remove_attribute("visible");
    node.append_attribute("visible") = 0;
}

// tmxrasterizer does not read templates, so each object is given what its template says.
void apply_templates(pugi::xml_node map, const std::filesystem::path& folder) {
    int first_gid = 0;
    for (const pugi::xpath_node& found : map.select_nodes(".//object[@template]")) {
        pugi::xml_node object = found.node();
        pugi::xml_document file;
        file.load_file((folder / object.attribute("template").value()).c_str());
        object.remove_attribute("template");
        first_gid += 10'000;
        if (const pugi::xml_node tileset = file.child("template").child("tileset")) {
            map.insert_copy_before(tileset, map.child("layer")).attribute("firstgid") = first_gid + 1;
        }
        for (const pugi::xml_attribute given : file.child("template").child("object").attributes()) {
            if (object.attribute(given.name())) continue;
            pugi::xml_attribute copy = object.append_copy(given);
            if (copy.name() == std::string_view("gid")) copy = copy.as_uint() + first_gid;
        }
    }
}

}  // namespace

uint32_t on_screen(tool::Rgba colour) {
    const uint32_t high_bits = (colour.red | colour.green << 8 | colour.blue << 16) & 0xF8F8F8;
    return high_bits | (high_bits >> 5 & 0x070707) | 0xFF00'0000;
}

std::string difference(const tool::Screen& actual, const tool::Screen& expected) {
    const uint32_t* ours = actual.data();
    const uint32_t* theirs = expected.data();
    int count = 0;
    int first = 0;
    for (int index = screen_size.width * screen_size.height; index-- > 0;) {
        if (((ours[index] ^ theirs[index]) & 0xFF'FFFF) == 0) continue;
        ++count;
        first = index;
    }
    if (count == 0) return {};
    return fmt::format("{} pixels differ; at {}, {} it is {:06x} and not {:06x} (blue first)", count,
                       first % screen_size.width, first / screen_size.width, ours[first] & 0xFF'FFFF,
                       theirs[first] & 0xFF'FFFF);
}

tool::Image TiledView::rasterize(size_t first_layer, size_t end_layer, int milliseconds,
                                 const std::set<std::string>& holding) const {
    pugi::xml_document document;
    document.load_file(file_.c_str());
    apply_templates(document.child("map"), file_.parent_path());
    size_t layer = 0;
    for (const pugi::xpath_node& found :
         document.select_nodes("//layer | //imagelayer | //objectgroup[not(parent::tile)]")) {
        if (layer < first_layer || layer >= end_layer) hide(found.node());
        ++layer;
    }
    // It would draw shapes and what is only there for the game.
    for (const pugi::xpath_node& found :
         document.select_nodes("//object[not(@gid) or @type='Entrance'] | "
                               "//*[starts-with(translate(@name, 'C', 'c'), 'collision')]")) {
        hide(found.node());
    }
    for (const pugi::xpath_node& found : document.select_nodes("//property[@name='when']")) {
        if (!holding.contains(found.node().attribute("value").value())) hide(found.node().parent().parent());
    }
    // It makes room for each layer's offset, so these settle where the map lies in the picture.
    for (const int offset : {-drawing_margin, drawing_margin}) {
        pugi::xml_node spacer = document.child("map").append_child("objectgroup");
        spacer.append_attribute("offsetx") = offset;
        spacer.append_attribute("offsety") = offset;
    }
    const std::filesystem::path edited = file_.parent_path() / "as_drawn.tmx";
    document.save_file(edited.c_str());

    const Scratch scratch;
    const Outcome outcome = scratch.run({"env", "QT_QPA_PLATFORM=offscreen", "tmxrasterizer", "--no-smoothing",
                                         "--advance-animations", std::to_string(milliseconds), edited, "drawn.png"});
    if (outcome.status != 0) throw std::runtime_error("tmxrasterizer failed: " + outcome.output);
    tool::Inputs inputs;
    return tool::read_png(*inputs.read_bytes(scratch / "drawn.png"), inputs.diagnostics()).value();
}

std::vector<TiledView::Drawing> TiledView::draw(int milliseconds, const std::set<std::string>& holding) const {
    std::vector<Drawing> drawings;
    for (size_t first = 0, end = 0; first < map_.layers.size(); first = end) {
        const tool::tiled::Point parallax = map_.layers[first].parallax;
        while (end < map_.layers.size() && map_.layers[end].parallax == parallax) ++end;
        const tool::Image image = rasterize(first, end, milliseconds, holding);
        Drawing drawing{parallax, image.width, image.height, std::vector<uint32_t>(image.pixels.size())};
        const tool::Rgba backdrop = backdrop_of(map_);
        uint32_t* to = drawing.pixels.data();
        for (const tool::Rgba *pixel = image.pixels.data(), *last = pixel + image.pixels.size(); pixel < last;
             ++pixel, ++to) {
            if (pixel->alpha != 0) *to = on_screen(over(*pixel, backdrop));
        }
        drawings.push_back(std::move(drawing));
    }
    return drawings;
}

std::vector<size_t> TiledView::animation_frames(int milliseconds) const {
    std::vector<size_t> frames;
    for (const auto& tile : map_.tiles) {
        if (tile->animation.empty()) continue;
        size_t frame = 0;
        for (int left = milliseconds;
             tile->animation[frame].milliseconds > 0 && left > tile->animation[frame].milliseconds;) {
            left -= tile->animation[frame].milliseconds;
            frame = (frame + 1) % tile->animation.size();
        }
        frames.push_back(frame);
    }
    return frames;
}

tool::Screen TiledView::screen(Point camera, int milliseconds, const std::set<std::string>& holding) {
    const auto [drawings, is_new] = drawings_.try_emplace({animation_frames(milliseconds), holding});
    if (is_new) drawings->second = draw(milliseconds, holding);

    tool::Screen result;
    result.fill(on_screen(backdrop_of(map_)));
    // An infinite map is drawn from the corner of a chunk.
    const Point corner{drawing_margin + (map_.first_column & (chunk_side - 1)) * map_.tile_width,
                       drawing_margin + (map_.first_row & (chunk_side - 1)) * map_.tile_height};
    for (const Drawing& drawing : drawings->second) {
        const auto scroll = [](int at, int screen, double factor, double origin) {
            return static_cast<int>(std::floor(at - (1 - factor) * (at + screen / 2.0 - origin) + 0.5));
        };
        const Point from =
            corner + Point{scroll(camera.x, screen_size.width, drawing.parallax.x, map_.parallax_origin.x),
                           scroll(camera.y, screen_size.height, drawing.parallax.y, map_.parallax_origin.y)};
        // Layers that move with the actors end at the map's edge.
        const bool cut = drawing.parallax == tool::tiled::Point{1, 1};
        const Point least = (cut ? corner : Point{}) - from;
        const Point most = (cut ? corner + Point{map_.width * map_.tile_width, map_.height * map_.tile_height}
                                : Point{drawing.width, drawing.height}) -
                           from;
        const int right = std::min(most.x, screen_size.width);
        for (int y = std::max(least.y, 0); y < std::min(most.y, screen_size.height); ++y) {
            const uint32_t* row = drawing.pixels.data() + (from.y + y) * drawing.width;
            uint32_t* to = result.data() + y * screen_size.width;
            for (int x = std::max(least.x, 0); x < right; ++x) {
                if (row[from.x + x] != 0) to[x] = row[from.x + x];
            }
        }
    }
    return result;
}

}  // namespace cw::test
