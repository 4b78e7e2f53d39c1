#include "engine/video/map/map_background.hpp"

#include <algorithm>
#include <cstdlib>

#include "engine/video/map/map_tables.hpp"
#include "engine/video/map/tile_slots.hpp"

namespace cw::video {
namespace {

constexpr int last_map_background = first_map_background + map_backgrounds - 1;
constexpr int words_per_screen_block = 512;

// A layer that is not streamed keeps one more row than the screen can touch. Each background can then take its new
// rows this many pixels apart from the others, and they never all fall into one frame.
constexpr Size resident_window_size{window_size.width, window_size.height + 1};
constexpr int row_stagger = 4;

// After a longer jump it is quicker to forget a streamed window than to erase what has left it.
constexpr int longest_streamed_step = 2;

// For an animation of one tile, these are most of what loading it takes.
constexpr int cycles_to_find_animation = 180;
constexpr int cycles_to_start_copy = 200;

constexpr BlockArea whole_window(Point window, Size size) {
    return {window.x, window.y, window.x + size.width, window.y + size.height};
}

// Calls visit(area) for the columns and then the rows of the window at `to` that the one at `from` lacks. They overlap.
template <class Visit>
bool each_new_area(Point from, Point to, Size size, Visit visit) {
    BlockArea rest = whole_window(to, size);
    if (to.x != from.x) {
        BlockArea columns = rest;
        if (to.x > from.x) {
            columns.left = rest.right = from.x + size.width;
        } else {
            columns.right = rest.left = from.x;
        }
        if (!visit(columns)) return false;
    }
    if (to.y == from.y) return true;
    if (to.y > from.y) {
        rest.top = from.y + size.height;
    } else {
        rest.bottom = from.y;
    }
    return visit(rest);
}

}  // namespace

void MapBackground::show(const format::TileMap& map, size_t layer, MapTables& tables) {
    map_ = &map;
    layer_ = &map.layers[layer];
    tables_ = &tables;
    background_ = static_cast<uint8_t>(last_map_background - layer);
    stagger_ = static_cast<uint8_t>(layer_->streamed ? 0 : background_ * row_stagger);
    has_parallax_ = !layer_->x.follows_camera() || !layer_->y.follows_camera();
    grid_ = BlockGrid(*layer_, tables.conditions);
    drawn_ = Drawn::nothing;
    outdated_ = false;
    next_animation_ = 0;

    const uint32_t* tiles = layer_->streamed ? nullptr : layer_->tiles.data();
    if (tiles != tiles_ || layer_->first_slot != first_slot_) loaded_words_ = 0;
    tiles_ = tiles;
    first_slot_ = layer_->first_slot;
}

size_t MapBackground::layer_index() const { return last_map_background - background_; }

platform::VideoWord* MapBackground::screen() const {
    return platform::vram().data() + (first_screen_block + background_) * words_per_screen_block;
}

void MapBackground::set_up() const {
    const auto priority = static_cast<int>(layer_->above_actors ? Priority::above_actors : Priority::ground);
    platform::video_registers().background_control[background_] =
        static_cast<uint16_t>(priority | tile_base(layer_->first_slot) << 2 | int{layer_->deep} << 7 |
                              (first_screen_block + background_) << 8);
}

Point MapBackground::parallax_scroll(Point camera) const {
    return {layer_->x.scroll(camera.x), layer_->y.scroll(camera.y)};
}

bool MapBackground::load_still_tiles(TimeBudget& budget) {
    const int missing = static_cast<int>(layer_->tiles.size()) - loaded_words_;
    const int words = std::clamp(budget.left() / cycles_per_copied_word, 0, missing);
    platform::copy_to_video(tile_slot(*layer_, 0) + loaded_words_, tiles_ + loaded_words_, words);
    loaded_words_ = static_cast<uint16_t>(loaded_words_ + words);
    budget.spend(words * cycles_per_copied_word);
    return words == missing;
}

bool MapBackground::load_animated_tiles(TimeBudget& budget) {
    const auto animations = static_cast<uint16_t>(map_->animations.size());
    for (; next_animation_ < animations; ++next_animation_) {
        if (budget.spent()) return false;
        const format::MapAnimation& animation = map_->animations[next_animation_];
        budget.spend(cycles_to_find_animation);
        if (animation.layer != layer_index()) continue;
        budget.spend(cycles_to_start_copy);
        replace_tiles(animation, tables_->animator.picture(next_animation_), budget);
    }
    return true;
}

bool MapBackground::update_resident(Point window, TimeBudget& budget) {
    const auto draw = [&](const BlockArea& area) { return grid_.draw(area, screen(), budget); };
    if (drawn_ == Drawn::nothing && !(load_still_tiles(budget) && load_animated_tiles(budget))) return false;

    const Point step = window - window_;
    const bool overlaps = std::abs(step.x) < window_size.width && std::abs(step.y) < window_size.height;
    const bool whole = drawn_ == Drawn::wholly && !outdated_ && overlaps
                           ? each_new_area(window_, window, resident_window_size, draw)
                           : draw(whole_window(window, resident_window_size));
    window_ = window;
    drawn_ = whole ? Drawn::wholly : Drawn::partly;
    outdated_ = false;
    return whole;
}

bool MapBackground::update_streamed(Point window, TimeBudget& budget) {
    if (budget.spent() || (layer_->slots_by_place && !load_animated_tiles(budget))) return false;
    TileStream& stream = tables_->streams[layer_index()];
    const Point from = window_;
    const Point step = window - from;
    const bool was_whole = drawn_ == Drawn::wholly && !outdated_;
    const bool restart = drawn_ == Drawn::nothing || std::abs(step.x) + std::abs(step.y) > longest_streamed_step;
    if (restart) {
        stream.start(*map_, *layer_, tables_->animator, screen(), budget);
    } else {
        each_new_area(window, from, window_size, [&](const BlockArea& area) {
            stream.erase(area, budget);
            return true;
        });
    }
    window_ = window;
    drawn_ = Drawn::partly;
    if (outdated_ && !restart && !stream.erase_outdated(grid_, whole_window(window, window_size), budget)) return false;
    outdated_ = false;

    const auto draw = [&](const BlockArea& area) { return stream.draw(grid_, area, budget); };
    if (!(was_whole && !restart ? each_new_area(from, window, window_size, draw)
                                : draw(whole_window(window, window_size))))
        return false;
    drawn_ = Drawn::wholly;
    return true;
}

void MapBackground::replace_tiles(const format::MapAnimation& animation, const uint32_t* picture,
                                  TimeBudget& budget) const {
    if (layer_->streamed && !layer_->slots_by_place) {
        tables_->streams[layer_index()].replace(animation.first_tile, animation.tiles, picture, budget);
        return;
    }
    const int words = animation.tiles * layer_->words_per_tile();
    platform::copy_to_video(tile_slot(*layer_, animation.first_tile), picture, words);
    budget.spend(words * cycles_per_copied_word);
}

}  // namespace cw::video
