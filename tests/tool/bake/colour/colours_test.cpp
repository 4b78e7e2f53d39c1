#include "tool/bake/colour/colours.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <numeric>
#include <random>

#include "tool/bake/colour/palette_packing.hpp"

namespace cw::tool {
namespace {

using testing::ElementsAre;

constexpr Colour rgb(int red, int green, int blue) { return static_cast<Colour>(red | green << 5 | blue << 10); }

int largest_error(const Histogram& picture, const ColourSet& palette) {
    int error = 0;
    for (const ColourUse use : picture) {
        error = std::max(error, channel_error(use.colour, palette[nearest_colour(palette, use.colour)]));
    }
    return error;
}

TEST(Colours, AreCountedOnceEach) {
    const Histogram first = histogram_of(std::vector<Colour>{9, 9, 2, 9, 5});
    const Histogram sum = sum_of(std::vector{first, histogram_of(std::vector<Colour>{5, 7})});
    EXPECT_THAT(colours_of(sum), ElementsAre(2, 5, 7, 9));
    EXPECT_EQ(sum[1].pixels, 2);
    EXPECT_EQ(sum[3].pixels, 3);
}

TEST(Colours, ThatFitAreKept) { EXPECT_THAT(reduce_colours({{3, 1}, {700, 90}}, 2), ElementsAre(3, 700)); }

TEST(Colours, AreReducedToTheMiddlesOfTheirClusters) {
    const ColourSet middles{rgb(28, 3, 3), rgb(3, 28, 3), rgb(3, 3, 28), rgb(20, 20, 20)};
    std::vector<Colour> pixels;
    for (const Colour middle : middles) {
        for (const int step : {0, 1, -1, 32, -32, 1024, -1024}) pixels.push_back(static_cast<Colour>(middle + step));
    }
    EXPECT_THAT(reduce_colours(histogram_of(pixels), 4), testing::UnorderedElementsAreArray(middles));
}

TEST(Palettes, ThatArtWasDrawnWithAreFoundAgain) {
    for (unsigned seed = 1; seed <= 20; ++seed) {
        std::minstd_rand random(seed);
        const size_t banks = 1 + random() % 16;
        std::vector<ColourSet> pictures(banks * 20);
        for (ColourSet& picture : pictures) {
            // All banks have the colours 0 and 1.
            const size_t bank = random() % banks;
            for (size_t entry = 0; entry < opaque_colours_per_bank; ++entry) {
                if (random() % 2 == 0) picture.push_back(static_cast<Colour>(entry < 2 ? entry : bank * 16 + entry));
            }
        }
        const std::optional<PaletteBanks> packed = pack_palettes(pictures, banks);
        ASSERT_TRUE(packed) << "seed " << seed;
        EXPECT_LE(packed->banks.size(), banks);
        for (size_t index = 0; index < pictures.size(); ++index) {
            const ColourSet& bank = packed->banks[packed->bank_of[index]];
            ASSERT_LE(bank.size(), opaque_colours_per_bank);
            ASSERT_TRUE(std::ranges::includes(bank, pictures[index]));
        }
    }
}

TEST(Palettes, AreNotPackedWhereThatIsImpossible) {
    ColourSet sixteen(16);
    std::iota(sixteen.begin(), sixteen.end(), Colour{0});
    EXPECT_FALSE(pack_palettes(std::vector<ColourSet>(1, sixteen), 15));
    const std::vector<ColourSet> halves{{sixteen.begin(), sixteen.begin() + 8}, {sixteen.begin() + 8, sixteen.end()}};
    EXPECT_FALSE(pack_palettes(halves, 1));
    EXPECT_TRUE(pack_palettes(halves, 2));
}

TEST(Palettes, ThatCannotBeExactGoToPicturesThatAreAlike) {
    std::vector<Histogram> pictures;
    for (int index = 0; index < 30; ++index) {
        std::vector<Colour> ramp(32);
        for (int shade = 0; shade < 32; ++shade) ramp[shade] = static_cast<Colour>(shade << index % 3 * 5);
        pictures.push_back(histogram_of(ramp));
    }
    const PaletteBanks near = approximate_palettes(pictures, 3);
    ASSERT_EQ(near.banks.size(), 3);
    for (size_t index = 0; index < pictures.size(); ++index) {
        EXPECT_LE(near.banks[near.bank_of[index]].size(), opaque_colours_per_bank);
        EXPECT_LE(largest_error(pictures[index], near.banks[near.bank_of[index]]), 2);
    }
}

}  // namespace
}  // namespace cw::tool
