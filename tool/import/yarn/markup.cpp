#include "tool/import/yarn/markup.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

#include "engine/format/marked_text.hpp"
#include "tool/import/font/prepare_text.hpp"
#include "tool/import/limits.hpp"
#include "tool/import/yarn/markup_tag.hpp"
#include "tool/support/spelling.hpp"

namespace cw::tool::yarn {
namespace {

using format::TextColour;
using format::TextMark;

constexpr std::array colour_names{"normal", "red", "green", "blue", "yellow", "purple", "grey"};
constexpr std::string_view full_width_colon = "\uFF1A";
constexpr int longest_pause = 60'000;  // milliseconds

std::optional<TextColour> colour_called(std::string_view name) {
    const auto* found = std::ranges::find(colour_names, name == "gray" ? "grey" : name);
    if (found == colour_names.end()) return std::nullopt;
    return static_cast<TextColour>(static_cast<int>(TextColour::normal) + (found - colour_names.begin()));
}

void append_text(std::vector<Piece>& pieces, std::string_view text) {
    if (text.empty()) return;
    if (pieces.empty() || pieces.back().kind != Piece::Kind::text) pieces.emplace_back();
    pieces.back().text += text;
}

class MarkupParser {
public:
    MarkupParser(std::string_view text, size_t value_count, Speaker speaker, Place place, Diagnostics& diagnostics)
        : text_(text), scanner_(text, place), value_count_(value_count), speaker_(speaker), diagnostics_(diagnostics) {}

    Wording parse() {
        if (!attempt(scanner_, diagnostics_, [&] { parse_all(); })) return std::move(wording_);
        for (const OpenTag& open : open_) {
            if (open.colour) continue;
            diagnostics_.warning(open.place, fmt::format("[{}] is taken as markup and is not shown", open.name),
                                 fmt::format("write \\[{0}\\] to show it, or end it with [/{0}]", open.name));
        }
        return std::move(wording_);
    }

private:
    struct OpenTag {
        std::string name;
        Place place;
        std::optional<TextColour> colour;
    };

    void parse_all() {
        while (!scanner_.at_end()) {
            append_text(wording_.text, scanner_.take_until("\\{[:\xEF"));
            if (scanner_.sees("[")) {
                parse_tag();
            } else if (!take_speaker_colon() && !scanner_.at_end()) {
                take_piece(scanner_, wording_.text);
            }
        }
    }

    // One escape, value or byte.
    void take_piece(Scanner& scanner, std::vector<Piece>& pieces) const {
        if (const std::optional<size_t> value = take_value(scanner))
            return pieces.push_back({.kind = Piece::Kind::value, .value = *value});
        if (scanner.peek() == '\\' &&
            std::string_view("\\{}[]:\"%<>#/").find(scanner.peek(1)) != std::string_view::npos)
            scanner.take("\\");
        const char c = scanner.peek();
        if (c != '\r') append_text(pieces, c == '\t' ? " " : std::string_view(&c, 1));
        scanner.go_to(scanner.offset() + 1);
    }

    std::optional<size_t> take_value(Scanner& scanner) const {
        const size_t start = scanner.offset();
        if (!scanner.take("{")) return std::nullopt;
        const std::string_view digits = scanner.take_digits();
        size_t index = value_count_;
        std::from_chars(digits.begin(), digits.end(), index);
        if (!scanner.take("}") || index >= value_count_) {
            throw SyntaxError{scanner.place_from(start), "this stands for no value of the original line",
                              value_count_ == 0 ? "the original has none: delete it, or write \\{ to show a brace"
                                                : fmt::format("its values are {{0}} up to {{{}}}", value_count_ - 1)};
        }
        return index;
    }

    bool take_speaker_colon() {
        if (speaker_ == Speaker::none) return false;
        const size_t at = scanner_.offset();
        const auto is_digit_at = [&](size_t index) { return index < text_.size() && is_digit(text_[index]); };
        if (wording_.text.empty() || scanner_.sees("://") || (is_digit_at(at - 1) && is_digit_at(at + 1))) return false;
        const bool is_colon = scanner_.take(":") || (speaker_ == Speaker::expected && scanner_.take(full_width_colon));
        if (!is_colon) return false;
        scanner_.skip_spaces();
        for (const std::string_view space : {" ", "\u00A0", "\u202F"}) {
            std::string& last = wording_.text.back().text;
            const bool ends_in_pause = last.size() >= 2 && last.end()[-2] == static_cast<char>(TextMark::pause);
            if (last.ends_with(space) && !ends_in_pause) last.resize(last.size() - space.size());
        }
        wording_.speaker = std::exchange(wording_.text, {});
        speaker_ = Speaker::none;
        shown_colour_ = TextColour::normal;
        show_colour();
        return true;
    }

    void parse_tag() {
        const size_t start = scanner_.offset();
        const Tag tag = parse_markup_tag(scanner_);
        if (tag.shape == Tag::Shape::closing) return close(tag);
        if (tag.name == "select" || tag.name == "plural" || tag.name == "ordinal") return add_choice(tag);
        if (tag.name == "character") name_speaker(tag);
        if (tag.name == "pause") add_pause(tag);
        if (tag.name == "br") append_text(wording_.text, "\n");
        if (tag.shape == Tag::Shape::opening && tag.name != "pause" && tag.name != "br") return open(tag);
        const bool stands_alone = start == 0 || text_[start - 1] == ' ';
        if (lower_case(tag.find("trimwhitespace").value_or(stands_alone ? "true" : "")) == "true") scanner_.take(" ");
    }

    void open(const Tag& tag) {
        if (tag.name == "nomarkup") return take_without_markup(tag);
        if (open_.size() == limits::nesting)
            throw SyntaxError{tag.place, fmt::format("markup nests more than {} deep here", limits::nesting),
                              "close each tag, or end all with [/]"};
        std::optional<TextColour> colour = colour_called(tag.name);
        if (tag.name == "color" || tag.name == "colour") {
            const std::string name = lower_case(tag.find(tag.name).value_or(""));
            colour = colour_called(name);
            if (!colour) {
                diagnostics_.warning(tag.place, fmt::format("there is no text colour \"{}\"", name),
                                     did_you_mean(name, colour_names, "use red, green, blue, yellow, purple or grey"));
                colour = shown_colour_;
            }
        }
        open_.push_back({tag.name, tag.place, colour});
        show_colour();
    }

    void close(const Tag& tag) {
        const auto found = std::ranges::find(open_.rbegin(), open_.rend(), tag.name, &OpenTag::name);
        if (tag.name.empty()) {
            open_.clear();
        } else if (found == open_.rend()) {
            throw SyntaxError{tag.place, fmt::format("no [{}] is open here", tag.name),
                              open_.empty() ? "" : fmt::format("did you mean [/{}]?", open_.back().name)};
        } else {
            open_.erase(std::next(found).base());
        }
        if (tag.name == "character" && !wording_.speaker.empty()) {
            wording_.text.clear();
            scanner_.skip_spaces();
        }
        show_colour();
    }

    void show_colour() {
        TextColour wanted = TextColour::normal;
        for (const OpenTag& open : open_) wanted = open.colour.value_or(wanted);
        if (wanted == std::exchange(shown_colour_, wanted)) return;
        append_text(wording_.text, std::string{static_cast<char>(TextMark::colour), static_cast<char>(wanted)});
    }

    void take_without_markup(const Tag& tag) {
        while (!scanner_.take("[/nomarkup]")) {
            if (scanner_.at_end()) throw SyntaxError{tag.place, "this [nomarkup] has no [/nomarkup]"};
            take_piece(scanner_, wording_.text);
        }
    }

    std::vector<Piece> parse_property(std::string_view text, Place place,
                                      std::optional<size_t> percent_value = {}) const {
        std::vector<Piece> pieces;
        for (Scanner scanner(text, place); !scanner.at_end();) {
            if (percent_value && scanner.take("%")) {
                pieces.push_back({.kind = Piece::Kind::value, .value = *percent_value});
            } else {
                take_piece(scanner, pieces);
            }
        }
        return pieces;
    }

    void name_speaker(const Tag& tag) {
        if (speaker_ == Speaker::none) return;
        wording_.speaker = parse_property(tag.find("name").value_or(""), tag.place);
        speaker_ = Speaker::none;
    }

    void add_pause(const Tag& tag) {
        const std::string_view text = tag.find("pause").value_or("1000");
        int milliseconds = -1;
        const char* end = std::from_chars(text.begin(), text.end(), milliseconds).ptr;
        if (end != text.end() || milliseconds < 0 || milliseconds > longest_pause) {
            throw SyntaxError{tag.place,
                              fmt::format("a pause is a whole number of milliseconds, up to {}", longest_pause),
                              "write half a second as [pause=500/]"};
        }
        for (int frames = (milliseconds * 60 + 500) / 1000; frames > 0; frames -= 127) {
            append_text(wording_.text,
                        std::string{static_cast<char>(TextMark::pause), static_cast<char>(std::min(frames, 127))});
        }
    }

    void add_choice(const Tag& tag) {
        const std::vector<Piece> value = parse_property(tag.find("value").value_or(""), tag.place);
        if (tag.shape != Tag::Shape::self_closing)
            throw SyntaxError{tag.place, fmt::format("[{}] must end with /]", tag.name)};
        if (value.size() != 1 || value[0].kind != Piece::Kind::value) {
            throw SyntaxError{tag.place, fmt::format("[{}] needs a value in braces to choose by", tag.name),
                              "write it as value={$name}, or in a translation value={0}"};
        }
        Piece choice{.kind = Piece::Kind::select, .value = value[0].value};
        if (tag.name != "select") choice.kind = tag.name == "plural" ? Piece::Kind::plural : Piece::Kind::ordinal;
        for (const Tag::Property& property : tag.properties) {
            if (lower_case(property.key) == "value" || property.key == "trimwhitespace") continue;
            choice.variants.push_back({property.key, parse_property(property.value, tag.place, choice.value)});
        }
        if (choice.variants.empty())
            throw SyntaxError{tag.place, fmt::format("[{}] has no texts to choose from", tag.name),
                              "add other=\"...\""};
        wording_.text.push_back(std::move(choice));
    }

    std::string_view text_;
    Scanner scanner_;
    size_t value_count_;
    Speaker speaker_;
    Diagnostics& diagnostics_;
    Wording wording_;
    std::vector<OpenTag> open_;
    TextColour shown_colour_ = TextColour::normal;
};

}  // namespace

Wording parse_markup(std::string_view text, size_t value_count, Speaker speaker, Place place,
                     Diagnostics& diagnostics) {
    return MarkupParser(text, value_count, speaker, place, diagnostics).parse();
}

std::string plain_text(const std::vector<Piece>& pieces) {
    std::string text;
    for (const Piece& piece : pieces)
        text += piece.kind == Piece::Kind::text ? without_marks(piece.text) : fmt::format("{{{}}}", piece.value);
    return text;
}

}  // namespace cw::tool::yarn
