#include "tool/bake/map/flatten.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>

#include "tool/bake/map/misfit.hpp"
#include "tool/bake/map/stack_painter.hpp"

namespace cw::tool::maps {
namespace {

// The ways in which the conditions over one block can change it, and those of a whole background.
constexpr size_t most_block_looks = 1 << 13;
constexpr size_t most_choices = 1 << (32 - format::choice_pair_shift);
constexpr TileUse not_painted = UINT32_MAX;

class PlaneMaker {
public:
    PlaneMaker(Scene& scene, const Arrangement& arrangement, uint8_t background)
        : scene_(scene), arrangement_(arrangement), background_(background), painter_(scene, arrangement, background) {
        plane_.sheet = arrangement.backgrounds[background].sheet;
        plane_.above_actors = arrangement.backgrounds[background].above_actors;
    }

    Plane make() {
        const Sheet& sheet = scene_.sheets[plane_.sheet];
        std::vector<uint32_t> block_of_quad;
        for (Quad quad : sheet.quads.values()) {
            for (uint32_t& stack : quad) stack = relevant_part(stack);
            looks_ = 1;
            try {
                block_of_quad.push_back(block_of(quad));
            } catch (const LocalMisfit& misfit) {
                const auto at = static_cast<int>(std::ranges::find(sheet.blocks.cells, block_of_quad.size()) -
                                                 sheet.blocks.cells.begin());
                const Point block{at % sheet.blocks.columns, at / sheet.blocks.columns};
                throw Misfit(fmt::format("at {}, {}", scene_.describe_block(sheet, block), misfit.what()), misfit.fix);
            }
        }
        plane_.grid = sheet.blocks;
        for (uint32_t& cell : plane_.grid.cells) cell = block_of_quad[cell];
        return std::move(plane_);
    }

    bool hardened() const { return painter_.hardened(); }

private:
    struct Part {
        uint32_t own = 0;  // the stack of just this background's pieces
        uint8_t highest_background = 0;
        bool tangled = false;  // so that what this background shows depends on the pieces of others
    };

    uint32_t relevant_part(uint32_t stack) {
        while (parts_.size() <= stack) {
            const Stack top = scene_.stacks[static_cast<uint32_t>(parts_.size())];
            const uint8_t background = arrangement_.background_of_layer[top.layer];
            Part part = parts_[top.below];
            part.tangled |= painter_.mixes(top) || background < part.highest_background;
            part.highest_background = std::max(part.highest_background, background);
            if (background == background_) part.own = push(part.own, top);
            parts_.push_back(part);
        }
        return parts_[stack].tangled ? stack : parts_[stack].own;
    }

    // Leaves out what the new piece hides of its own background.
    uint32_t push(uint32_t below, Stack top) {
        if (top.guard == 0 && scene_.pieces[top.piece].opaque && !painter_.mixes(top)) {
            const uint8_t background = arrangement_.background_of_layer[top.layer];
            while (below != 0 && arrangement_.background_of_layer[scene_.stacks[below].layer] == background) {
                below = scene_.stacks[below].below;
            }
        }
        return scene_.stacks.push(below, top);
    }

    // The stack as it is once a condition is known.
    uint32_t assuming(uint32_t stack, uint16_t condition, bool holds) {
        uint32_t result = 0;
        for (Stack item : scene_.stacks.contents(stack)) {
            if (std::ranges::binary_search(scene_.stacks.guard(item.guard), condition)) {
                if (!holds) continue;
                Guard rest = scene_.stacks.guard(item.guard);
                std::erase(rest, condition);
                item.guard = scene_.stacks.add_guard(std::move(rest));
            }
            result = push(result, item);
        }
        return result;
    }

    // That of the uppermost piece with one, since a piece that is there may settle all under it.
    std::optional<uint16_t> first_condition(const Quad& stacks) const {
        std::optional<Stack> uppermost;
        for (uint32_t stack : stacks) {
            while (stack != 0 && scene_.stacks[stack].guard == 0) stack = scene_.stacks[stack].below;
            if (stack != 0 && (!uppermost || scene_.stacks[stack].layer > uppermost->layer)) {
                uppermost = scene_.stacks[stack];
            }
        }
        if (!uppermost) return std::nullopt;
        return scene_.stacks.guard(uppermost->guard).front();
    }

    uint32_t block_of(const Quad& stacks) {
        const std::optional<uint16_t> condition = scene_.conditions.empty() ? std::nullopt : first_condition(stacks);
        if (!condition) {
            return plane_.blocks({tile_of(stacks[0]), tile_of(stacks[1]), tile_of(stacks[2]), tile_of(stacks[3])});
        }
        if (const auto known = choices_.find(stacks); known != choices_.end()) return known->second;
        if (++choices_begun_ > most_choices) {
            throw Misfit(fmt::format("its `when` conditions make more than {} choices between pictures", most_choices),
                         "let fewer things with different conditions overlap, or split the map");
        }
        if (++looks_ > most_block_looks) {
            throw LocalMisfit(fmt::format("so many things with different `when` conditions overlap that their "
                                          "combinations cannot all be stored: 16x16 pixels may have {}",
                                          most_block_looks),
                              "move some of them apart, or give them the same condition");
        }
        const auto branch = [&](bool holds) {
            Quad known = stacks;
            for (uint32_t& stack : known) stack = assuming(stack, *condition, holds);
            return block_of(known);
        };
        const Choice choice{*condition, branch(false), branch(true)};
        return choices_[stacks] = choice.if_false == choice.if_true ? choice.if_true : plane_.blocks(choice.block());
    }

    TileUse tile_of(uint32_t stack) {
        if (stack >= tiles_.size()) tiles_.resize(scene_.stacks.size(), not_painted);
        if (tiles_[stack] == not_painted) tiles_[stack] = plane_.tiles.add(painter_.paint(stack));
        return tiles_[stack];
    }

    Scene& scene_;
    const Arrangement& arrangement_;
    uint8_t background_;
    StackPainter painter_;
    Plane plane_;
    std::vector<Part> parts_{Part{}};
    std::vector<TileUse> tiles_;
    std::map<Quad, uint32_t> choices_;
    size_t choices_begun_ = 0;
    size_t looks_ = 1;  // of the block at hand: each choice adds one
};

}  // namespace

Flattened flatten(Scene& scene, const Arrangement& arrangement) {
    Flattened flattened;
    bool above_actors = false;
    for (size_t background = 0; background < arrangement.backgrounds.size(); ++background) {
        PlaneMaker maker(scene, arrangement, static_cast<uint8_t>(background));
        Plane plane = maker.make();
        if (maker.hardened()) flattened.hardened_sheets.push_back(plane.sheet);
        if (plane.tiles.all().size() == 1) continue;
        // What lies over something that is above the actors is above them too.
        plane.above_actors = above_actors |= plane.above_actors;
        flattened.planes.push_back(std::move(plane));
    }
    return flattened;
}

}  // namespace cw::tool::maps
