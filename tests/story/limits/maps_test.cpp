#include "engine/core/random.hpp"
#include "tests/story/limits/limits.hpp"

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
        {1000, "1000",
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
        // Two to the 13th is 8,192.
        {13, "16x16 pixels may have 8192",
         [](Game p, int n) {
             std::string dots;
             for (int tile = 0; tile < n; ++tile) dots += dot_at(tile, {2, 2}, fmt::format("$n > {}", tile));
             add_layers(p, dots_tileset(p, "") + object_layer("dots", dots));
             p.script({{"Clerk", "<<declare $n = 0>>\n<<set $n to 13>>\n<<refresh>>\nHello"}});
         }},
    });
}

TEST(Limits, DISABLED_OfVeryLargeMaps) {
    try_limits({
        {32, "the area of 32768x32768", [](Game p, int n) { add_plain_map(p, n, 32, 1024); },
         walks_on_plain_to({30, 31})},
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
