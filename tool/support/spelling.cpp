#include "tool/support/spelling.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <vector>

namespace cw::tool {
namespace {

constexpr size_t longest_compared = 100;

// Insertions, deletions, changes and swaps of neighbours each count 1.
size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<size_t> older(b.size() + 1);
    std::vector<size_t> above(b.size() + 1);
    std::vector<size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (size_t i = 1; i <= a.size(); ++i) {
        older.swap(above);
        above.swap(row);
        row[0] = i;
        for (size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            const bool swapped = i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1];
            if (swapped) row[j] = std::min(row[j], older[j - 2] + 1);
        }
    }
    return row.back();
}

}  // namespace

std::string lower_case(std::string_view text) {
    std::string result(text);
    for (char& c : result) {
        if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
    }
    return result;
}

std::optional<size_t> choose_word(const Placed<std::string>& written, std::string_view subject,
                                  std::span<const std::string_view> words, Diagnostics& diagnostics) {
    const auto found = std::ranges::find(words, lower_case(written.value));
    if (found != words.end()) return found - words.begin();
    diagnostics.error(written.place,
                      fmt::format("{} must be {}, not \"{}\"", subject, list_names(words, "or"), written.value),
                      did_you_mean(written.value, words));
    return std::nullopt;
}

NearestName::NearestName(std::string_view written)
    : written_(lower_case(written)), distance_to_beat_(1 + std::clamp<size_t>(written.size() / 3, 1, 3)) {}

void NearestName::consider(std::string_view candidate) {
    const size_t longer = std::max(candidate.size(), written_.size());
    const size_t shorter = std::min(candidate.size(), written_.size());
    if (longer > longest_compared || longer - shorter >= distance_to_beat_) return;
    const size_t distance = edit_distance(written_, lower_case(candidate));
    if (distance >= distance_to_beat_ || distance >= longer) return;
    distance_to_beat_ = distance;
    best_ = candidate;
}

}  // namespace cw::tool
