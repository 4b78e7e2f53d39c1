#include "tool/import/tiled/reader.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "tool/support/spelling.hpp"

namespace cw::tool::tiled {

std::filesystem::path resolve_path(const SourceFile& naming, std::string_view written) {
    std::string path(written);
    std::ranges::replace(path, '\\', '/');
    return (naming.path().parent_path() / path).lexically_normal();
}

Placed<std::string> text_of(const Element& element, std::string_view name) {
    const Attribute* attribute = element.attribute(name);
    if (attribute == nullptr) return {{}, element.place};
    return {std::string(attribute->value), attribute->place};
}

void Reader::error(Place place, std::string message, std::string fix) {
    ++faults_;
    if (gave_up()) return;
    ++errors_;
    diagnostics().error(place, std::move(message), std::move(fix));
}

void Reader::give_up(Place place, std::string message, std::string fix) {
    error(place, std::move(message), std::move(fix));
    errors_ = most_errors;
}

bool Reader::afford(size_t bytes, Place place) {
    copied_ += bytes;
    if (copied_ <= limits::object_bytes) return true;
    give_up(place,
            fmt::format("the objects and properties of this file take more than {} MiB", limits::object_bytes >> 20),
            "use fewer objects, or give their templates and tiles fewer properties");
    return false;
}

const SourceFile* Reader::open(const Placed<std::string>& path) {
    constexpr size_t longest_path = 4096;
    if (gave_up()) return nullptr;
    if (path.value.empty() || path.value.size() > longest_path) {
        error(path.place, "the name of a file is needed here");
        return nullptr;
    }
    const auto [entry, is_new] = opened_.try_emplace({path.place.file, path.value});
    if (!is_new) return needs(entry->second);

    const std::string_view after_drive = std::string_view(path.value).substr(1, 2);
    if (after_drive == ":/" || after_drive == ":\\") {
        error(path.place, fmt::format("\"{}\" lies on a drive of another computer", path.value),
              "copy the file into the project, and choose it again in Tiled");
        return nullptr;
    }
    entry->second = needs(inputs_.read_bytes(resolve_path(*path.place.file, path.value), path.place));
    if (entry->second == nullptr) ++errors_;
    return entry->second;
}

std::unique_ptr<Document> Reader::parse(const SourceFile& file, std::string_view root_tag) {
    if (!needs(limits::check_document_size(file, diagnostics()) && inputs_.read_text(file.path()) != nullptr)) {
        return nullptr;
    }
    // Authors give these files all sorts of extensions, so the contents decide.
    const size_t start = file.text().find_first_not_of(" \t\r\n");
    const char first = start != std::string_view::npos ? file.text()[start] : ' ';
    if (first != '<' && first != '{' && first != '[') {
        error(file.whole(), first == ' ' ? "this file is empty" : fmt::format("this is not a Tiled {}", root_tag),
              "save it from Tiled as XML or JSON");
        return nullptr;
    }
    auto document = needs(first == '<' ? from_xml(file, diagnostics()) : from_json(file, root_tag, diagnostics()));
    if (document && document->root.tag != root_tag) {
        error(document->root.place, fmt::format("this is a \"{:.40}\", not a Tiled {}", document->root.tag, root_tag));
        return nullptr;
    }
    return document;
}

void Reader::refuse(const Attribute& attribute, std::string_view wanted, std::string fix) {
    error(attribute.place, fmt::format("\"{}\" must be {}, not \"{:.40}\"", attribute.name, wanted, attribute.value),
          std::move(fix));
}

double Reader::number(const Element& element, std::string_view name, double otherwise) {
    const Attribute* attribute = element.attribute(name);
    if (attribute == nullptr) return otherwise;
    const std::optional<double> value = parse_number(attribute->value);
    if (value && std::abs(*value) <= limits::coordinate) return *value;
    refuse(*attribute, value ? fmt::format("from -{0} to {0}", limits::coordinate) : "a number");
    return otherwise;
}

int64_t Reader::integer(const Element& element, std::string_view name, std::optional<int64_t> otherwise, int64_t least,
                        int64_t most) {
    const Attribute* attribute = element.attribute(name);
    if (attribute == nullptr) {
        if (!otherwise) error(element.place, fmt::format("this {} has no \"{}\"", element.tag, name));
        return otherwise.value_or(least);
    }
    const double value = parse_number(attribute->value).value_or(NAN);
    const bool is_whole = value == std::floor(value);
    if (is_whole && value >= static_cast<double>(least) && value <= static_cast<double>(most)) {
        return static_cast<int64_t>(value);
    }
    refuse(*attribute, is_whole ? fmt::format("from {} to {}", least, most) : "a whole number");
    return otherwise.value_or(least);
}

int Reader::size(const Element& element, std::string_view name, std::optional<int> otherwise, int least, int most) {
    return static_cast<int>(integer(element, name, otherwise, least, most));
}

Point Reader::point(const Element& element, std::string_view x, std::string_view y, Point otherwise) {
    return {number(element, x, otherwise.x), number(element, y, otherwise.y)};
}

double Reader::opacity(const Element& element, double otherwise) {
    return std::clamp(number(element, "opacity", otherwise), 0.0, 1.0);
}

bool Reader::flag(const Element& element, std::string_view name, bool otherwise) {
    const Attribute* attribute = element.attribute(name);
    if (attribute == nullptr) return otherwise;
    const std::optional<bool> value = parse_boolean(attribute->value);
    if (!value) refuse(*attribute, "1 or 0");
    return value.value_or(otherwise);
}

std::optional<Rgba> Reader::colour(const Element& element, std::string_view name) {
    const Attribute* attribute = element.attribute(name);
    if (attribute == nullptr || attribute->value.empty()) return std::nullopt;
    const std::string_view digits = attribute->value.substr(attribute->value.starts_with('#') ? 1 : 0);
    uint32_t argb = 0;
    if ((digits.size() != 6 && digits.size() != 8) ||
        std::from_chars(digits.begin(), digits.end(), argb, 16).ptr != digits.end()) {
        refuse(*attribute, "a colour such as #RRGGBB or #AARRGGBB");
        return std::nullopt;
    }
    const auto channel = [&](int shift) { return static_cast<uint8_t>(argb >> shift); };
    return Rgba{channel(16), channel(8), channel(0), digits.size() == 8 ? channel(24) : uint8_t{255}};
}

size_t Reader::choice(const Element& element, std::string_view name, std::initializer_list<std::string_view> words) {
    const Attribute* attribute = element.attribute(name);
    if (attribute == nullptr || attribute->value.empty()) return 0;
    const auto* found = std::ranges::find(words, attribute->value);
    if (found != words.end()) return found - words.begin();
    std::string all;
    for (const std::string_view word : words) all += fmt::format("{}{}", all.empty() || word.empty() ? "" : ", ", word);
    refuse(*attribute, "one of " + all, did_you_mean(attribute->value.substr(0, 40), words));
    return 0;
}

}  // namespace cw::tool::tiled
