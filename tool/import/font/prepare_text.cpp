#include "tool/import/font/prepare_text.hpp"

#include <unicode/brkiter.h>
#include <unicode/uchar.h>
#include <unicode/utext.h>

#include <algorithm>
#include <memory>
#include <stdexcept>
#include <vector>

#include "engine/format/marked_text.hpp"
#include "tool/support/printable.hpp"
#include "tool/support/text.hpp"

namespace cw::tool {
namespace {

// A text without its marks, which would count as letters.
struct Unmarked {
    struct Mark {
        size_t offset = 0;
        std::string bytes;
    };

    std::string text;
    std::vector<Mark> marks;
};

void check_icu(UErrorCode status) {
    if (U_FAILURE(status)) throw std::runtime_error(std::string("ICU failed: ") + u_errorName(status));
}

// Such as a tab.
bool is_stray_control(char byte) { return (static_cast<uint8_t>(byte) < ' ' && byte != '\n') || byte == 0x7F; }

// Latin letters and common punctuation are composed already, and break by rules so simple that ICU need not start.
bool is_plain_latin(std::string_view text) {
    while (!text.empty()) {
        const char32_t code = format::take_piece(text).code;
        if (code >= 0x300 && (code < 0x2010 || code > 0x2027) && code != U'€') return false;
    }
    return true;
}

Unmarked take_out_marks(std::string_view marked) {
    Unmarked result;
    while (!marked.empty()) {
        const std::string_view words(marked.begin(), std::ranges::find_if(marked, format::is_mark));
        result.text += compose_text(words);
        marked.remove_prefix(words.size());
        if (marked.empty()) break;
        const char* start = marked.data();
        format::take_piece(marked);
        result.marks.push_back({result.text.size(), std::string(start, marked.begin())});
    }
    return result;
}

// After a hyphen within a word, and after a dash or an ellipsis that a word follows.
std::vector<size_t> latin_breaks(std::string_view text) {
    const auto is_letter = [](char32_t code) { return u_isalpha(static_cast<UChar32>(code)) != 0; };
    std::vector<size_t> breaks;
    char32_t before_last = ' ';
    char32_t last = ' ';
    for (std::string_view rest = text; !rest.empty();) {
        const size_t offset = text.size() - rest.size();
        const char32_t code = format::take_piece(rest).code;
        const bool may_end_line = last == '-' || last == U'‐' || last == U'–' || last == U'—' || last == U'…';
        if (may_end_line && is_letter(code) && is_letter(before_last)) breaks.push_back(offset);
        before_last = last;
        last = code;
    }
    return breaks;
}

std::vector<size_t> unicode_breaks(std::string_view text) {
    UErrorCode status = U_ZERO_ERROR;
    thread_local const std::unique_ptr<icu::BreakIterator> finder(
        icu::BreakIterator::createLineInstance(icu::Locale::getRoot(), status));
    const icu::LocalUTextPointer source(
        utext_openUTF8(nullptr, text.data(), static_cast<int64_t>(text.size()), &status));
    check_icu(status);
    finder->setText(source.getAlias(), status);
    check_icu(status);

    std::vector<size_t> breaks;
    for (int32_t at = finder->next(); at != icu::BreakIterator::DONE; at = finder->next()) {
        const auto offset = static_cast<size_t>(at);
        if (offset < text.size() && text[offset - 1] != ' ' && text[offset - 1] != '\n') breaks.push_back(offset);
    }
    return breaks;
}

}  // namespace

std::string compose_text(std::string_view plain) {
    return printable(is_plain_latin(plain) ? std::string(plain) : composed(plain));
}

std::string without_marks(std::string_view marked) {
    std::string text;
    while (!marked.empty()) {
        const std::string_view before = marked;
        format::take_piece(marked);
        if (!format::is_mark(before.front())) text += before.substr(0, before.size() - marked.size());
    }
    return text;
}

std::string prepare_text(std::string_view marked) {
    const auto needs_a_look = [](char byte) { return byte == '-' || is_stray_control(byte) || (byte & 0x80) != 0; };
    if (std::ranges::none_of(marked, needs_a_look)) return std::string(marked);

    auto [text, marks] = take_out_marks(marked);
    for (const size_t offset : is_plain_latin(text) ? latin_breaks(text) : unicode_breaks(text)) {
        marks.push_back({offset, {static_cast<char>(format::TextMark::may_break)}});
    }
    std::ranges::stable_sort(marks, {}, &Unmarked::Mark::offset);

    std::string result;
    size_t copied = 0;
    for (const auto& [offset, bytes] : marks) {
        result.append(text, copied, offset - copied).append(bytes);
        copied = offset;
    }
    return result.append(text, copied);
}

}  // namespace cw::tool
