// The window, on an X server with no screen.
#include <arpa/inet.h>
#include <gmock/gmock.h>

#include <csignal>
#include <cstring>
#include <thread>

#include "tests/rom/specimens.hpp"
#include "tests/support/scratch.hpp"
#include "tool/play/scenario/pictures.hpp"

namespace cw::tool {
namespace {

using testing::HasSubstr;

bool eventually(auto happened) {
    for (int tries = 0; tries < 3000; ++tries) {
        if (happened()) return true;
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
    return false;
}

class InWindow : public testing::Test {
protected:
    void SetUp() override {
        start("display", "Xvfb -displayfd 3 -noreset -nolisten tcp -screen 0 1000x700x24 -fbdir . 3>number");
        ASSERT_TRUE(eventually([&] { return contents("number").ends_with('\n'); })) << contents("display.log");
        display_ = "DISPLAY=:" + std::to_string(std::stoi(contents("number")));
    }

    void TearDown() override {
        for (const std::string name : {"game", "display"}) {
            if (contents(name + ".pid").empty() || !contents(name + ".status").empty()) continue;
            kill(std::stoi(contents(name + ".pid")), SIGTERM);
            eventually([&] { return !contents(name + ".status").empty(); });
        }
    }

    void play(const std::string& command, const std::string& title) {
        // Software rendering keeps the graphics driver, and its start-up time, out of the test.
        start("game", "env " + display_ + " SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0 " + command);
        ASSERT_TRUE(eventually([&] {
            return xdotool("search --onlyvisible --name " + title +
                           " windowfocus --sync windowmove 0 0 windowsize 1000 700");
        })) << contents("game.log");
    }

    bool xdotool(const std::string& words) const {
        return scratch_.run({"sh", "-c", display_ + " xdotool " + words}).status == 0;
    }

    bool logs(const std::string& text) const {
        return eventually([&] { return contents("game.log").find(text) != std::string::npos; });
    }

    std::string quit() const {
        xdotool("key Escape");
        eventually([&] { return contents("game.status").ends_with('\n'); });
        return contents("game.status");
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

    std::string contents(const std::string& name) const { return exists(scratch_ / name) ? scratch_.read(name) : ""; }

private:
    void start(const std::string& name, const std::string& command) const {
        scratch_.run({"sh", "-c",
                      "(timeout 300 " + command + " >$0.log 2>&1 & echo $! >$0.pid; wait $!; echo $? >$0.status) &",
                      name});
    }

    test::Scratch scratch_;
    std::string display_;
};

std::string for_shell(const std::filesystem::path& path) { return "'" + path.string() + "'"; }

TEST_F(InWindow, RunPlaysARomAtAWholeNumberScale) {
    play(for_shell(test::output_dir() / "bin/cartwright") + " run " + for_shell(test::specimen("misbehaving")),
         "Cartwright");
    ASSERT_TRUE(eventually([&] { return shown() == Image(240, 160, {255, 0, 255, 255}); }));
    xdotool("key BackSpace");
    EXPECT_TRUE(logs("saved 0\n"));
    xdotool("key a");
    EXPECT_TRUE(eventually(
        [&] { return !scenario::difference_from(test::source_dir() / "tests/platform/error_screen.png", shown()); }));
    EXPECT_EQ(quit(), "1\n") << "the game had panicked";
}

TEST_F(InWindow, ADesktopGameGetsEachButtonFromItsKey) {
    play(for_shell(test::output_dir() / "tests/rom/desktop_test_card"), "desktop_test_card");
    int bit = 1;
    for (const std::string key : {"x", "z", "BackSpace", "Return", "Right", "Left", "Up", "Down", "s", "a"}) {
        xdotool("key " + key);
        EXPECT_TRUE(logs("buttons " + std::to_string(bit) + "\n")) << key;
        bit *= 2;
    }
    EXPECT_EQ(quit(), "0\n") << contents("game.log");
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
