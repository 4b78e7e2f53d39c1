#include "tool/import/tiled/world.hpp"

#include <fmt/core.h>
#include <unicode/regex.h>

#include <algorithm>
#include <cmath>

#include "tool/import/json.hpp"
#include "tool/import/tiled/reader.hpp"

namespace cw::tool::tiled {
namespace {

constexpr int world_reach = 1'000'000'000;
constexpr size_t most_patterns = 100;
constexpr size_t longest_pattern = 1000;
constexpr int most_matching_steps = 10;  // in ICU's units, which are some thousands of steps back

class WorldReader {
public:
    WorldReader(const SourceFile& file, Diagnostics& diagnostics) : file_(file), diagnostics_(diagnostics) {}

    std::optional<std::vector<WorldMap>> read(json::Value root) {
        if (!root.expect(json::Kind::object)) return std::nullopt;
        for (const json::Value entry : list(root, "maps")) {
            if (!add_listed(entry)) return std::nullopt;
        }
        const std::vector<json::Value> patterns = list(root, "patterns");
        if (patterns.size() > most_patterns) {
            diagnostics_.error(file_.whole(), fmt::format("this world has more than {} patterns", most_patterns),
                               "let one pattern match many maps, or list the maps");
            return std::nullopt;
        }
        const std::vector<std::string> names = patterns.empty() ? std::vector<std::string>() : neighbours();
        for (const json::Value pattern : patterns) {
            if (!add_matching(pattern, names)) return std::nullopt;
        }
        if (failed_) return std::nullopt;
        return std::move(maps_);
    }

private:
    std::vector<json::Value> list(json::Value root, std::string_view key) {
        const std::optional<json::Value> value = root.find(key);
        failed_ = failed_ || (value && value->kind() != json::Kind::array);
        return value ? value->items() : std::vector<json::Value>();
    }

    int integer(json::Value object, std::string_view key, int otherwise) {
        const std::optional<json::Value> value = object.find(key);
        const std::optional<int64_t> result = value ? value->integer(-world_reach, world_reach) : otherwise;
        failed_ = failed_ || !result;
        return static_cast<int>(result.value_or(otherwise));
    }

    static std::optional<Placed<std::string>> text(json::Value object, std::string_view key) {
        const std::optional<json::Value> value = object.require(key);
        std::optional<std::string> result = value ? value->string() : std::nullopt;
        if (!result) return std::nullopt;
        return Placed<std::string>{std::move(*result), value->place()};
    }

    bool add_listed(json::Value entry) {
        const auto name = text(entry, "fileName");
        if (!name) return false;
        maps_.push_back(
            {resolve_path(file_, name->value), name->place, integer(entry, "x", 0), integer(entry, "y", 0)});
        return true;
    }

    std::vector<std::string> neighbours() const {
        std::vector<std::string> names;
        std::error_code ignored;
        for (const auto& entry : std::filesystem::directory_iterator(resolve_path(file_, "."), ignored)) {
            if (entry.is_regular_file(ignored)) names.push_back(entry.path().filename().string());
        }
        std::ranges::sort(names);
        return names;
    }

    bool refuse(Place place, std::string message, std::string fix = {}) {
        diagnostics_.error(place, std::move(message), std::move(fix));
        return false;
    }

    bool add_matching(json::Value pattern, const std::vector<std::string>& names) {
        const auto expression = text(pattern, "regexp");
        if (!expression) return false;
        const Place place = expression->place;
        if (expression->value.size() > longest_pattern) {
            return refuse(place, fmt::format("this pattern is longer than {} bytes", longest_pattern),
                          "give the maps simpler names, or list them");
        }
        UErrorCode status = U_ZERO_ERROR;
        icu::RegexMatcher matcher(icu::UnicodeString::fromUTF8(expression->value), 0, status);
        if (U_FAILURE(status)) return refuse(place, "this is not a valid regular expression");
        if (matcher.groupCount() != 2) {
            return refuse(place, "a pattern must capture two numbers, x and y", R"(such as "map-(\\d+)-(\\d+)\\.tmx")");
        }
        matcher.setTimeLimit(most_matching_steps, status);
        const Point step{1.0 * integer(pattern, "multiplierX", 1), 1.0 * integer(pattern, "multiplierY", 1)};
        const Point offset{1.0 * integer(pattern, "offsetX", 0), 1.0 * integer(pattern, "offsetY", 0)};

        for (const std::string& name : names) {
            const icu::UnicodeString subject = icu::UnicodeString::fromUTF8(name);
            const bool found = matcher.reset(subject).find(status) != 0;
            if (U_FAILURE(status)) return refuse(place, fmt::format("this pattern takes too long on \"{}\"", name));
            if (!found) continue;
            const auto captured = [&](int group) {
                std::string digits;
                return parse_number(matcher.group(group, status).toUTF8String(digits)).value_or(0);
            };
            const Point at{captured(1) * step.x + offset.x, captured(2) * step.y + offset.y};
            if (std::max(std::abs(at.x), std::abs(at.y)) > world_reach) {
                return refuse(place, fmt::format("this pattern puts \"{}\" beyond ±{} pixels", name, world_reach));
            }
            maps_.push_back({file_.path().parent_path() / name, place, static_cast<int>(at.x), static_cast<int>(at.y)});
        }
        return true;
    }

    const SourceFile& file_;
    Diagnostics& diagnostics_;
    std::vector<WorldMap> maps_;
    bool failed_ = false;
};

}  // namespace

std::optional<std::vector<WorldMap>> read_world(const std::filesystem::path& path, Inputs& inputs, Place named_at) {
    const SourceFile* file = inputs.read_text(path, named_at);
    if (file == nullptr) return std::nullopt;
    const std::optional<json::Document> document = json::parse(*file, inputs.diagnostics());
    if (!document) return std::nullopt;
    return WorldReader(*file, inputs.diagnostics()).read(document->root());
}

}  // namespace cw::tool::tiled
