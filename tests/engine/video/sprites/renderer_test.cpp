#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "tests/engine/video/sprites/sprite_screen.hpp"

namespace cw::test {
namespace {

struct Painted {
    const tool::Image* frame;
    Point feet;
    bool is_flipped;
};

Pixels paint(std::vector<Painted> sprites) {
    std::ranges::reverse(sprites);
    std::ranges::stable_sort(sprites, {}, [](const Painted& sprite) { return sprite.feet.y; });
    Pixels pixels(screen_size.width * screen_size.height);
    for (const auto& [frame, feet, is_flipped] : sprites) {
        for (int at = 0; at < frame->width * frame->height; ++at) {
            const int column = at % frame->width;
            const Point to = feet + Point{(is_flipped ? frame->width - 1 - column : column) - frame->width / 2,
                                          at / frame->width - frame->height};
            if (frame->pixels[at].alpha == 0 || to.x < 0 || to.y < 0 || to.x >= screen_size.width ||
                to.y >= screen_size.height)
                continue;
            pixels[to.y * screen_size.width + to.x] = tool::to_gba_colour(frame->pixels[at]);
        }
    }
    return pixels;
}

TEST(SpriteRenderer, ShowsWhatAPainterWouldWithFarMoreSheetsThanVideoMemoryHolds) {
    constexpr std::array sides{8, 12, 16, 24, 32, 64};
    Random random(7);
    std::vector<tool::SpriteSheet> sheets;
    sheets.reserve(36);
    for (int index = 0; index < 36; ++index)
        sheets.push_back(noise_sheet({sides[index % 6], sides[index / 6]}, 4, index % 32, random));
    load_sheets(sheets);

    SpriteScreen screen;
    screen.sprites.resize(14);
    screen.positions.resize(14);
    for (int frame = 0; frame < 120; ++frame) {
        const Point camera{random.between(-20, 20), random.between(-20, 20)};
        std::vector<Painted> painted;
        for (size_t index = 0; index < screen.sprites.size(); ++index) {
            Sprite& sprite = screen.sprites[index];
            Position& position = screen.positions[index];
            if (frame == 0 || random.below(4) == 0) {
                sprite = Sprite(static_cast<SheetId>(random.below(36)), Anchor::feet);
                position = {random.between(-50, 290), random.between(-3, 24) * 10};
            }
            if (random.below(3) == 0) sprite.set_frame(random.below(4));
            sprite.set_visible(sprite.visible() != (random.below(9) == 0));
            sprite.set_flips(index % 2 == 0);
            if (!sprite.visible()) continue;
            painted.push_back({&sheets[index_of(sprite.sheet())].frames[sprite.frame()],
                               Point{position.x.floor(), position.y.floor()} - camera, index % 2 == 0});
        }
        screen.draw(camera);
        ASSERT_TRUE(screen.look() == paint(painted)) << "frame " << frame;
    }
}

TEST(SpriteRenderer, TurnsAndScalesAboutTheAnchor) {
    tool::SpriteSheet sheet{.frame = {32, 24}, .frames = {tool::Image(32, 24)}};
    for (int at = 0; at < 6 * 6; ++at) sheet.frames[0].at(20 + at % 6, 2 + at / 6) = {248, 0, 0, 255};
    load_sheets({sheet});
    SpriteScreen screen;
    screen.positions = {{120, 80}};
    for (const Anchor anchor : {Anchor::centre, Anchor::feet}) {
        for (const int degrees : {0, 30, 90, 200}) {
            screen.sprites = {Sprite(SheetId{0}, anchor)};
            screen.sprites[0].set_rotation(Angle::degrees(degrees));
            screen.sprites[0].set_scale(1.5, 1.25);
            screen.sprites[0].set_flips(degrees == 30);
            screen.draw();
            double x = 0;
            double y = 0;
            int count = 0;
            for (int at = 0; const uint16_t pixel : screen.look()) {
                const auto [row, column] = std::div(at++, screen_size.width);
                if (pixel == 0) continue;
                x += column + 0.5;
                y += row + 0.5;
                ++count;
            }
            const double across = (degrees == 30 ? -7 : 7) * 1.5;
            const double down = (anchor == Anchor::centre ? 5 - 12 : 5 - 24) * 1.25;
            const double angle = degrees * std::numbers::pi / 180;
            EXPECT_NEAR(count, 36 * 1.5 * 1.25, 12);
            EXPECT_NEAR(x / count, 120 + across * std::cos(angle) - down * std::sin(angle), 1.5) << degrees;
            EXPECT_NEAR(y / count, 80 + across * std::sin(angle) + down * std::cos(angle), 1.5) << degrees;
        }
    }
}

// A sprite and the renderer remember places and matrices, which must never show.
TEST(SpriteRenderer, ShowsChangedSpritesOfAnyLayerAndTurnAsItWouldNewOnes) {
    struct Look {
        int sheet = 0, frame = 0, degrees = 0, quarters = 4;
        bool is_flipped = false;

        void give_to(Sprite& sprite) const {
            if (sprite.sheet() != static_cast<SheetId>(sheet)) sprite.set_sheet(static_cast<SheetId>(sheet));
            sprite.set_frame(frame);
            sprite.set_rotation(Angle::degrees(degrees));
            sprite.set_scale(Fixed(quarters) / 4, 1);
            sprite.set_flips(is_flipped);
        }
    };
    Random random(3);
    load_sheets({noise_sheet({64, 64}, 12, 0, random), noise_sheet({64, 32}, 12, 1, random)});
    const auto fill = [](SpriteScreen& screen) {
        for (int index = 0; index < 9; ++index) {
            screen.positions.push_back({40 + 20 * index, 60 + index * 37 % 50});
            screen.sprites.emplace_back(SheetId{0}, Anchor::centre, static_cast<SpriteLayer>(index % 3));
        }
    };
    std::vector<std::pair<std::array<Look, 9>, Pixels>> history(60);
    {
        SpriteScreen screen;
        fill(screen);
        for (std::array<Look, 9> looks; auto& shown : history) {
            for (size_t index = 0; Look& look : looks) {
                switch (random.below(12)) {
                    case 0: look.sheet ^= 1; break;
                    case 1: look.frame = random.below(12); break;
                    case 2: look.degrees = look.degrees == 0 ? 45 * random.below(3) : 0; break;
                    case 3: look.quarters = look.quarters == 4 ? 3 : 4; break;
                    case 4: look.is_flipped = !look.is_flipped; break;
                    default: break;
                }
                look.give_to(screen.sprites[index++]);
            }
            screen.draw();
            shown = {looks, screen.look()};
        }
    }
    for (size_t frame = history.size(); frame-- > 0;) {
        SpriteScreen screen;
        fill(screen);
        for (size_t index = 0; const Look& look : history[frame].first) look.give_to(screen.sprites[index++]);
        screen.draw();
        ASSERT_TRUE(screen.look() == history[frame].second) << "frame " << frame;
    }
}

TEST(SpriteRenderer, GivesNoHardwareSpriteToWhatIsOffScreen) {
    Random random;
    load_sheets({noise_sheet({16, 16}, 1, 0, random)});
    SpriteScreen screen;
    screen.positions = {{-8, 50}, {-7, 50}, {248, 50}, {247, 50}, {50, -8}, {50, 168}, {50 + 512, 50}, {50, 50 + 256}};
    screen.sprites.assign(screen.positions.size(), Sprite(SheetId{0}));
    screen.draw();
    EXPECT_EQ(screen.renderer.on_screen(), 2);
}

TEST(SpriteRenderer, KeepsOffWhatItLeavesAloneThroughRestarts) {
    Random random;
    const std::vector sheets{noise_sheet({64, 64}, 17, 0, random)};
    load_sheets(sheets);
    SpriteScreen screen;
    screen.positions = {{100, 100}};
    screen.sprites = {Sprite(SheetId{0}, Anchor::feet)};
    screen.draw();
    screen.renderer.leave_alone(736, 1);
    for (int frame = 0; frame < 17; ++frame) {
        platform::fill_video(&platform::vram()[video::first_sprite_tile * video::words_per_tile], 0,
                             736 * video::words_per_tile);
        screen.sprites[0].set_frame(frame);
        screen.draw();
        EXPECT_TRUE(screen.look() == paint({{&sheets[0].frames[frame], {100, 100}, false}}));
        const uint16_t placed = platform::oam<platform::VideoHalf>()[2].read();
        EXPECT_GE(placed & 0x3FF, 736);
        EXPECT_EQ(placed >> video::sprite_palette_shift, 1);
    }
    for (int frame = 0; frame < 4; ++frame) {
        screen.positions.push_back({100, 100});
        screen.sprites.emplace_back(SheetId{0}).set_frame(frame);
    }
    EXPECT_DEATH(screen.draw(), "over a 3D scene.*288 tiles and 15 palettes");
}

TEST(SpriteRenderer, EachLimitOfTheHardwareIsLoud) {
    Random random;
    std::vector<tool::SpriteSheet> sheets{noise_sheet({64, 64}, 17, 0, random)};
    for (int palette = 1; palette <= 17; ++palette) sheets.push_back(noise_sheet({16, 16}, 1, palette, random));
    load_sheets(sheets);
    const auto expect_limit = [](int most, const char* message, auto make_sprite) {
        SpriteScreen screen;
        for (int index = 0; index <= most; ++index) {
            screen.draw();
            screen.positions.push_back({100, 100});
            screen.sprites.push_back(make_sprite(index));
        }
        EXPECT_DEATH(screen.draw(), message);
    };
    expect_limit(128, "128 sprites", [](int) { return Sprite(SheetId{1}); });
    expect_limit(16, "16 palettes", [](int index) { return Sprite(static_cast<SheetId>(1 + index)); });
    expect_limit(16, "1024 tiles", [](int index) {
        Sprite sprite(SheetId{0});
        sprite.set_frame(index);
        return sprite;
    });
    expect_limit(32, "32 different rotations", [](int index) {
        Sprite sprite(SheetId{1});
        sprite.set_rotation(Angle::degrees(1 + index));
        return sprite;
    });
    expect_limit(96, "32 different rotations", [](int index) {  // angles that give one matrix count once
        Sprite sprite(SheetId{1});
        sprite.set_rotation(Angle::from_raw(0x4000 + index / 3 * 1024 + index % 3 / 2));
        return sprite;
    });
    EXPECT_DEATH(Sprite(SheetId{1}).set_frame(1), "renderer_test.cpp:.*there is no frame 1");
    EXPECT_DEATH(Sprite(SheetId{18}), "renderer_test.cpp:.*there is no sprite 18");
}

}  // namespace
}  // namespace cw::test
