#include "tests/fixtures/aseprite_file.hpp"
#include "tests/fuzz/fuzzer.hpp"
#include "tool/import/aseprite/aseprite.hpp"

namespace cw::fuzz {

std::vector<std::string> seeds() {
    using namespace test::ase;
    const std::string pixels = rgba({{1, 2, 3, 255}, {4, 5, 6, 128}, {7, 8, 9, 0}, {10, 11, 12, 255}});
    const std::string old_palette = word(1) + byte(1) + byte(2) + "abcdef";
    return {
        file({.width = 3, .height = 2, .flags = 3},
             {{{layer({.type = 1, .opacity = 99}), layer({.level = 1}), layer({.opacity = 7}),
                tags({{"a", 0, 1, 2, 1}}), cel({.layer = 1, .x = -1}, 2, 2, pixels),
                any_cel({.layer = 2, .z_index = -1}, 0, word(2) + word(2) + pixels)}},
              {{linked_cel({.layer = 1}, 0)}}}),
        file({.width = 2, .depth = 16}, {{{layer({.flags = 9}), cel({}, 2, 1, "abcd")}}}),
        file({.width = 4, .height = 2, .depth = 8},
             {{{chunk(4, old_palette), chunk(0x11, old_palette), palette({{1, 2, 3, 4}}, 1),
                tileset(2, 2, "\1\1\1\1\1\2\3\1"), layer({.type = 2}),
                tile_cel({}, {1 | flip_x, 1 | flip_diagonal, 0})}}}),
    };
}

bool run(std::string_view input) {
    const tool::SourceFile file("a.aseprite", std::string(input));
    tool::Diagnostics diagnostics;
    const auto sprite = tool::aseprite::read_sprite(file, diagnostics);
    require(sprite.has_value() != diagnostics.failed(), "there is a sprite or an error");
    if (!sprite) return false;
    require(!sprite->frames.empty(), "there is a frame");
    for (const auto& tag : sprite->tags) {
        require(0 <= tag.first && tag.first <= tag.last && tag.last < std::ssize(sprite->frames), "tags name frames");
    }
    return true;
}

}  // namespace cw::fuzz
