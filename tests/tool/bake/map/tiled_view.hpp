#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "engine/core/geometry.hpp"
#include "tool/emulator/emulator.hpp"
#include "tool/import/tiled/map.hpp"

namespace cw::test {

// What Tiled's own tmxrasterizer draws of a map, as the GBA's screen should show it. It writes beside the map.
class TiledView {
public:
    TiledView(std::filesystem::path file, const tool::tiled::Map& map) : file_(std::move(file)), map_(map) {}

    // `holding` has the `when` conditions that are true.
    tool::Screen screen(Point camera, int milliseconds, const std::set<std::string>& holding);

private:
    // Layers that move together, with a margin all round.
    struct Drawing {
        tool::tiled::Point parallax;
        int width = 0;
        int height = 0;
        std::vector<uint32_t> pixels;  // as on the screen, or 0 for none
    };

    std::vector<Drawing> draw(int milliseconds, const std::set<std::string>& holding) const;
    tool::Image rasterize(size_t first_layer, size_t end_layer, int milliseconds,
                          const std::set<std::string>& holding) const;
    std::vector<size_t> animation_frames(int milliseconds) const;

    std::filesystem::path file_;
    const tool::tiled::Map& map_;
    std::map<std::pair<std::vector<size_t>, std::set<std::string>>, std::vector<Drawing>> drawings_;
};

// A colour as the emulator shows it, from 5 bits a channel.
uint32_t on_screen(tool::Rgba colour);

// Nothing if they are the same, or else how they differ.
std::string difference(const tool::Screen& actual, const tool::Screen& expected);

}  // namespace cw::test
