// The window, on an X server with no screen.
#include <arpa/inet.h>
#include <gmock/gmock.h>

#include <csignal>
#include <cstring>

#include "tests/rom/specimens.hpp"
#include "tests/story/saves/console.hpp"
#include "tests/support/background.hpp"
#include "tool/play/scenario/pictures.hpp"

namespace cw::tool {
namespace {

using test::eventually;
using testing::HasSubstr;

class InWindow : public testing::Test {
protected:
    void SetUp() override {
        ASSERT_TRUE(eventually([&] { return contents("number").ends_with('\n'); })) << server_.log();
        display_ = "DISPLAY=:" + std::to_string(std::stoi(contents("number")));
    }

    void play(const std::string& command, const std::string& title) {
        // Software rendering keeps the graphics driver, and its start-up time, out of the test.
        game.emplace(scratch.path(),
                     "env " + display_ + " SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0 " + command);
        ASSERT_TRUE(eventually([&] {
            return !game->is_running() || xdotool("search --onlyvisible --name " + title +
                                                  " windowfocus --sync windowmove 0 0 windowsize 1000 700");
        })) << game->log();
        ASSERT_TRUE(game->is_running()) << game->log();
    }

    bool xdotool(const std::string& words) const {
        return scratch.run({"sh", "-c", display_ + " xdotool " + words}).status == 0;
    }

    bool logs(const std::string& text) const {
        return eventually([&] { return game->log().find(text) != std::string::npos; });
    }

    int quit() const {
        xdotool("key Escape");
        return game->finish();
    }

    // The GBA's pixels, if they are shown at four times their size in the middle. Xvfb keeps its screen as an XWD file.
    Image shown() const {
        const std::string file = contents("Xvfb_screen0");
        const auto word = [&](size_t offset) {
            uint32_t value = 0;
            std::memcpy(&value, &file.at(offset), 4);
            return value;
        };
        const size_t pixels = ntohl(word(0)) + 12 * ntohl(word(76));
        const auto at = [&](int x, int y) { return word(pixels + 4 * ((30 + y) * 1000 + 20 + x)) & 0xFF'FFFF; };
        Image image(240, 160);
        for (int y = 0; y < 640; y += 4) {
            for (int x = 0; x < 960; x += 4) {
                const uint32_t colour = at(x, y) == at(x + 3, y + 3) ? at(x, y) : 0x00FF00;
                image.at(x / 4, y / 4) = {static_cast<uint8_t>(colour >> 16), static_cast<uint8_t>(colour >> 8),
                                          static_cast<uint8_t>(colour), 255};
            }
        }
        return image;
    }

    std::string contents(const std::string& name) const { return exists(scratch / name) ? scratch.read(name) : ""; }

    test::Scratch scratch;

private:
    test::Background server_{scratch.path(),
                             "Xvfb -displayfd 3 -noreset -nolisten tcp -screen 0 1000x700x24 -fbdir . 3>number"};
    std::string display_;

protected:
    std::optional<test::Background> game;  // after the server, so that it ends first
};

std::string for_shell(const std::filesystem::path& path) { return "'" + path.string() + "'"; }

TEST_F(InWindow, RunPlaysARomAtAWholeNumberScale) {
    ASSERT_NO_FATAL_FAILURE(
        play(for_shell(test::output_dir() / "bin/cartwright") + " run " + for_shell(test::specimen("misbehaving")),
             "Cartwright"));
    ASSERT_TRUE(eventually([&] { return shown() == Image(240, 160, {255, 0, 255, 255}); }));
    xdotool("key BackSpace");
    EXPECT_TRUE(logs("saved 0\n"));
    xdotool("key a");
    EXPECT_TRUE(eventually(
        [&] { return !scenario::difference_from(test::source_dir() / "tests/platform/error_screen.png", shown()); }));
    EXPECT_EQ(quit(), 1) << "the game had panicked";
}

TEST_F(InWindow, RunReloadsTakesScreenshotsAndRecordsUntilInterrupted) {
    const test::StoryProject project;
    const auto hero_in = [&](Rgba colour) { project.picture("sprites/hero.png", Image(16, 16, colour)); };
    const auto hero_is_at = [&](Cell cell, Rgba colour) {
        return eventually([&] { return shown().at(16 * cell.x + 8, 16 * cell.y + 8) == colour; });
    };
    constexpr Rgba red{255, 0, 0, 255};
    constexpr Rgba blue{0, 0, 255, 255};
    project.settings("[title_screen]\n[player]\nsprite = 'hero'");
    project.map("field", {test::open_field(15, 10), test::map_object("entrance", "start", {1, 1})});
    project.script({{"Unused", "<<declare $gold = 0>>"}});
    project.folder.write("screenshots/" + project.folder.path().filename().string() + "-001.png", "earlier");
    hero_in(red);
    ASSERT_NO_FATAL_FAILURE(play(for_shell(test::output_dir() / "bin/cartwright") + " run " +
                                     for_shell(project.folder.path()) + " --at field.12,4 --set '$gold=99' --record " +
                                     for_shell(project.folder / "tests/played.json"),
                                 "Cartwright"));
    ASSERT_TRUE(hero_is_at({12, 4}, red));
    xdotool("keydown Right");
    ASSERT_TRUE(hero_is_at({14, 4}, red));
    xdotool("keyup Right");

    project.script({{"Unused", "<<declare $gold = 0>>\n<<jump Nowhere>>"}});
    EXPECT_TRUE(logs("story.yarn:4:8: error: "));
    EXPECT_TRUE(eventually([&] { return xdotool("search --name error"); }));
    xdotool("keydown Down");
    ASSERT_TRUE(hero_is_at({14, 9}, red));
    xdotool("keyup Down");
    project.script({{"Unused", "<<declare $gold = 0>>"}});
    hero_in(blue);
    EXPECT_TRUE(hero_is_at({14, 9}, blue)) << game->log();

    xdotool("key F12");
    EXPECT_TRUE(logs("-002.png\n"));
    const std::string name = "screenshots/" + project.folder.path().filename().string();
    EXPECT_EQ(project.folder.read(name + "-001.png"), "earlier");
    EXPECT_EQ(scenario::difference_from(project.folder / (name + "-002.png"), shown()), std::nullopt);

    EXPECT_EQ(game->stop(SIGINT), 0) << game->log();
    EXPECT_THAT(project.folder.read("tests/played.json"),
                testing::AllOf(HasSubstr(R"("at": [14, 9])"), HasSubstr(R"("$gold", "is": 99)")));
    EXPECT_THAT(project.folder.cartwright({"test"}).output, HasSubstr("1 of 1 passed"));
}

TEST_F(InWindow, ADesktopGameGetsEachButtonFromItsKey) {
    ASSERT_NO_FATAL_FAILURE(play(for_shell(test::output_dir() / "tests/rom/desktop_test_card"), "desktop_test_card"));
    int bit = 1;
    for (const std::string key : {"x", "z", "BackSpace", "Return", "Right", "Left", "Up", "Down", "s", "a"}) {
        xdotool("key " + key);
        EXPECT_TRUE(logs("buttons " + std::to_string(bit) + "\n")) << key;
        bit *= 2;
    }
    EXPECT_EQ(quit(), 0) << game->log();
}

TEST(Run, SaysSoIfThereIsNoDisplay) {
    const test::Outcome outcome =
        test::Scratch().run({"env", "-i", test::output_dir() / "bin/cartwright", "run", test::specimen("misbehaving")});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.output, HasSubstr("there is no display"));
}

TEST(Tool, LoadsNeitherTheEmulatorNorSdlAtStartUp) {
    const test::Outcome outcome = test::Scratch().run({"ldd", test::output_dir() / "bin/cartwright"});
    EXPECT_THAT(outcome.output, HasSubstr("libc.so"));
    EXPECT_THAT(outcome.output, testing::Not(testing::ContainsRegex("libmgba|libSDL")));
}

}  // namespace
}  // namespace cw::tool
