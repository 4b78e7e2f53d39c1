#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "tool/import/json_tree.hpp"
#include "tool/import/limits.hpp"
#include "tool/support/text.hpp"

namespace cw::tool::json {
namespace {

constexpr std::string_view json_blanks = " \t\r\n";

// The library tells its listener no positions, so it is made to read through a cursor that the listener holds.
struct SharedCursor {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    const char& operator*() const { return **at; }
    SharedCursor& operator++() {
        ++*at;
        return *this;
    }
    bool operator==(const SharedCursor& other) const { return *at == *other.at; }

    const char** at;
};

// The closing bracket of an array that goes on from `at` with nothing but small whole numbers, or else `at`.
const char* skip_whole_numbers(const char* at, const char* end) {
    const char* const start = at;
    const auto skip_blanks = [&] {
        while (at != end && (*at == ' ' || *at == '\n' || *at == '\r' || *at == '\t')) ++at;
    };
    while (true) {
        skip_blanks();
        const char* const number = at;
        while (at != end && is_digit(*at)) ++at;
        if (at == number || at - number > 10 || (*number == '0' && at - number > 1)) return start;
        skip_blanks();
        if (at != end && *at == ']') return at;
        if (at == end || *at++ != ',') return start;
    }
}

// Listens to nlohmann's SAX parser.
class TreeBuilder {
public:
    explicit TreeBuilder(Tree& tree) : tree_(tree), text_(tree.file.text()) {}

    bool run() { return nlohmann::json::sax_parse(SharedCursor{&cursor_}, SharedCursor{&end_}, this); }

    bool null() { return add(Kind::null); }
    bool boolean(bool /*value*/) { return add(Kind::boolean); }
    bool number_integer(int64_t /*value*/) { return add(Kind::number); }
    bool number_unsigned(uint64_t /*value*/) { return add(Kind::number); }
    bool number_float(double /*value*/, const std::string& /*text*/) { return add(Kind::number); }
    bool string(const std::string& text) { return add(Kind::string, text); }
    bool key(const std::string& text) { return add(Kind::string, text); }
    static bool binary(const nlohmann::json::binary_t& /*value*/) { return false; }
    bool start_object(size_t /*size*/) { return open(Kind::object); }
    bool end_object() { return close(); }
    bool end_array() { return close(); }

    bool start_array(size_t /*size*/) {
        if (!open(Kind::array)) return false;
        cursor_ = skip_whole_numbers(cursor_, end_);
        return true;
    }

    bool parse_error(size_t /*position*/, const std::string& /*token*/, const nlohmann::json::exception& error) {
        const size_t at = next_token();
        const std::string_view before = text_.substr(token_end_, at - token_end_);
        const char found = at < text_.size() ? text_[at] : '\0';
        if (found == '\0') {
            return refuse(token_end_, tree_.nodes.empty() ? "this file is empty" : "this JSON ends too soon",
                          open_.empty() ? "" : "a closing } or ] is missing");
        }
        if ((found == ']' || found == '}') && before.find(',') != std::string_view::npos) {
            return refuse(token_end_ + before.find(','), "JSON allows no comma after the last item", "remove it");
        }
        if (found == '/' || found == '#') return refuse(at, "JSON allows no comments", "remove it");
        if (found == '\'' || text_.substr(at).starts_with("“")) {
            return refuse(at, "JSON allows only straight double quotes", "write \"");
        }
        return refuse(at, fmt::format("this is not valid JSON: {}", cause_of(error)));
    }

private:
    // Without the library's own position and excerpt.
    static std::string cause_of(const nlohmann::json::exception& error) {
        std::string cause = error.what();
        const size_t dash = cause.find(" - ");
        cause.erase(0, dash != std::string::npos ? dash + 3 : cause.find("] ") + 2);
        return cause.substr(0, std::min<size_t>(cause.find("; last read"), 200));
    }

    size_t next_token() const {
        size_t at = std::min(text_.find_first_not_of(json_blanks, token_end_), text_.size());
        if (at < text_.size() && (text_[at] == ',' || text_[at] == ':')) ++at;
        return std::min(text_.find_first_not_of(json_blanks, at), text_.size());
    }

    bool refuse(size_t offset, std::string message, std::string fix = {}) {
        tree_.diagnostics.error(tree_.file.at(offset), std::move(message), std::move(fix));
        return false;
    }

    bool add(Kind kind, std::string_view text = {}) {
        const size_t start = next_token();
        if (tree_.nodes.size() == limits::document_values) {
            return refuse(start, fmt::format("this file holds more than {} values", limits::document_values),
                          "split it into several files");
        }
        // To find the end of a number, the library has read on past it.
        token_end_ = kind == Kind::number ? std::min(text_.find_first_not_of("0123456789+-.eE", start), text_.size())
                                          : cursor_ - text_.data();
        tree_.nodes.push_back({.offset = static_cast<uint32_t>(start),
                               .length = static_cast<uint32_t>(token_end_ - start),
                               .next = static_cast<uint32_t>(tree_.nodes.size() + 1),
                               .text_start = static_cast<uint32_t>(tree_.strings.size()),
                               .text_size = static_cast<uint32_t>(text.size()),
                               .kind = kind});
        tree_.strings += text;
        return true;
    }

    bool open(Kind kind) {
        if (open_.size() == limits::nesting) {
            return refuse(next_token(), fmt::format("this is nested more than {} deep", limits::nesting),
                          "move the inner part up");
        }
        open_.push_back(tree_.nodes.size());
        return add(kind);
    }

    bool close() {
        Node& node = tree_.nodes[open_.back()];
        open_.pop_back();
        token_end_ = cursor_ - text_.data();
        node.length = static_cast<uint32_t>(token_end_ - node.offset);
        node.next = static_cast<uint32_t>(tree_.nodes.size());
        return true;
    }

    Tree& tree_;
    std::string_view text_;
    const char* cursor_ = text_.data();
    const char* end_ = text_.data() + text_.size();
    size_t token_end_ = 0;
    std::vector<size_t> open_;
};

}  // namespace

std::optional<Document> parse(const SourceFile& file, Diagnostics& diagnostics) {
    if (!limits::check_document_size(file, diagnostics)) return std::nullopt;
    auto tree = std::make_shared<Tree>(Tree{file, diagnostics});
    if (!TreeBuilder(*tree).run()) return std::nullopt;
    return Document(std::move(tree));
}

}  // namespace cw::tool::json
