#include "tool/play/suite/coverage.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

#include "engine/format/debug_block.hpp"
#include "tool/support/figures.hpp"

namespace cw::tool {
namespace {

std::string share(size_t part, size_t whole, std::string_view noun) {
    return fmt::format("{} of {}", grouped(static_cast<int64_t>(part)), counted(static_cast<int64_t>(whole), noun));
}

std::string opening_words(Place place) {
    constexpr size_t most_characters = 80;
    const std::string_view text = place.file->text().substr(place.offset, place.length);
    const size_t shown = bytes_of_characters(text, most_characters);
    return fmt::format("{}{}", text.substr(0, shown), shown < text.size() ? "..." : "");
}

}  // namespace

void Coverage::look_at(const Emulator& emulator) {
    using format::DebugBlock;
    const auto field = [&](uint32_t offset) {
        return emulator.read(format::debug_block_address + offset, Width::word);
    };
    if (field(offsetof(DebugBlock, signature)) != DebugBlock::expected_signature) return;
    is_story_ = true;
    if (field(offsetof(DebugBlock, lines_shown)) > 0) reached_.insert(field(offsetof(DebugBlock, line)));
    if (field(offsetof(DebugBlock, options_chosen)) > 0) reached_.insert(field(offsetof(DebugBlock, option)));
}

void Coverage::add(const Coverage& other) {
    is_story_ = is_story_ || other.is_story_;
    reached_.insert(other.reached_.begin(), other.reached_.end());
}

std::string Coverage::summary(std::span<const yarn::LineSource> lines) const {
    struct Tally {
        size_t reached = 0;
        size_t all = 0;
    };
    Tally said;
    Tally options;
    for (size_t id = 0; id < lines.size(); ++id) {
        if (lines[id].place.file == nullptr) continue;
        Tally& tally = lines[id].is_option ? options : said;
        tally.reached += reached_.count(id);
        ++tally.all;
    }
    if (!is_story_ || said.all + options.all == 0) return {};
    const std::string of_lines = share(said.reached, said.all, "line");
    return options.all == 0 ? of_lines : of_lines + " and " + share(options.reached, options.all, "option");
}

std::vector<std::string> Coverage::unreached(std::span<const yarn::LineSource> lines) const {
    std::vector<const yarn::LineSource*> missed;
    for (size_t id = 0; id < lines.size(); ++id) {
        if (lines[id].place.file != nullptr && !reached_.contains(id)) missed.push_back(&lines[id]);
    }
    std::ranges::sort(missed, {}, [](const yarn::LineSource* line) {
        return std::tie(line->place.file->path().native(), line->place.offset);
    });

    // Counting on from the last place keeps the time linear in a long file.
    std::vector<std::string> rows;
    rows.reserve(missed.size());
    Place last;
    ptrdiff_t number = 0;
    for (const yarn::LineSource* line : missed) {
        const Place place = line->place;
        if (place.file != last.file) {
            last = place.file->at(0);
            number = 1;
        }
        number += std::ranges::count(place.file->text().substr(last.offset, place.offset - last.offset), '\n');
        last = place;
        rows.push_back(fmt::format("{}:{}: {}{}", place.file->path().string(), number, line->is_option ? "-> " : "",
                                   opening_words(place)));
    }
    return rows;
}

}  // namespace cw::tool
