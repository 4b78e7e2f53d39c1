#include "tests/tool/bake/map/map_tour.hpp"

#include <algorithm>
#include <array>

#include "engine/video/layout.hpp"
#include "tool/import/tiled/read_map.hpp"

namespace cw::test {

MapUnderTest::MapUnderTest(const std::filesystem::path& file) {
    std::optional<tool::tiled::Map> read = tool::tiled::read_map(file, inputs);
    if (!read) throw std::runtime_error(report());
    map = std::move(*read);
    baked = tool::bake_tile_map(map, inputs.diagnostics());
}

void MapTour::set(const std::string& condition, bool holds) {
    const auto found = std::ranges::find(baked.conditions, condition, &tool::Placed<std::string>::value);
    ASSERT_NE(found, baked.conditions.end()) << condition;
    screen_.set_condition(found - baked.conditions.begin(), holds);
    if (holds) {
        holding_.insert(condition);
    } else {
        holding_.erase(condition);
    }
}

testing::AssertionResult MapTour::compare(const tool::Screen& expected) const {
    const tool::Emulator& emulator = screen_.emulator();
    std::string fault = emulator.fault().value_or(difference(emulator.screen(), expected));
    if (!emulator.dropped_frames().empty()) fault = "a frame was dropped";
    if (fault.empty()) return testing::AssertionSuccess();
    return testing::AssertionFailure() << "with the camera at " << camera_.x << ", " << camera_.y << " in frame "
                                       << emulator.frames_run() << ": " << fault;
}

testing::AssertionResult MapTour::compare_with_tiled() {
    constexpr int shortest_frame_milliseconds = 100;  // in any test
    tool::Screen expected = tiled_.screen(camera_, screen_.milliseconds(), holding_);
    for (int lag = lag_milliseconds_; lag > 0; lag -= shortest_frame_milliseconds) {
        const tool::Screen earlier = tiled_.screen(camera_, std::max(0, screen_.milliseconds() - lag), holding_);
        const tool::Screen& shown = screen_.emulator().screen();
        for (size_t at = 0; at < shown.size(); ++at) {
            if ((shown[at] ^ earlier[at]) << 8 == 0) expected[at] = earlier[at];
        }
    }
    return compare(expected);
}

testing::AssertionResult MapTour::jump_to(Point camera) {
    constexpr int most_loading_frames = 10;
    camera_ = camera;
    screen_.scroll_to(camera);
    for (int frame = 0; frame < most_loading_frames; ++frame) {
        screen_.run_frame();
        if (screen_.ready()) return compare_with_tiled();
        tool::Screen backdrop;
        backdrop.fill(screen_.emulator().screen()[0]);
        if (testing::AssertionResult plain = compare(backdrop); !plain) return plain << ", while loading";
    }
    return testing::AssertionFailure() << "the map is still not whole";
}

testing::AssertionResult MapTour::step(Point by) {
    camera_ = camera_ + by;
    screen_.scroll_to(camera_);
    const int cycles = screen_.run_frame();
    if (by.x == 0 || by.y == 0) most_cycles_walking_ = std::max(most_cycles_walking_, cycles);
    return compare_with_tiled();
}

testing::AssertionResult MapTour::tour() {
    constexpr std::array<Point, 8> directions{{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};
    const Point last{baked.record->width - screen_size.width, baked.record->height - screen_size.height};
    testing::AssertionResult result = jump_to({last.x / 2, last.y / 2});
    const auto go = [&](Point direction, int speed, int frames) {
        while (result && frames-- > 0) result = step({direction.x * speed, direction.y * speed});
    };
    for (const Point direction : directions) go(direction, 3, 6);
    for (const Point direction : directions) {
        go(direction, 16, 1);
        go(direction, -13, 1);
    }
    for (const Point direction : {Point{-1, -1}, Point{1, -1}, Point{-1, 1}, Point{1, 1}}) {
        if (result) result = jump_to({direction.x < 0 ? 0 : last.x, direction.y < 0 ? 0 : last.y});
        go(direction, 9, 3);
        go(direction, -11, 3);
    }
    // Whole screens, which cover a map of up to eight by eight of them.
    const Point stride{std::max(screen_size.width - 1, last.x / 7), std::max(screen_size.height - 1, last.y / 7)};
    for (int y = 0; y < last.y + stride.y; y += stride.y) {
        for (int x = 0; result && x < last.x + stride.x; x += stride.x) {
            result = jump_to({std::min(x, last.x), std::min(y, last.y)});
        }
    }
    return result;
}

}  // namespace cw::test
