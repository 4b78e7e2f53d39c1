#include <cmath>

#include "tests/fixtures/aseprite_file.hpp"
#include "tests/story/limits/limits.hpp"

namespace cw::test {
namespace {

// Silent but for its first sample.
void add_sound(const StoryProject& project, int samples, const std::string& use, int rate = 8000) {
    using ase::dword;
    using ase::word;
    project.folder.write("audio/beep.wav", "RIFF" + dword(36 + 2 * samples) + "WAVEfmt " + dword(16) + word(1) +
                                               word(1) + dword(rate) + dword(2 * rate) + word(2) + word(16) + "data" +
                                               dword(2 * samples) + word(9000));
    pad_with_zeros(project, "audio/beep.wav", 44 + 2 * samples);
    project.script({{"Clerk", "<<" + use + " beep>>\nHello"}});
}

// One note, and then rows of half a second.
void add_module(const StoryProject& project, int rows) {
    using ase::zeros;
    const int orders = (rows + 63) / 64;
    std::string order_list = zeros(128);
    order_list[orders - 1] = 1;
    std::string patterns = zeros(2048);
    patterns.replace(0, 4, "\x01\xAC\x1F\x19").replace(1024 + (rows - 1) % 64 * 16 + 2, 1, "\x0D");
    const std::string sample = zeros(23) + "\x10" + zeros(1) + "\x40" + zeros(3) + "\x01";
    project.folder.write("audio/tune.mod", zeros(20) + sample + zeros(30 * 30) + ase::byte(orders) + "\x7F" +
                                               order_list + "M.K." + patterns + times(16, "\x40\xC0"));
    project.script({{"Clerk", "<<music tune>>\nHello"}});
}

// Its vertices lie on a spiral, so that no three are in a line.
void add_model(const StoryProject& project, int vertices, const std::string& faces) {
    std::string text;
    for (int index = 0; index < vertices; ++index)
        text += fmt::format("v {:.4f} {:.4f} {:.4f}\n", std::cos(index), std::sin(index), index / 500.0);
    project.folder.write("meshes/model.obj", text + faces);
}

std::string strip_of(int triangles, int vertices) {
    std::string faces;
    for (int index = 0; index < triangles; ++index) {
        const int span = 1 + index / vertices;
        faces += fmt::format("f {} {} {}\n", index % vertices + 1, (index + span) % vertices + 1,
                             (index + 2 * span) % vertices + 1);
    }
    return faces;
}

void add_to_map(const StoryProject& project, const std::string& xml) {
    std::string map = project.folder.read("maps/field.tmx");
    project.folder.write("maps/field.tmx", map.insert(map.rfind("</map>"), xml));
}

void pad_with_spaces(const StoryProject& project, const std::string& path, int bytes) {
    std::string text = project.folder.read(path);
    text.resize(bytes, ' ');
    project.folder.write(path, text);
}

void add_world(const StoryProject& project, const std::string& members) {
    project.folder.write("maps/all.world", "{" + members + "}");
}

std::string pattern_of(const std::string& regexp) {
    return R"({"multiplierX": 160, "multiplierY": 128, "regexp": ")" + regexp + "\"}";
}

void add_aseprite(const StoryProject& project, ase::Header header, const std::vector<ase::Frame>& frames) {
    project.folder.write("sprites/drawn.aseprite", ase::file(header, frames));
}

const std::string red_cel = ase::cel({}, 1, 1, ase::rgba({{255, 0, 0, 255}}));

TEST(Limits, OfFiles) {
    try_limits({
        {4 << 20, "4 MiB at most", [](Game p, int n) { pad_with_spaces(p, "game.toml", n); }},
        {1000, "1000 dots at most", [](Game p, int n) { p.settings("#" + times(n, ".")); }},
        {100, "nested more than 100 deep",
         [](Game p, int n) { add_to_map(p, times(n - 1, "<group>") + times(n - 1, "</group>")); }},
        {100, "nested more than 100 deep",
         [](Game p, int n) { add_world(p, "\"x\": " + times(n - 1, "[") + times(n - 1, "]")); }},
        {100, "more than 100 patterns",
         [](Game p, int n) {
             add_world(p, "\"patterns\": [" + times(n - 1, pattern_of("(1)(2)") + ",") + pattern_of("(1)(2)") + "]");
         }},
        {1000, "1000",
         [](Game p, int n) { add_world(p, "\"patterns\": [" + pattern_of("(1)(2)" + times(n - 6, "a")) + "]"); }},
        {1'000'000'000, "1000000000",
         [](Game p, int n) {
             add_world(p, fmt::format(R"("maps": [{{"fileName": "field.tmx", "x": {0}, "y": -{0}}}])", n));
         }},
        {65'535, "the limit is 65535 on a side",
         [](Game p, int n) {
             p.picture("maps/wide.png", colourful(n, 1, 2));
             add_to_map(p, "<imagelayer><image source='wide.png'/></imagelayer>");
         }},
        {64, "64x64 at most", [](Game p, int n) { add_aseprite(p, {n, n}, {{{ase::layer(), red_cel}}, {}}); }},
        {100, "nested more than 100 deep",
         [](Game p, int n) {
             ase::Frame frame{{ase::layer(), red_cel}};
             for (int level = 0; level < n; ++level) frame.chunks.push_back(ase::layer({.type = 1, .level = level}));
             frame.chunks.push_back(ase::layer({.level = n}));
             add_aseprite(p, {}, {frame});
         }},
    });
}

TEST(Limits, OfSoundsAndModels) {
    try_limits({
        {8, "from 0 to 8",
         [](Game p, int n) {
             add_sound(p, 800, "sfx");
             p.settings(fmt::format("audio.beep.volume = {}", n));
         }},
        {255, "to 255",
         [](Game p, int n) {
             add_sound(p, 800, "sfx");
             p.settings(fmt::format("audio.beep.priority = {}", n));
         }},
        {1000, "must be 1000 or more", [](Game p, int n) { add_sound(p, 800, "sfx", n); }, hears_hello, -1},
        {60 * 8000, "an effect may last 60 seconds", [](Game p, int n) { add_sound(p, n, "sfx"); }},
        // A story draws no model. tests/engine/mesh/ has the limits of drawing.
        {1024, "a mesh may have 1024 at most", [](Game p, int n) { add_model(p, n, strip_of(n, n)); }},
        {2048, "a mesh may have 2048 at most", [](Game p, int n) { add_model(p, 1000, strip_of(n, 1000)); }},
        {256, "3 to 256 corners", [](Game p, int n) { add_model(p, n, "f" + each(n + 1, " {0}").substr(2)); }},
        {14, "a mesh may have 14 at most",
         [](Game p, int n) {
             std::string materials;
             for (int index = 0; index < n; ++index)
                 materials += fmt::format("newmtl m{}\nKd {} 0 0\n", index, index / 15.0);
             p.folder.write("meshes/model.mtl", materials);
             add_model(p, 3, "mtllib model.mtl\n" + each(n, "usemtl m{0}\nf 1 2 3\n"));
         }},
        {100'000'000, "units from the origin at most",
         [](Game p, int n) {
             p.folder.write("meshes/model.obj", fmt::format("v {0} 0 0\nv 0 {0} 0\nv 0 0 -{0}\nf 1 2 3\n", n));
         }},
        {8 << 20, "8 MiB at most",
         [](Game p, int n) {
             add_model(p, 3, "f 1 2 3\n");
             pad_with_spaces(p, "meshes/model.obj", n);
         }},
    });
}

TEST(Limits, OfAScenario) {
    const auto faults_of = [](const std::string& steps) {
        tool::Diagnostics diagnostics;
        const tool::SourceFile file("steps.json", "{\"steps\": [" + steps + "]}");
        tool::scenario::read_steps(file, tool::scenario::UnknownKeys::refused, diagnostics);
        return diagnostics.report();
    };
    const std::string read = R"({"op": "read", "name": "a", "addr": 0})";
    EXPECT_EQ(faults_of(times(255, read + ",") + read), "");
    EXPECT_THAT(faults_of(times(256, read + ",") + read), testing::HasSubstr("256 reads at most"));
    EXPECT_EQ(faults_of(R"({"op": "advance", "frames": 1000000})"), "");
    EXPECT_THAT(faults_of(R"({"op": "advance", "frames": 1000001})"), testing::HasSubstr("from 0 to 1000000"));
}

TEST(Limits, OfOptions) {
    const StoryProject project;
    project.map("field", field_with_clerk());
    project.script({{"Clerk", "Hello\n<<ending>>"}});
    EXPECT_EQ(project.folder.cartwright({"explore", "--effort", "16"}).status, 0);
    EXPECT_THAT(project.folder.cartwright({"explore", "--effort", "17"}).output, testing::HasSubstr("from 1 to 16"));
    EXPECT_EQ(project.folder.cartwright({"profile", "--frames", "20", "--worst", "1000"}).status, 0);
    EXPECT_THAT(project.folder.cartwright({"profile", "--worst", "1001"}).output, testing::HasSubstr("1000 at most"));
}

TEST(Limits, DISABLED_OfALongProfile) {
    const StoryProject project;
    project.map("field", field_with_clerk());
    project.script({{"Clerk", "Hello"}});
    EXPECT_THAT(project.folder.cartwright({"profile", "--frames", "216000"}).output, testing::HasSubstr("to 216000"));
    EXPECT_THAT(project.folder.cartwright({"profile", "--frames", "216001"}).output,
                testing::HasSubstr("216000 at most"));
}

// Its last bytes are the clerk's map.
TEST(Limits, DISABLED_OfTheCartridge) {
    const StoryProject project;
    project.map("field", field_with_clerk());
    const auto fill_with = [&](size_t bytes) {
        project.script({{"Clerk", "Hello"}, {"Unsaid", std::string(bytes, 'a')}});
    };
    fill_with(4);
    const size_t room = (32 << 20) - project.build().rom.size() + 4;
    fill_with(room);
    const tool::BuiltGame game = project.build();
    EXPECT_EQ(game.rom.size(), 32 << 20);
    EXPECT_TRUE(Console(game).plays(hears_hello + done));
    fill_with(room + 4);
    EXPECT_THAT([&] { project.build(); }, testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr("32 MiB")));
}

TEST(Limits, DISABLED_OfVeryLargeFiles) {
    try_limits({
        {256 << 20, "256 MiB", [](Game p, int n) { pad_with_zeros(p, "sprites/person.png", n); }},
        {64 << 20, "64 MiB", [](Game p, int n) { pad_with_spaces(p, "maps/field.tmx", n); }},
        // Beside the object, its key and its list.
        {2'000'000, "more than 2000000 values",
         [](Game p, int n) { add_world(p, "\"x\": [" + times(n - 4, "{},") + "{}]"); }},
        // Beside the map, its four attributes and the list.
        {2'000'000, "more than 2000000 values",
         [](Game p, int n) {
             p.folder.write("maps/plain.tmx", "<map width='1' height='1' tilewidth='8' tileheight='8'><a>" +
                                                  times(n - 6, "<b></b>") + "</a></map>");
         }},
        {8192, "33554432 in all",
         [](Game p, int n) {
             p.picture("maps/wide.png", tool::Image(4096, n));
             add_to_map(p, "<imagelayer><image source='wide.png'/></imagelayer>");
         }},
        {8191, "more than 67108864 pixels in all",
         [](Game p, int n) {
             p.picture("maps/wide.png", tool::Image(4096, n));
             add_to_map(p, "<imagelayer><image source='wide.png' trans='ff00ff'/></imagelayer>");
         }},
        {1'000'000, "more than 1000000 cels and other parts",
         [](Game p, int n) {
             ase::Frame frame{{ase::layer(), red_cel}};
             frame.chunks.resize(n, ase::chunk(0x2020, ase::dword(0)));
             add_aseprite(p, {}, {frame});
         }},
        {8192, "more than 33554432 pixels",
         [](Game p, int n) {
             std::vector<ase::Frame> frames(n);
             frames[0] = {{ase::layer(), red_cel}};
             add_aseprite(p, {64, 64}, frames);
         }},
        {1 << 27, "its visible cels have more than 134217728 pixels",
         [](Game p, int n) {
             const std::string pixels(1 << 25, 1);
             ase::Frame frame{{ase::palette({{}, {255, 0, 0, 255}})}};
             for (int layer = 0; layer < 5; ++layer) frame.chunks.push_back(ase::layer());
             for (int layer = 0; layer < 4; ++layer) frame.chunks.push_back(ase::cel({layer}, 4096, 8192, pixels));
             if (const int rest = n - (1 << 27); rest > 0)
                 frame.chunks.push_back(ase::cel({4}, rest, 1, pixels.substr(0, rest)));
             add_aseprite(p, {.depth = 8}, {frame});
         }},
        {8192, "groups, has more than 33554432 pixels",
         [](Game p, int n) {
             add_aseprite(p, {.depth = 16}, {{{ase::layer(), ase::cel({}, 4096, n, std::string(n << 13, 'x'))}}});
         }},
        {8192, "its tilesets have more than 33554432 pixels",
         [](Game p, int n) {
             add_aseprite(p, {.depth = 16},
                          {{{ase::tileset(64, n, std::string(n << 13, 'x')), ase::layer({.type = 2}),
                             ase::tile_cel({}, {8191})}}});
         }},
        {20 * 60 * 2, "plays for more than 20 minutes", add_module},
        {10 * 60 * 96'000, "longer than 10 minutes", [](Game p, int n) { add_sound(p, n, "music", 96'000); }},
        {20 * 60 * 8000, "longer than 20 minutes", [](Game p, int n) { add_sound(p, n, "music"); }},
    });
}

}  // namespace
}  // namespace cw::test
