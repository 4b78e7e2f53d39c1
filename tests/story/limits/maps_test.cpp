#include <numeric>

#include "engine/core/geometry.hpp"
#include "engine/core/random.hpp"
#include "tests/fixtures/aseprite_file.hpp"
#include "tests/story/limits/limits.hpp"
#include "tool/import/tiled/map.hpp"

namespace cw::test {
namespace {

void add_layers(const StoryProject& project, const std::string& xml) {
    TestMap map = field_with_clerk();
    map.layers = xml;
    project.map("field", map);
}

// A second map, with one layer of which a tile repeats.
void add_plain_map(const StoryProject& project, int width, int height, int tile_side) {
    project.folder.write(
        "maps/plain.tmx",
        fmt::format("<map orientation='orthogonal' width='{0}' height='{1}' tilewidth='{2}' tileheight='{2}'>"
                    "<imagelayer repeatx='1' repeaty='1'><image source='tiles.png'/></imagelayer></map>",
                    width, height, tile_side));
    project.script({{"Clerk", fmt::format("<<warp plain.{},{}>>", width - 1, height - 1)}});
}

std::string walks_on_plain_to(Cell cell) {
    return fmt::format("{{'op': 'talk', 'to': 'clerk'}}, {{'op': 'walk', 'to': [{}, {}]}},", cell.x, cell.y) +
           expect("'map': 'plain'");
}

// Tiles of 16x16 with one pixel each, from gid 7 on, which may be animated.
std::string dots_tileset(const StoryProject& project, const std::string& tiles) {
    tool::Image image(16, 16 * 512);
    for (int tile = 0; tile < 512; ++tile) image.at(tile % 8, 16 * tile + tile / 8 % 8) = {255, 255, 255, 255};
    project.picture("maps/dots.png", image);
    return "<tileset firstgid='7' name='dots' tilewidth='16' tileheight='16' tilecount='512' columns='1'><image "
           "source='dots.png'/>" +
           tiles + "</tileset>";
}

// In one layer, dots cannot be moved to different backgrounds.
std::string dot_at(int tile, Cell cell, const std::string& when = "") {
    return fmt::format(
        "<object gid='{}' x='{}' y='{}' width='16' height='16'><properties><property name='when' "
        "value='{}'/></properties></object>",
        7 + tile, 16 * cell.x, 16 * cell.y + 16, when);
}

// No two tiles of 8x8 are alike.
void add_noisy_map(const StoryProject& project, int tiles) {
    tool::Image image = colourful(2048, 2056, 1);
    Random random;
    for (int tile = 0; tile < tiles; ++tile) {
        for (int pixel = 0; pixel < 64; ++pixel)
            image.at(tile % 256 * 8 + pixel % 8, tile / 256 * 8 + pixel / 8).red =
                static_cast<uint8_t>(random.below(8) * 32);
    }
    project.picture("maps/tiles.png", image);
    add_plain_map(project, 256, 257, 8);
    std::filesystem::remove(project.folder / "maps/field.tmx");
    project.folder.write("game.toml", "start = 'plain.250,255'");
}

// A second map of `width` by `height` cells, to which the clerk sends the player. `sheet` is cut into its tiles.
void add_other_map(const StoryProject& project, Size cells, int cell_side, const tool::Image& sheet, Size tile,
                   const std::string& xml) {
    project.picture("maps/sheet.png", sheet);
    project.folder.write("maps/plain.tmx",
                         fmt::format("<map width='{}' height='{}' tilewidth='{}' tileheight='{}'><tileset firstgid='1' "
                                     "tilewidth='{}' tileheight='{}'><image source='sheet.png'/></tileset>{}</map>",
                                     cells.width, cells.height, cell_side, cell_side, tile.width, tile.height, xml));
    project.script({{"Clerk", "<<warp plain.1,1>>"}});
}

std::string packed_layer(Size size, const std::vector<uint32_t>& gids) {
    const std::string packed =
        ase::deflated({reinterpret_cast<const char*>(gids.data()), 4 * gids.size()}) + ase::zeros(2);
    std::string text;
    for (size_t bit = 0; bit + 16 < 8 * packed.size(); bit += 6) {
        const int pair = static_cast<uint8_t>(packed[bit / 8]) << 8 | static_cast<uint8_t>(packed[bit / 8 + 1]);
        text += "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"[pair >> (10 - bit % 8) & 63];
    }
    return fmt::format("<layer width='{}' height='{}'><data encoding='base64' compression='zlib'>{}</data></layer>",
                       size.width, size.height, text);
}

// The first `count` tiles of 8x8 show the bits of their numbers, from 1, in a corner. The rest are clear.
tool::Image numbered_tiles(int width, int height, int count) {
    tool::Image image(width, height);
    const int across = width / 8;
    for (int tile = 0; tile < count; ++tile) {
        for (int bit = 0; (tile + 1) >> bit != 0; ++bit) {
            if (((tile + 1) >> bit & 1) != 0)
                image.at(tile % across * 8 + bit % 8, tile / across * 8 + bit / 8) = {255, 255, 255, 255};
        }
    }
    return image;
}

// Tile 1 at the map's top left.
std::string stretched_to(int side) { return fmt::format("<object gid='1' y='{0}' width='{0}' height='{0}'/>", side); }

// Thirteen things with conditions make 8,191 choices in a cell, and one makes one. Each cell has its own dot as well,
// so that it shares none.
void add_choices(const StoryProject& project, int count) {
    std::string dots;
    for (int cell = 0; count > 0; ++cell) {
        const Cell at = Cell::at(cell % 32, cell / 32);
        dots += dot_at(cell % 64, at) + dot_at((cell + 1 + cell / 64) % 64, at);
        const int things = count >= 8191 ? 13 : 1;
        for (int thing = 0; thing < things; ++thing) {
            const int quarter = 1 + thing % 3;
            dots += fmt::format(
                "<object gid='{}' x='{}' y='{}'><properties><property name='when' value='$n > "
                "{}'/></properties></object>",
                7 + thing, 16 * at.x + quarter % 2 * 8, 16 * at.y + 16 + quarter / 2 * 8, thing);
        }
        count -= (1 << things) - 1;
    }
    project.map("field", {open_field(32, 9), field_with_clerk().objects,
                          dots_tileset(project, "") + object_layer("dots", dots)});
    project.script({{"Clerk", "<<declare $n = 0>>\n<<set $n to 13>>\n<<refresh>>\nHello"}});
}

TEST(Limits, OfWhatStandsOnAMap) {
    try_limits({
        {64, "the 64 actors",
         [](Game p, int n) {
             std::string actors;
             for (int index = 1; index < n; ++index)
                 actors += map_object("actor", fmt::format("a{}", index - 1),
                                      Cell::at((index + 15) % 10, (index + 15) / 10), {{"sprite", "person"}});
             p.map("field", field_with_clerk(actors));
             p.picture("portraits/clerk.png", colourful(48, 48, 15));
             p.script(
                 {{"Clerk",
                   each(63, "<<start_emote a{0} heart 3>>\n") +
                       "<<start_emote clerk music 3>>\n<<start_emote player sleep 3>>\nClerk: Hello\n<<wait_all>>"}});
         },
         hears_hello + "{'op': 'advance', 'frames': 60}, {'op': 'continue'}," + expect("'actor': 'a62', 'at': [8, 7]")},
        {4096, "4096 entrances, warps and triggers",
         [](Game p, int n) {
             p.map("field", field_with_clerk(times(n - 2, map_object("trigger", "", {9, 7}, {{"node", "Clerk"}})) +
                                             map_object("trigger", "last", {1, 2}, {{"node", "Clerk"}})));
         },
         "{'op': 'walk', 'to': 'last'}," + expect("'text': 'Hello'")},
        {256, "256 different conditions",
         [](Game p, int n) {
             std::string triggers;
             for (int index = 1; index <= n; ++index)
                 triggers +=
                     map_object("trigger", "", {1, 2}, {{"node", "Met"}, {"when", fmt::format("$n == {}", index)}});
             p.map("field", field_with_clerk(triggers));
             p.script({{"Clerk", "<<declare $n = 0>>\n<<set $n to 256>>"}, {"Met", "Hello"}});
         },
         "{'op': 'talk', 'to': 'clerk'}, {'op': 'walk', 'to': [1, 2]}," + expect("'text': 'Hello'")},
        {800, "from 0.05 to 8", [](Game p, int n) { p.settings(fmt::format("player.speed = {}", n / 100.0)); }},
        {5, "from 0.05 to 8", [](Game p, int n) { p.settings(fmt::format("player.speed = {}", n / 100.0)); },
         hears_hello, -1},
        {64, "from 1 to 64",
         [](Game p, int n) {
             p.picture("sprites/person.png", colourful(n, n, 15));
             p.settings(fmt::format("sprites.person.frame = [{0}, {0}]", n));
         }},
        {255, "from 15 to 255",
         [](Game p, int n) {
             p.picture("sprites/person.png", colourful(16, 16, 255));
             p.settings(fmt::format("player.sprite = 'person'\nsprites.person.colours = {}", n));
         }},
        {48, "room for 48x48",
         [](Game p, int n) {
             p.picture("portraits/clerk.png", colourful(n, n, 15));
             p.script({{"Clerk", "Clerk: Hello"}});
         }},
    });
}

TEST(Limits, OfAMapsPicture) {
    try_limits({
        {1024, "a side may have 1024", [](Game p, int n) { add_plain_map(p, n, 2, 8); }, walks_on_plain_to({1000, 0})},
        {1024, "a side may have 1024", [](Game p, int n) { add_plain_map(p, 2, n, 8); }, walks_on_plain_to({0, 1000})},
        {4096, "from 1 to 4096", [](Game p, int n) { add_plain_map(p, n, 1, 8); }, is_only_read},
        {1024, "from 1 to 1024", [](Game p, int n) { add_plain_map(p, 2, 1, n); }, walks_on_plain_to({0, 0})},
        {4096, "more than 4096 layers",
         [](Game p, int n) { add_layers(p, times(n - 2, tile_layer("more", open_field(10, 8)))); }},
        {10'000'000, "10000000",
         [](Game p, int n) {
             add_layers(p, fmt::format(
                               "<imagelayer offsetx='{0}' offsety='-{0}'><image source='tiles.png'/></imagelayer>", n));
         }},
        {64, "beyond ±64",
         [](Game p, int n) {
             add_layers(p, fmt::format("<imagelayer parallaxx='{0}' parallaxy='-{0}' repeatx='1'><image "
                                       "source='tiles.png'/></imagelayer>",
                                       n));
         }},
        {255, "more than 255 different timings",
         [](Game p, int n) {
             std::string tiles;
             std::string dots;
             for (int tile = 0; tile < n; ++tile) {
                 tiles += fmt::format(
                     "<tile id='{}'><animation><frame tileid='0' duration='{}'/><frame tileid='1' "
                     "duration='50'/></animation></tile>",
                     tile, 50 * (tile + 1));
                 dots += dot_at(tile, Cell::at(tile % 16, tile / 16));
             }
             p.map("field", {open_field(16, 16), field_with_clerk().objects,
                             dots_tileset(p, tiles) + object_layer("dots", dots)});
         }},
        // Each pair of timings is a group.
        {1023, "more than 1023 groups",
         [](Game p, int n) {
             std::string tiles;
             std::string dots;
             for (int upper = 0, group = 0; group < n; ++upper) {
                 tiles += fmt::format(
                     "<tile id='{0}'><animation><frame tileid='{0}' duration='{1}'/><frame tileid='63' "
                     "duration='50'/></animation></tile>",
                     upper, 50 * (upper + 1));
                 for (int lower = 0; lower < upper && group < n; ++lower, ++group) {
                     const Cell cell = Cell::at(group % 32, group / 32);
                     dots += dot_at(lower, cell) + dot_at(upper, cell);
                 }
             }
             p.map("field", {open_field(32, 32), field_with_clerk().objects,
                             dots_tileset(p, tiles) + object_layer("dots", dots)});
         },
         hears_hello + "{'op': 'advance', 'frames': 200},"},
        {32, "more than 1024 pictures together",
         [](Game p, int n) {
             const auto animation = [](int tile, int frames, int milliseconds) {
                 return fmt::format("<tile id='{}'><animation>{}</animation></tile>", tile,
                                    each(frames, fmt::format("<frame tileid='{{0}}' duration='{}'/>", milliseconds)));
             };
             add_layers(p, dots_tileset(p, animation(100, 32, 50) + animation(101, n, 70)) +
                               object_layer("dots", dot_at(100, {2, 2}) + dot_at(101, {2, 2})));
         }},
        {4096, "more than 4096 different `when` conditions",
         [](Game p, int n) {
             std::string dots;
             for (int index = 0; index < n; ++index)
                 dots += dot_at(0, Cell::at(index % 64, index / 64), fmt::format("$n == {}", index));
             p.map("field",
                   {open_field(64, 65), field_with_clerk().objects, dots_tileset(p, "") + object_layer("dots", dots)});
         },
         is_only_read},
        {8192, "16x16 pixels may have 8192",
         [](Game p, int n) {
             std::string dots;
             for (int tile = 0; tile < 13; ++tile) dots += dot_at(tile, {2, 2}, fmt::format("$n > {}", tile));
             dots += times(n - (1 << 13), dot_at(-5, {2, 2}, "$n == 20"));  // a wall, which hides the dots
             add_layers(p, dots_tileset(p, "") + object_layer("dots", dots));
             p.script({{"Clerk", "<<declare $n = 0>>\n<<set $n to 13>>\n<<refresh>>\nHello"}});
         }},
    });
}

TEST(Limits, DISABLED_OfVeryLargeMaps) {
    try_limits({
        {32, "the area of 32768x32768", [](Game p, int n) { add_plain_map(p, n, 32, 1024); },
         walks_on_plain_to({30, 31})},
        {512, "524288 on a side", [](Game p, int n) { add_plain_map(p, n, 1, 1024); }, walks_on_plain_to({510, 0})},
        {512, "524288 on a side", [](Game p, int n) { add_plain_map(p, 1, n, 1024); }, walks_on_plain_to({0, 510})},
        {32 << 20, "more than 33554432 cells in all",
         [](Game p, int n) {
             add_other_map(p, {1024, 1024}, 8, colourful(8, 8, 2), {8, 8},
                           times(n >> 20, packed_layer({1024, 1024}, std::vector<uint32_t>(1 << 20, 1))) +
                               times(n % (1 << 20), packed_layer({1, 1}, {1})));
         },
         walks_on_plain_to({9, 9})},
        {131'072, "more than 131072 different tiles",
         [](Game p, int n) {
             std::vector<uint32_t> gids(512 * 257);
             std::iota(gids.begin(), gids.begin() + n, 1);
             add_other_map(p, {512, 257}, 8, colourful(4096, 2056, 2), {8, 8}, packed_layer({512, 257}, gids));
         },
         walks_on_plain_to({9, 9})},
        {(64 << 20) / sizeof(tool::tiled::Object), "more than 64 MiB",
         [](Game p, int n) {
             add_other_map(p, {4, 4}, 8, colourful(8, 8, 2), {8, 8},
                           "<objectgroup>" + times(n, stretched_to(8)) + "</objectgroup>");
         },
         walks_on_plain_to({2, 2})},
        // Beside the clear one, and the plain one that covers them.
        {524'288, "more than 524288 different tiles",
         [](Game p, int n) {
             p.picture("maps/under.png", numbered_tiles(4096, 8192, n - 2));
             add_other_map(p, {512, 1024}, 8, colourful(8, 8, 1), {8, 8},
                           "<imagelayer><image source='under.png'/></imagelayer><imagelayer repeatx='1' "
                           "repeaty='1'><image source='sheet.png'/></imagelayer>");
         },
         walks_on_plain_to({9, 9})},
        // The first use of a picture counts 33 times.
        {1 << 27, "more than 134217728 tiles",
         [](Game p, int n) {
             constexpr int large = 128 * 128;
             const int laid = n - 32 * (large + 1);
             add_other_map(p, {128, 128}, 8, tool::Image(8, 8), {8, 8},
                           "<objectgroup>" + times(laid / large, stretched_to(1024)) +
                               times(laid % large, stretched_to(8)) + "</objectgroup>");
         },
         walks_on_plain_to({9, 9})},
        // Having nothing is one way.
        {1 << 22, "more than 4194304 different ways",
         [](Game p, int n) {
             add_other_map(p, {32, 32}, 8, numbered_tiles(256, 256, 1024), {256, 256},
                           "<objectgroup>" + times((n - 1) / 1024, stretched_to(256)) +
                               times((n - 1) % 1024, "<object gid='1' x='-248' y='8'/>") + "</objectgroup>");
         },
         walks_on_plain_to({9, 9})},
        {1 << 20, "more than 1048576 choices", add_choices},
        // Beside the clear tile and the plain one.
        {65'535, "more than 65535 different tiles", [](Game p, int n) { add_noisy_map(p, n - 2); },
         "{'op': 'walk', 'to': [220, 235]},"},
        {65'535, "65535 frames at most",
         [](Game p, int n) {
             p.picture("sprites/person.png", colourful(n == 65'535 ? 255 : 256, n == 65'535 ? 257 : 256, 15));
             p.settings("[sprites.person]\nframe = [1, 1]\nanimations.stand = [65534]");
         }},
    });
}

}  // namespace
}  // namespace cw::test
