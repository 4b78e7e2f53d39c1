#include "tool/bake/colour/colours.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace cw::tool {
namespace {

constexpr std::array<int, 3> channel_weights{3, 4, 2};
constexpr int refinement_rounds = 6;

int channel(Colour colour, int index) { return colour >> 5 * index & 31; }

// Sums from which the mean and the spread of some colours follow.
class ColourMoments {
public:
    void add(ColourUse use) {
        // The root keeps large flat areas from taking every colour from small details.
        const double weight = std::sqrt(use.pixels);
        weight_ += weight;
        for (int index = 0; index < 3; ++index) {
            const int value = channel(use.colour, index);
            sums_[index] += weight * value;
            squares_[index] += weight * value * value;
        }
    }

    bool empty() const { return weight_ == 0; }
    double mean(int index) const { return sums_[index] / weight_; }
    double spread(int index) const { return channel_weights[index] * (squares_[index] - sums_[index] * mean(index)); }

    Colour mean_colour() const {
        return static_cast<Colour>(std::lround(mean(0)) | std::lround(mean(1)) << 5 | std::lround(mean(2)) << 10);
    }

private:
    double weight_ = 0;
    std::array<double, 3> sums_{};
    std::array<double, 3> squares_{};
};

struct ColourBox {
    explicit ColourBox(std::span<ColourUse> box_uses) : uses(box_uses) {
        for (const ColourUse use : uses) moments.add(use);
    }

    double spread() const { return uses.size() < 2 ? -1 : moments.spread(0) + moments.spread(1) + moments.spread(2); }

    std::span<ColourUse> uses;
    ColourMoments moments;
};

// Halves the box with the most spread, along its widest channel, until there are enough.
ColourSet split_into_boxes(Histogram uses, size_t count) {
    std::vector<ColourBox> boxes{ColourBox(uses)};
    while (boxes.size() < count) {
        ColourBox& box = *std::ranges::max_element(boxes, {}, &ColourBox::spread);
        const int widest = std::ranges::max({0, 1, 2}, {}, [&](int index) { return box.moments.spread(index); });
        const auto upper = std::ranges::stable_partition(
            box.uses, [&](ColourUse use) { return channel(use.colour, widest) < box.moments.mean(widest); });
        box = ColourBox(box.uses.first(box.uses.size() - upper.size()));
        boxes.emplace_back(upper);
    }
    ColourSet means;
    for (const ColourBox& box : boxes) means.push_back(box.moments.mean_colour());
    return means;
}

Histogram merge_uses(Histogram uses) {
    std::ranges::sort(uses, {}, &ColourUse::colour);
    Histogram merged;
    for (const ColourUse use : uses) {
        if (merged.empty() || merged.back().colour != use.colour) merged.push_back({use.colour, 0});
        merged.back().pixels += use.pixels;
    }
    return merged;
}

}  // namespace

Histogram histogram_of(std::span<const Colour> pixels) {
    // Pixel art has few colours and long runs, so looking each pixel up beats sorting them all.
    Histogram uses;
    size_t at = 0;
    for (const Colour pixel : pixels) {
        if (at == uses.size() || uses[at].colour != pixel) {
            at = std::ranges::lower_bound(uses, pixel, {}, &ColourUse::colour) - uses.begin();
            if (at == uses.size() || uses[at].colour != pixel) uses.insert(uses.begin() + at, {pixel, 0});
        }
        ++uses[at].pixels;
    }
    return uses;
}

Histogram sum_of(std::span<const Histogram> histograms) {
    Histogram uses;
    for (const Histogram& histogram : histograms) uses.insert(uses.end(), histogram.begin(), histogram.end());
    return merge_uses(std::move(uses));
}

ColourSet colours_of(const Histogram& histogram) {
    ColourSet colours(histogram.size());
    std::ranges::transform(histogram, colours.begin(), &ColourUse::colour);
    return colours;
}

int colour_distance(Colour a, Colour b) {
    int distance = 0;
    for (int index = 0; index < 3; ++index) {
        const int difference = channel(a, index) - channel(b, index);
        distance += channel_weights[index] * difference * difference;
    }
    return distance;
}

int channel_error(Colour a, Colour b) {
    int error = 0;
    for (int index = 0; index < 3; ++index) error = std::max(error, std::abs(channel(a, index) - channel(b, index)));
    return error;
}

size_t nearest_colour(std::span<const Colour> palette, Colour colour) {
    size_t nearest = 0;
    int least = colour_distance(palette[0], colour);
    for (size_t index = 1; index < palette.size() && least > 0; ++index) {
        const int distance = colour_distance(palette[index], colour);
        if (distance < least) {
            least = distance;
            nearest = index;
        }
    }
    return nearest;
}

ColourSet reduce_colours(const Histogram& histogram, size_t count) {
    if (histogram.size() <= count) return colours_of(histogram);
    if (count == 0) return {};
    ColourSet palette = split_into_boxes(histogram, count);
    // Each round moves every colour to the mean of those that it stands for.
    for (int round = 0; round < refinement_rounds; ++round) {
        std::vector<ColourMoments> clusters(count);
        for (const ColourUse use : histogram) clusters[nearest_colour(palette, use.colour)].add(use);
        const ColourSet before = palette;
        for (size_t index = 0; index < count; ++index) {
            if (!clusters[index].empty()) palette[index] = clusters[index].mean_colour();
        }
        if (palette == before) break;
    }
    std::ranges::sort(palette);
    palette.erase(std::unique(palette.begin(), palette.end()), palette.end());
    return palette;
}

}  // namespace cw::tool
