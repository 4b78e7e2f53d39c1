#include "tool/bake/sprites/sprite_fitting.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <utility>

#include "engine/video/layout.hpp"
#include "tool/bake/colour/palette_packing.hpp"
#include "tool/project/sprite_sheet.hpp"

namespace cw::tool {
namespace {

struct SharedPalette {
    std::vector<size_t> sheets;  // none once it has been merged into another
    Histogram wanted;
    size_t most_colours = most_sheet_colours;
    bool is_chosen = false;  // by the author, so it is not narrowed

    bool is_exact() const { return wanted.size() <= most_colours; }
    int banks() const { return banks_for(std::min(wanted.size(), most_colours)); }
};

// Indices of SharedPalettes.
using Palettes = std::vector<size_t>;

class SpriteFitter {
public:
    SpriteFitter(std::span<const SheetNeeds> sheets, const Staging& staging)
        : sheets_(sheets), staging_(staging), fitted_(sheets.size()) {
        for (const SheetNeeds& sheet : sheets) {
            palette_of_.push_back(palettes_.size());
            palettes_.push_back({{palettes_.size()},
                                 sheet.colours,
                                 static_cast<size_t>(sheet.chosen_colours.value_or(most_sheet_colours)),
                                 sheet.chosen_colours.has_value()});
        }
    }

    std::vector<FittedSheet> fit(Diagnostics& diagnostics) {
        // Sharing a large palette can tip over a screen that did fit. Each step removes a palette or a bank, so it
        // ends.
        for (bool changed = true; changed;) {
            changed = false;
            for (const Stage& stage : staging_.stages) {
                if (fits(everyone_on(stage, staging_.player))) continue;
                for (const Crowd& crowd : crowds_on(stage, staging_.player, Likelihood::possible)) {
                    while (relieve(crowd)) changed = true;
                }
            }
            for (const Crowd& battle : staging_.battles) {
                while (relieve(battle)) changed = true;
            }
        }
        Palettes all(palettes_.size());
        std::iota(all.begin(), all.end(), 0);
        share_exactly(all, video::sprite_palette_banks);

        for (const Stage& stage : staging_.stages) report_overflow(stage, diagnostics);
        for (const Crowd& battle : staging_.battles) {
            report_palettes(battle, diagnostics);
            if (spare_tiles(battle) >= 0) continue;
            const Diagnostic fault = too_many_tiles(with_most_tiles(battle), "need");
            diagnostics.error(fault.place, fault.message, fault.fix);
        }
        for (const SharedPalette& palette : palettes_) {
            const ColourSet colours = reduce_colours(palette.wanted, palette.most_colours);
            for (const size_t sheet : palette.sheets) fitted_[sheet].palette = colours;
        }
        return std::move(fitted_);
    }

private:
    int banks_of(size_t sheet) const { return palettes_[palette_of_[sheet]].banks(); }

    int tiles_of(size_t sheet, int wearers) const {
        return sheets_[sheet].tiles_per_frame * (banks_of(sheet) > 1 ? 2 : 1) *
               std::min(wearers, sheets_[sheet].frames);
    }

    int tiles_of(const Crowd& crowd) const {
        int tiles = 0;
        for (const auto& [sheet, wearers] : crowd.wearers) tiles += tiles_of(sheet, wearers);
        return tiles;
    }

    Palettes palettes_of(const Crowd& crowd) const {
        Palettes all;
        for (const auto& [sheet, wearers] : crowd.wearers) {
            if (std::ranges::count(all, palette_of_[sheet]) == 0) all.push_back(palette_of_[sheet]);
        }
        return all;
    }

    int banks_of(const Palettes& palettes) const {
        int banks = 0;
        for (const size_t palette : palettes) banks += palettes_[palette].banks();
        return banks;
    }

    // The crowd with the guest of each group that adds most to it.
    template <class Cost>
    Crowd with_guests(Crowd crowd, Cost cost) const {
        std::vector<std::vector<size_t>> groups = std::exchange(crowd.guests, {});
        groups.insert(groups.end(), staging_.guests.begin(), staging_.guests.end());
        for (const std::vector<size_t>& group : groups) {
            if (group.empty()) continue;
            ++crowd.wearers[*std::ranges::max_element(group, {}, [&](size_t sheet) { return cost(crowd, sheet); })];
        }
        return crowd;
    }

    Crowd with_most_banks(const Crowd& crowd) const {
        return with_guests(crowd, [&](const Crowd& so_far, size_t sheet) {
            const auto shares = [&](const auto& other) { return palette_of_[other.first] == palette_of_[sheet]; };
            return std::ranges::any_of(so_far.wearers, shares) ? 0 : banks_of(sheet);
        });
    }

    Crowd with_most_tiles(const Crowd& crowd) const {
        return with_guests(crowd, [&](const Crowd&, size_t sheet) { return tiles_of(sheet, 1); });
    }

    int spare_banks(const Crowd& crowd) const {
        return video::sprite_palette_banks - banks_of(palettes_of(with_most_banks(crowd)));
    }
    int spare_tiles(const Crowd& crowd) const { return video::sprite_tiles - tiles_of(with_most_tiles(crowd)); }
    bool fits(const Crowd& crowd) const { return spare_banks(crowd) >= 0 && spare_tiles(crowd) >= 0; }

    // Takes the least harmful step towards fitting. False if it fits, or nothing more can be done.
    bool relieve(const Crowd& crowd) {
        if (const int spare = spare_banks(crowd); spare < 0) {
            const Palettes own = palettes_of(crowd);
            const Palettes all = palettes_of(with_most_banks(crowd));
            const auto small = std::ranges::count_if(own, [&](size_t one) { return is_small_and_exact(one); });
            if (share_exactly(own, small + spare) || share_exactly(own, small - 1) || share_large(all) ||
                narrow(all, false, crowd) || share_nearly(own, -spare, crowd)) {
                return true;
            }
        }
        return spare_tiles(crowd) < 0 && narrow(palettes_of(with_most_tiles(crowd)), true, crowd);
    }

    bool is_small_and_exact(size_t palette) const {
        return !palettes_[palette].sheets.empty() && palettes_[palette].wanted.size() <= opaque_colours_per_bank;
    }

    void merge(size_t into, size_t from, size_t most_colours) {
        SharedPalette& kept = palettes_[into];
        const SharedPalette gone = std::exchange(palettes_[from], {});
        kept.wanted = sum_of(std::array{kept.wanted, gone.wanted});
        kept.most_colours = most_colours;
        kept.is_chosen = kept.is_chosen || gone.is_chosen;
        for (const size_t sheet : gone.sheets) {
            kept.sheets.push_back(sheet);
            palette_of_[sheet] = into;
        }
    }

    // Merges the palettes that were given one bank.
    bool regroup(const Palettes& palettes, const std::vector<size_t>& bank_of) {
        std::map<size_t, size_t> first_in_bank;
        for (size_t i = 0; i < palettes.size(); ++i) {
            const auto [first, is_new] = first_in_bank.emplace(bank_of[i], palettes[i]);
            if (!is_new) merge(first->second, palettes[i], opaque_colours_per_bank);
        }
        return first_in_bank.size() < palettes.size();
    }

    bool share_exactly(Palettes palettes, ptrdiff_t most_banks) {
        std::erase_if(palettes, [&](size_t one) { return !is_small_and_exact(one); });
        if (most_banks < 1) return false;
        std::vector<ColourSet> sets;
        for (const size_t palette : palettes) sets.push_back(colours_of(palettes_[palette].wanted));
        const std::optional<PaletteBanks> packed = pack_palettes(sets, most_banks);
        return packed && regroup(palettes, packed->bank_of);
    }

    // Merges two palettes of several banks that take fewer together.
    bool share_large(Palettes palettes) {
        std::erase_if(palettes, [&](size_t one) { return palettes_[one].banks() == 1 || !palettes_[one].is_exact(); });
        for (size_t a = 0; a < palettes.size(); ++a) {
            for (size_t b = 0; b < a; ++b) {
                const size_t colours =
                    sum_of(std::array{palettes_[palettes[a]].wanted, palettes_[palettes[b]].wanted}).size();
                if (colours > most_sheet_colours || banks_for(colours) >= banks_of({palettes[a], palettes[b]}))
                    continue;
                merge(palettes[b], palettes[a], most_sheet_colours);
                return true;
            }
        }
        return false;
    }

    void blame(size_t palette, const Crowd& crowd) {
        for (const size_t sheet : palettes_[palette].sheets) fitted_[sheet].crowded = crowd.where.value;
    }

    // Takes a bank from the largest palette, or all but one, which also halves its sheets' tiles.
    bool narrow(Palettes palettes, bool to_one_bank, const Crowd& crowd) {
        std::erase_if(palettes, [&](size_t one) { return palettes_[one].banks() == 1 || palettes_[one].is_chosen; });
        if (palettes.empty()) return false;
        const size_t largest =
            *std::ranges::max_element(palettes, {}, [&](size_t one) { return palettes_[one].banks(); });
        const int banks = to_one_bank ? 1 : palettes_[largest].banks() - 1;
        palettes_[largest].most_colours = banks * video::colours_per_bank - 1;
        blame(largest, crowd);
        return true;
    }

    bool share_nearly(Palettes palettes, int banks_to_free, const Crowd& crowd) {
        std::erase_if(palettes, [&](size_t one) { return palettes_[one].banks() > 1; });
        if (std::ssize(palettes) <= banks_to_free) return false;
        // The player is always in sight, so is the last to change.
        if (std::ssize(palettes) > banks_to_free + 1) std::erase(palettes, palette_of_[staging_.player]);
        std::vector<Histogram> wanted;
        for (const size_t palette : palettes) wanted.push_back(palettes_[palette].wanted);
        const std::vector<size_t> bank_of = approximate_palettes(wanted, palettes.size() - banks_to_free).bank_of;
        for (size_t i = 0; i < palettes.size(); ++i) {
            if (std::ranges::count(bank_of, bank_of[i]) > 1) blame(palettes[i], crowd);
        }
        return regroup(palettes, bank_of);
    }

    template <class Cost>
    std::string name_the_largest(const Crowd& crowd, Cost cost) const {
        std::vector<std::pair<int, size_t>> costs;
        costs.reserve(crowd.wearers.size());
        for (const auto& [sheet, wearers] : crowd.wearers) costs.emplace_back(-cost(sheet, wearers), sheet);
        std::ranges::sort(costs);
        std::string names;
        for (const auto& [negated, sheet] : std::span(costs).first(std::min<size_t>(costs.size(), 3))) {
            names += fmt::format("{}\"{}\" ({})", names.empty() ? "" : ", ", sheets_[sheet].name, -negated);
        }
        return names;
    }

    Diagnostic too_many_tiles(const Crowd& crowd, std::string_view need) const {
        return {.place = crowd.where.place,
                .message = fmt::format("the sprites {} {} {} tiles of video memory at once, and there are {}",
                                       crowd.where.value, need, tiles_of(crowd), video::sprite_tiles),
                .fix = "move actors apart, or use smaller frames; the most are taken by " +
                       name_the_largest(crowd, [&](size_t sheet, int wearers) { return tiles_of(sheet, wearers); })};
    }

    // The worst screen of a map is an error if its actors cannot be shown even standing, and else a warning.
    void report_overflow(const Stage& stage, Diagnostics& diagnostics) const {
        if (fits(everyone_on(stage, staging_.player))) return;
        std::vector<Crowd> standing = crowds_on(stage, staging_.player, Likelihood::certain);
        for (Crowd& crowd : standing) {
            for (auto& [sheet, wearers] : crowd.wearers) wearers = 1;
        }
        const std::vector<Crowd> crowds = crowds_on(stage, staging_.player, Likelihood::possible);
        const Crowd& certain = *std::ranges::max_element(standing, {}, [&](const Crowd& one) { return tiles_of(one); });
        const Crowd& possible =
            *std::ranges::min_element(crowds, {}, [&](const Crowd& one) { return spare_tiles(one); });
        if (tiles_of(certain) > video::sprite_tiles) {
            const Diagnostic fault = too_many_tiles(certain, "need");
            diagnostics.error(fault.place, fault.message, fault.fix);
        } else if (spare_tiles(possible) < 0) {
            const Diagnostic fault = too_many_tiles(with_most_tiles(possible), "may need");
            diagnostics.warning(fault.place, fault.message + "; the game stops if they do", fault.fix);
        }

        report_palettes(*std::ranges::min_element(crowds, {}, [&](const Crowd& one) { return spare_banks(one); }),
                        diagnostics);
    }

    void report_palettes(const Crowd& crowd, Diagnostics& diagnostics) const {
        const Crowd colourful = with_most_banks(crowd);
        const int banks = banks_of(palettes_of(colourful));
        if (banks <= video::sprite_palette_banks) return;
        diagnostics.error(colourful.where.place,
                          fmt::format("the sprites {} need {} palettes at once, and there are {}",
                                      colourful.where.value, banks, video::sprite_palette_banks),
                          "lower or remove `colours` in game.toml; the most are taken by " +
                              name_the_largest(colourful, [&](size_t sheet, int) { return banks_of(sheet); }));
    }

    std::span<const SheetNeeds> sheets_;
    const Staging& staging_;
    std::vector<SharedPalette> palettes_;
    std::vector<size_t> palette_of_;  // by sheet
    std::vector<FittedSheet> fitted_;
};

}  // namespace

std::vector<FittedSheet> fit_sprites(std::span<const SheetNeeds> sheets, const Staging& staging,
                                     Diagnostics& diagnostics) {
    return SpriteFitter(sheets, staging).fit(diagnostics);
}

}  // namespace cw::tool
