#include "tool/bake/colour/palette_packing.hpp"

#include <algorithm>
#include <bitset>
#include <cstdint>
#include <random>
#include <unordered_set>

namespace cw::tool {
namespace {

constexpr size_t most_packed_colours = 256;
constexpr size_t colour_values = 1 << 15;
constexpr size_t sets_to_try_packing = 20'000;  // over all attempts
constexpr size_t most_packing_attempts = 40;
constexpr int settling_rounds = 4;

// One bit for each of the colours that the pictures have between them.
using ColourBits = std::bitset<most_packed_colours>;

bool contains(const ColourBits& bank, const ColourBits& set) { return (set & ~bank).none(); }

// Fills a bank, starting from the first set. It then takes the one with the most in common for the least that is new.
ColourBits fill_bank(std::vector<ColourBits>& waiting) {
    ColourBits bank = waiting.front();
    for (;;) {
        std::erase_if(waiting, [&](const ColourBits& set) { return contains(bank, set); });
        const size_t room = opaque_colours_per_bank - bank.count();
        const ColourBits* best = nullptr;
        double best_score = -1;
        for (const ColourBits& set : waiting) {
            const size_t added = (set & ~bank).count();
            if (added > room) continue;
            const double score = static_cast<double>((set & bank).count()) / static_cast<double>(added);
            if (score > best_score) {
                best_score = score;
                best = &set;
            }
        }
        if (best == nullptr) return bank;
        bank |= *best;
    }
}

std::optional<std::vector<ColourBits>> fill_banks(std::vector<ColourBits> sets, size_t most_banks) {
    std::ranges::stable_sort(sets, std::greater(), &ColourBits::count);
    // Packing is NP-hard. Where the largest sets first do not succeed, other orders may.
    const size_t attempts = std::clamp<size_t>(sets_to_try_packing / (sets.size() + 1), 1, most_packing_attempts);
    std::minstd_rand random;
    for (size_t attempt = 0; attempt < attempts; ++attempt) {
        std::vector<ColourBits> waiting = sets;
        std::vector<ColourBits> banks;
        while (!waiting.empty() && banks.size() < most_banks) banks.push_back(fill_bank(waiting));
        if (waiting.empty()) return banks;
        for (size_t index = 1; index < sets.size(); ++index) std::swap(sets[index], sets[random() % (index + 1)]);
    }
    return std::nullopt;
}

// Moves pictures to the bank that suits them best, and banks towards their pictures.
class BankClusters {
public:
    explicit BankClusters(std::span<const Histogram> pictures)
        : pictures_(pictures), errors_(pictures.size()), all_colours_(colours_of(sum_of(pictures))) {
        result_.bank_of.resize(pictures.size());
    }

    void add_bank_for_worst_picture() {
        const size_t worst = std::ranges::max_element(errors_) - errors_.begin();
        result_.banks.push_back(reduce_colours(pictures_[worst], opaque_colours_per_bank));
        assign_pictures();
    }

    void settle() {
        std::vector<std::vector<Histogram>> members(result_.banks.size());
        for (size_t index = 0; index < pictures_.size(); ++index) {
            members[result_.bank_of[index]].push_back(pictures_[index]);
        }
        for (size_t bank = 0; bank < members.size(); ++bank) {
            result_.banks[bank] = reduce_colours(sum_of(members[bank]), opaque_colours_per_bank);
        }
        assign_pictures();
    }

    const PaletteBanks& result() const { return result_; }

private:
    void assign_pictures() {
        std::ranges::fill(errors_, UINT64_MAX);
        std::vector<int> distances(colour_values);
        for (size_t bank = 0; bank < result_.banks.size(); ++bank) {
            const ColourSet& colours = result_.banks[bank];
            if (colours.empty()) continue;
            for (const Colour colour : all_colours_) {
                distances[colour] = colour_distance(colour, colours[nearest_colour(colours, colour)]);
            }
            for (size_t index = 0; index < pictures_.size(); ++index) {
                uint64_t error = 0;
                for (const ColourUse use : pictures_[index]) error += uint64_t{use.pixels} * distances[use.colour];
                if (error < errors_[index]) {
                    errors_[index] = error;
                    result_.bank_of[index] = bank;
                }
            }
        }
    }

    std::span<const Histogram> pictures_;
    std::vector<uint64_t> errors_;
    ColourSet all_colours_;
    PaletteBanks result_;
};

}  // namespace

std::optional<PaletteBanks> pack_palettes(std::span<const ColourSet> pictures, size_t most_banks) {
    const size_t most_colours = std::min(most_banks * opaque_colours_per_bank, most_packed_colours - 1);
    std::vector<Colour> colours;
    std::vector<uint8_t> number_of(colour_values);  // from 1
    std::vector<ColourBits> sets(pictures.size());
    std::vector<ColourBits> distinct;
    std::unordered_set<ColourBits> seen;
    for (size_t index = 0; index < pictures.size(); ++index) {
        if (pictures[index].size() > opaque_colours_per_bank) return std::nullopt;
        for (const Colour colour : pictures[index]) {
            if (number_of[colour] == 0) {
                if (colours.size() == most_colours) return std::nullopt;
                colours.push_back(colour);
                number_of[colour] = static_cast<uint8_t>(colours.size());
            }
            sets[index].set(number_of[colour] - 1);
        }
        if (seen.insert(sets[index]).second) distinct.push_back(sets[index]);
    }

    const std::optional<std::vector<ColourBits>> banks = fill_banks(std::move(distinct), most_banks);
    if (!banks) return std::nullopt;
    PaletteBanks packed;
    for (const ColourBits& bits : *banks) {
        ColourSet& bank = packed.banks.emplace_back();
        for (size_t bit = 0; bit < colours.size(); ++bit) {
            if (bits[bit]) bank.push_back(colours[bit]);
        }
        std::ranges::sort(bank);
    }
    for (const ColourBits& set : sets) {
        const auto bank = std::ranges::find_if(*banks, [&](const ColourBits& bits) { return contains(bits, set); });
        packed.bank_of.push_back(bank - banks->begin());
    }
    return packed;
}

PaletteBanks approximate_palettes(std::span<const Histogram> pictures, size_t most_banks) {
    std::vector<ColourSet> sets(pictures.size());
    std::ranges::transform(pictures, sets.begin(), colours_of);
    if (std::optional<PaletteBanks> exact = pack_palettes(sets, most_banks)) return std::move(*exact);

    BankClusters clusters(pictures);
    for (size_t bank = 0; bank < most_banks; ++bank) {
        clusters.add_bank_for_worst_picture();
        clusters.settle();
    }
    for (int round = 0; round < settling_rounds; ++round) clusters.settle();
    return clusters.result();
}

}  // namespace cw::tool
