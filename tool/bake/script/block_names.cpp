#include "tool/bake/script/block_names.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <unordered_map>
#include <unordered_set>

#include "engine/format/saved_state.hpp"

namespace cw::tool::yarn {
namespace {

// A line or a command.
struct Landmark {
    std::string text;
    std::string tag;
    Place place;
};

std::optional<Place> place_of_command(const Statement& statement) {
    if (const auto* command = std::get_if<Command>(&statement.is)) return command->place;
    if (const auto* assignment = std::get_if<Assignment>(&statement.is)) return assignment->variable.place;
    if (const auto* jump = std::get_if<Jump>(&statement.is)) return jump->target.place;
    if (const auto* call = std::get_if<Call>(&statement.is)) return call->call.place;
    return std::nullopt;
}

// With its brackets, and single spaces.
std::string command_around(Place place) {
    const std::string_view file = place.file->text();
    const size_t start = std::min<size_t>(file.rfind("<<", place.offset), place.offset);
    std::string text(file.substr(start, file.find(">>", place.offset) - start));
    text.erase(std::ranges::unique(text, [](char left, char right) { return left == ' ' && right == ' '; }).begin(),
               text.end());
    return text + ">>";
}

// What lies in an inner <<once>> gets a suffix, which leaves the plain name to that block.
void find_landmarks(const Block& block, const CheckedScripts& scripts, const std::string& suffix,
                    std::vector<Landmark>& found) {
    const auto add_line = [&](const Line& line) {
        const std::string& tag = scripts.lines[line.index].id;
        found.push_back({line.text + suffix, tag.empty() ? tag : tag + suffix, line.place});
    };
    for (const Statement& statement : block) {
        if (const auto* line = std::get_if<Line>(&statement.is)) {
            add_line(*line);
        } else if (const auto* group = std::get_if<Alternatives>(&statement.is)) {
            for (const Alternatives::Item& item : group->items) {
                add_line(item.line);
                find_landmarks(item.body, scripts, suffix, found);
            }
        } else if (const auto* branch = std::get_if<Branch>(&statement.is)) {
            for (const Branch::Clause& clause : branch->clauses)
                find_landmarks(clause.body, scripts, clause.guard.once ? suffix + ":within" : suffix, found);
        } else if (const auto place = place_of_command(statement); place && place->file != nullptr) {
            found.push_back({command_around(*place) + suffix, {}, *place});
        }
    }
}

// In no order of the script's. A long one is hashed, since renames look at each beginning of a name.
std::string content_of(std::span<const Landmark> landmarks) {
    constexpr size_t longest = 256;
    std::set<std::string_view> texts;
    for (const Landmark& landmark : landmarks) texts.insert(landmark.text);
    std::string content;
    for (const std::string_view text : texts) content += fmt::format(":{}", text);
    return content.size() <= longest ? content : fmt::format(":{:x}", static_cast<uint32_t>(format::save_key(content)));
}

// At least one.
using BlockNames = std::vector<std::string>;

std::vector<BlockNames> names_of_blocks(std::span<const NamelessBlock> blocks,
                                        std::span<const std::vector<Landmark>> landmarks, bool uses_tags) {
    std::vector<std::vector<std::string>> held(blocks.size());
    std::unordered_map<std::string, int> holders;
    for (size_t index = 0; index < blocks.size(); ++index) {
        std::unordered_set<std::string> seen;
        for (const Landmark& landmark : landmarks[index]) {
            const std::string name =
                blocks[index].kind + ':' +
                (uses_tags && !landmark.tag.empty() ? landmark.tag : blocks[index].node + ':' + landmark.text);
            if (!seen.insert(name).second) continue;
            ++holders[name];
            held[index].push_back(name);
        }
    }

    std::vector<BlockNames> all(blocks.size());
    std::unordered_map<std::string, int> equals;
    for (size_t index = 0; index < blocks.size(); ++index) {
        std::string whole =
            fmt::format("{}:{}{}:whole", blocks[index].kind, blocks[index].node, content_of(landmarks[index]));
        if (const int count = ++equals[whole]; count > 1) whole += fmt::format(" #{}", count);

        for (const std::string& name : held[index]) {
            if (holders[name] == 1) all[index].push_back(name);
        }
        // A tag stays the block's own, but the next release may give any text to another block too.
        const bool has_tag =
            uses_tags && std::ranges::any_of(landmarks[index], [](const Landmark& one) { return !one.tag.empty(); });
        if (!has_tag || all[index].empty()) all[index].push_back(whole);
    }
    return all;
}

}  // namespace

void name_blocks(std::span<const NamelessBlock> blocks, const CheckedScripts& scripts, std::span<StoredValue> values) {
    std::vector<std::vector<Landmark>> landmarks(blocks.size());
    for (size_t index = 0; index < blocks.size(); ++index)
        find_landmarks(*blocks[index].body, scripts, {}, landmarks[index]);
    const std::vector<BlockNames> tagged = names_of_blocks(blocks, landmarks, true);
    const std::vector<BlockNames> untagged = names_of_blocks(blocks, landmarks, false);

    for (size_t index = 0; index < blocks.size(); ++index) {
        StoredValue& value = values[blocks[index].value];
        if (!landmarks[index].empty()) value.place = landmarks[index].front().place;
        value.name = tagged[index].front();
        value.spare_names.assign(tagged[index].begin() + 1, tagged[index].end());
        value.likely_names = untagged[index];
    }
}

}  // namespace cw::tool::yarn
