#include "tool/support/diagnostics.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

#include "tool/support/printable.hpp"
#include "tool/support/text.hpp"

namespace cw::tool {
namespace {

constexpr size_t excerpt_reach = 70;  // bytes shown on each side of a fault: a map may be one enormous line

std::string excerpt(Place place, const std::string& fix) {
    const std::string_view text = place.file->text();
    const size_t at = place.offset;
    const auto in_character = [&](size_t offset) { return offset < text.size() && !starts_character(text[offset]); };
    size_t begin = std::max(text.substr(0, at).rfind('\n') + 1, at - std::min(at, excerpt_reach));
    size_t end = std::min({text.find_first_of("\r\n", at), text.size(), at + excerpt_reach});
    while (begin < at && in_character(begin)) ++begin;
    while (end > at && in_character(end)) --end;

    const size_t indent = count_characters(text.substr(begin, at - begin));
    const size_t marks = count_characters(text.substr(at, std::min<size_t>(place.length, end - at)));
    return fmt::format("{:>5} | {}\n      | {}{}{}{}\n", place.file->position_of(at).line,
                       text.substr(begin, end - begin), std::string(indent, ' '),
                       std::string(std::max<size_t>(marks, 1), '^'), fix.empty() ? "" : " ", fix);
}

std::string render(const Diagnostic& diagnostic) {
    const Place place = diagnostic.place;
    std::string text = fmt::format("{}: {}: {}\n", describe(place),
                                   diagnostic.severity == Severity::error ? "error" : "warning", diagnostic.message);
    if (place.file != nullptr && place.offset != Place::no_offset) {
        text += excerpt(place, diagnostic.fix);
    } else if (!diagnostic.fix.empty()) {
        text += fmt::format("      | {}\n", diagnostic.fix);
    }
    return printable(text);
}

auto order_of(const Diagnostic& diagnostic) {
    const Place place = diagnostic.place;
    return std::tuple(place.file != nullptr ? std::string_view(place.file->path().native()) : std::string_view(),
                      place.offset + 1, std::string_view(diagnostic.message));
}

}  // namespace

std::string describe(Place place) {
    if (place.file == nullptr) return "cartwright";
    if (place.offset == Place::no_offset) return place.file->path().string();
    const auto [line, column] = place.file->position_of(place.offset);
    return fmt::format("{}:{}:{}", place.file->path().string(), line, column);
}

void Diagnostics::error(Place place, std::string message, std::string fix) {
    add({Severity::error, place, std::move(message), std::move(fix)});
}

void Diagnostics::warning(Place place, std::string message, std::string fix) {
    add({Severity::warning, place, std::move(message), std::move(fix)});
}

void Diagnostics::add(Diagnostic diagnostic) {
    const std::scoped_lock lock(mutex_);
    if (diagnostic.severity == Severity::error) ++errors_;
    found_.push_back(std::move(diagnostic));
}

size_t Diagnostics::error_count() const {
    const std::scoped_lock lock(mutex_);
    return errors_;
}

std::vector<Diagnostic> Diagnostics::all() const {
    const std::scoped_lock lock(mutex_);
    std::vector<Diagnostic> sorted = found_;
    std::ranges::sort(sorted, {}, order_of);
    sorted.erase(std::ranges::unique(sorted, {}, order_of).begin(), sorted.end());
    return sorted;
}

std::string Diagnostics::report() const {
    std::vector<Diagnostic> sorted = all();
    if (sorted.size() > most_reported) {
        std::ranges::stable_partition(sorted, [](const Diagnostic& one) { return one.severity == Severity::error; });
    }
    std::string text;
    for (size_t i = 0; i < std::min(sorted.size(), most_reported); ++i) text += render(sorted[i]);
    if (sorted.size() > most_reported) text += fmt::format("and {} more\n", sorted.size() - most_reported);
    return text;
}

}  // namespace cw::tool
