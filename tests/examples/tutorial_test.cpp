// Follows docs/tutorial.md as its reader does. After a change to the game's look, RETAKE_PICTURES=1 writes its
// pictures.
//
// | On the page                      | The reader                                                              |
// | a file's path in backquotes      | has that file open from then on                                         |
// | a `console` snippet              | runs each `$` line, and must see the rest; `cartwright run` stays open  |
// | a `text` snippet                 | must see it in the terminal of `run`, after the last save               |
// | a `diff` snippet; any other      | applies it to the open file; adds it to the end                         |
// | a table of objects, erase, copy  | does that to the open map                                               |
// | a picture below a comment        | plays the comment's steps, and must see the picture                     |
// | the comments `fails`, `measured` | expects the next command to fail; lets the figures in its output differ |
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <optional>
#include <pugixml.hpp>

#include "tests/examples/page.hpp"
#include "tests/support/background.hpp"
#include "tests/support/paths.hpp"
#include "tool/import/png.hpp"
#include "tool/play/scenario/pictures.hpp"
#include "tool/support/output.hpp"

namespace cw::test {
namespace {

namespace fs = std::filesystem;

std::string pattern_for_line(std::string_view line, bool figures_may_differ) {
    constexpr std::string_view figure = "0123456789,.";
    std::string pattern;
    while (!line.empty()) {
        size_t taken = 1;
        if (figures_may_differ && std::isdigit(line.front()) != 0) {
            pattern += "[0-9,.]+";
            taken = line.find_first_not_of(figure);
        } else if (figures_may_differ && line.front() == ' ') {
            pattern += " +";
            taken = line.find_first_not_of(' ');
        } else {
            if (std::string_view(".[\\()*+?{|^$").find(line.front()) != std::string_view::npos) pattern += '\\';
            pattern += line.front();
        }
        line.remove_prefix(std::min(taken, line.size()));
    }
    // Nobody picks New Game in this window, so a reload says that it is back at the title.
    return pattern + "(; the game begins again)?\n";
}

// "..." stands for any lines, and times always differ.
std::string pattern_for(const std::string& shown, bool is_measured) {
    std::string pattern;
    for (const std::string& line : split(shown, "\n")) {
        const bool has_time = testing::Value(line, testing::ContainsRegex("[0-9] (ms|s|frames)\\b"));
        pattern += line == "..." ? ".*" : pattern_for_line(line, is_measured || has_time);
    }
    return pattern;
}

std::pair<int, int> cell_in(const std::string& text) {
    return {std::stoi(text), std::stoi(text.substr(text.find(',') + 1))};
}

tool::Image doubled(const tool::Image& image) {
    tool::Image large(2 * image.width, 2 * image.height);
    for (int y = 0; y < large.height; ++y) {
        for (int x = 0; x < large.width; ++x) large.at(x, y) = image.at(x / 2, y / 2);
    }
    return large;
}

class Tutorial : public testing::Test {
protected:
    void follow(const PageBlock& block) {
        if (block.language.empty()) return read_prose(block.text);
        if (block.language == "console") return type_commands(block.text);
        if (block.language == "text") return await_from_game(pattern_for(block.text, false));
        if (block.language == "diff") return apply_diff(block.text);
        save(exists(home_ / open_file_) ? home_.read(open_file_) + "\n" + block.text : block.text);
    }

    int pictures_seen = 0;
    int commands_run = 0;

private:
    void read_prose(const std::string& text) {
        for (const fs::path path : all_between(text, "`", "`")) {
            const bool is_source = path == "game.toml" || (path.has_parent_path() && path.has_extension());
            if (is_source) open_file_ = folder_ / path;
        }
        if (text.starts_with("| Cell | Class | Name | Properties |")) add_objects(text);
        for (const std::string& cell : all_between(text, "erase the cell `", "`"))
            erase(cell, all_between(text, "of the layer `", "`").at(0));
        for (const std::string& link : all_between(text, "copy [", ")"))
            save(text_in_tree("docs/" + split(link, "](").at(1)));

        notes_ = all_between(text, "<!-- ", " -->");
        for (size_t index = 0; const std::string& picture : all_between(text, "![", ")")) {
            if (index < notes_.size()) look(notes_[index++], split(picture, "](").at(1));
        }
    }

    bool has_note(const std::string& note) const { return std::ranges::count(notes_, note) > 0; }

    static std::string with_the_tool(const std::string& command) {
        return fmt::format(R"(env SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy PATH="{}:$PATH" {})",
                           (output_dir() / "bin").string(), command);
    }

    Outcome shell(const std::string& command) const {
        return home_.run({"sh", "-c", "cd \"$0\" && " + with_the_tool(command), folder_});
    }

    void type_commands(const std::string& text) {
        for (const std::string& part : split("\n" + text.substr(0, text.size() - 1), "\n$ ")) {
            if (part.empty()) continue;
            const std::string command = split(part, "\n").front();
            const std::string shown = (part + "\n").substr(command.size() + 1);
            ++commands_run;
            if (command.starts_with("cd ")) {
                folder_ /= command.substr(3);
            } else if (command.starts_with("cartwright run")) {
                start_the_game(command);
                await_from_game(pattern_for(shown, false));
            } else {
                game_.reset();
                const Outcome outcome = shell(command);
                EXPECT_EQ(outcome.status, has_note("fails") ? 1 : 0) << command;
                EXPECT_TRUE(
                    testing::Value(outcome.output, testing::MatchesRegex(pattern_for(shown, has_note("measured")))))
                    << "$ " << command << "\n"
                    << outcome.output;
            }
        }
    }

    void start_the_game(const std::string& command) {
        game_.emplace(home_ / folder_, with_the_tool(command));
        seen_ = 0;
    }

    void await_from_game(const std::string& pattern) const {
        ASSERT_TRUE(game_);
        const auto said = [&] { return testing::Value(game_->log().substr(seen_), testing::ContainsRegex(pattern)); };
        eventually([&] { return said() || !game_->is_running(); });
        ASSERT_TRUE(said() && game_->is_running()) << game_->log();
    }

    void save(const std::string& text) {
        if (game_) seen_ = game_->log().size();
        tool::write_file(home_ / open_file_, text);
        if (game_ && open_file_.extension() != ".json") await_from_game("reloaded [^\n]*\n|not reloaded;");
    }

    void apply_diff(const std::string& diff) {
        std::string before;
        std::string after;
        for (const std::string& line : split(diff, "\n")) {
            if (!line.starts_with('+')) before.append(line, 1).append("\n");
            if (!line.starts_with('-')) after.append(line, 1).append("\n");
        }
        std::string text = home_.read(open_file_);
        const size_t at = text.find(before);
        ASSERT_TRUE(at != std::string::npos && at == text.rfind(before)) << "it must fit one place of\n" << text;
        save(text.replace(at, before.size(), after));
    }

    // It is saved in Tiled's layout, since the page shows a message with a line and column.
    void edit_map(const std::function<void(pugi::xml_node)>& edit) {
        pugi::xml_document document;
        ASSERT_TRUE(document.load_string(home_.read(open_file_).c_str(), pugi::parse_full));
        edit(document.child("map"));
        std::ostringstream stream;
        document.save(stream, " ");
        std::string text = stream.str();
        for (size_t at = 0; (at = text.find(" />", at)) != std::string::npos;) text.erase(at, 1);
        save(text);
    }

    void erase(const std::string& cell, const std::string& layer) {
        edit_map([&](pugi::xml_node map) {
            pugi::xml_text data = map.find_child_by_attribute("layer", "name", layer.c_str()).child("data").text();
            std::vector<std::string> tiles = split(data.get(), ",");
            const auto [x, y] = cell_in(cell);
            std::string& tile = tiles.at(y * map.attribute("width").as_int() + x);
            EXPECT_NE(std::exchange(tile, "0"), "0");
            data = fmt::format("{}", fmt::join(tiles, ",")).c_str();
        });
    }

    void add_objects(const std::string& table) {
        edit_map([&](pugi::xml_node map) {
            for (const std::string& row : split(table, "\n")) {
                const std::vector<std::string> words = all_between(row, "`", "`");
                if (words.empty()) continue;
                pugi::xml_node object = map.child("objectgroup").append_child("object");
                pugi::xml_attribute next_id = map.attribute("nextobjectid");
                const auto [x, y] = cell_in(words[0]);
                object.append_attribute("name") = words.at(2).c_str();
                object.append_attribute("type") = words.at(1).c_str();
                for (const auto& [key, value] :
                     {std::pair{"id", next_id.as_int()}, {"x", 16 * x}, {"y", 16 * y}, {"width", 16}, {"height", 16}})
                    object.append_attribute(key) = value;
                next_id = next_id.as_int() + 1;
                pugi::xml_node properties = object.append_child("properties");
                for (size_t word = 3; word < words.size(); word += 2) {
                    pugi::xml_node property = properties.append_child("property");
                    property.append_attribute("name") = words[word].c_str();
                    property.append_attribute("value") = words.at(word + 1).c_str();
                }
            }
        });
    }

    void look(const std::string& steps, const std::string& picture) {
        home_.write(folder_ / "build/look.json",
                    R"({"steps": [)" + steps + R"(, {"op": "screenshot", "path": "build/look.png"}]})");
        const Outcome outcome = shell("cartwright test build/look.json");
        ASSERT_EQ(outcome.status, 0) << outcome.output;
        tool::Diagnostics diagnostics;
        const tool::SourceFile png("look.png", home_.read(folder_ / "build/look.png"));
        const tool::Image screen = doubled(read_png(png, diagnostics).value());
        const fs::path path = source_dir() / "docs" / picture;
        if (std::getenv("RETAKE_PICTURES") != nullptr) tool::scenario::write_screenshot(path, screen);
        EXPECT_EQ(tool::scenario::difference_from(path, screen), std::nullopt)
            << "if the game is right, run this test with RETAKE_PICTURES=1";
        ++pictures_seen;
    }

    Scratch home_;
    fs::path folder_ = ".";
    fs::path open_file_;
    std::vector<std::string> notes_;
    std::optional<Background> game_;
    size_t seen_ = 0;  // of the game's log, before the last save
};

TEST_F(Tutorial, CanBeFollowedToItsEnd) {
    for (const PageBlock& block : read_page("docs/tutorial.md")) {
        SCOPED_TRACE(fmt::format("docs/tutorial.md:{}", block.line));
        ASSERT_NO_FATAL_FAILURE(follow(block));
    }
    EXPECT_GE(pictures_seen, 5);
    EXPECT_GE(commands_run, 10);
}

}  // namespace
}  // namespace cw::test
