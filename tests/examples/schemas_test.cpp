// The schemas accept every file that we ship, and know the same keys and ranges as the tool's readers.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include <set>

#include "tests/support/paths.hpp"
#include "tests/support/scratch.hpp"
#include "tool/import/json.hpp"
#include "tool/play/scenario/steps.hpp"
#include "tool/project/project.hpp"

namespace cw::test {
namespace {

using Keys = std::set<std::string>;

Outcome validate(const std::string& schema, const std::vector<std::string>& files) {
    std::vector<std::string> command{"/usr/bin/python3", "-c", R"(
import json, jsonschema, sys, tomllib
schema = json.load(open(sys.argv[1], 'rb'))
for file in sys.argv[2:]:
    print(file)
    jsonschema.validate((tomllib if file.endswith('.toml') else json).load(open(file, 'rb')), schema))",
                                     source_dir() / "schemas" / schema};
    command.insert(command.end(), files.begin(), files.end());
    return Scratch().run(command);
}

TEST(Schemas, AcceptEveryExampleAndTemplate) {
    std::vector<std::string> settings;
    std::vector<std::string> scenarios;
    for (const char* folder : {"examples", "tool/templates"}) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(source_dir() / folder)) {
            const std::filesystem::path& path = entry.path();
            if (path.filename() == "game.toml") settings.push_back(path);
            if (path.extension() == ".json" && path.parent_path().filename() == "tests") scenarios.push_back(path);
        }
    }
    for (const auto& [schema, files] : {std::pair{"game.schema.json", settings}, {"scenario.schema.json", scenarios}}) {
        EXPECT_GT(files.size(), 5);
        const Outcome outcome = validate(schema, files);
        EXPECT_EQ(outcome.status, 0) << outcome.output;
    }
}

TEST(Schemas, RefuseSlips) {
    const Scratch scratch;
    EXPECT_THAT(validate("game.schema.json", {scratch.write("game.toml", "[items.potion]\nprise = 1")}).output,
                testing::HasSubstr("'prise' was unexpected"));
    EXPECT_THAT(validate("scenario.schema.json", {scratch.write("a.json", R"({"steps": [{"op": "walk"}]})")}).output,
                testing::HasSubstr("'to' is a required property"));
}

// A reader keeps no list of its keys, so it is offered every word of the manual and says which it does not know.
class SchemaAgainstReader : public testing::Test {
protected:
    void open(const std::string& name) {
        const tool::SourceFile& file = *inputs_.read_text(source_dir() / "schemas" / name);
        document_ = tool::json::parse(file, inputs_.diagnostics());
        add_words(file.text());
        for (const auto& page : std::filesystem::directory_iterator(source_dir() / "docs")) {
            if (page.path().extension() == ".md") add_words(inputs_.read_text(page.path())->text());
        }
    }

    tool::json::Value root() const { return document_->root(); }

    tool::json::Value resolved(tool::json::Value schema) const {
        const auto reference = schema.find("$ref");
        if (!reference) return schema;
        const std::string path = reference->string().value();
        return root().find("definitions")->find(path.substr(path.rfind('/') + 1)).value();
    }

    void expect_same_keys(tool::json::Value schema, const std::vector<tool::Diagnostic>& faults) const {
        Keys of_reader = words;
        for (const tool::Diagnostic& fault : faults) {
            const std::string& text = fault.message;
            if (text.find("there is no setting") == std::string::npos && text.find("is no key") == std::string::npos)
                continue;
            const size_t start = text.find('"') + 1;
            of_reader.erase(text.substr(start, text.find('"', start) - start));
        }
        Keys of_schema;
        for (const auto& member : schema.find("properties")->members()) of_schema.emplace(member.key.value);
        EXPECT_EQ(of_schema, of_reader);
    }

    // Gives each key a date, which nothing takes, so that the reader says what it wants.
    void check_table(tool::json::Value schema, const std::string& path, bool is_in_list = false) {
        schema = resolved(schema);
        if (const auto choices = schema.find("anyOf")) {
            for (const tool::json::Value choice : choices->items()) check_table(choice, path);
        }
        if (const auto items = schema.find("items")) check_table(*items, path, true);
        if (const auto each = schema.find("additionalProperties"); each && each->kind() == tool::json::Kind::object)
            check_table(*each, path + (path == "audio" ? ".coin" : ".wren"));
        if (!schema.find("properties")) return;

        SCOPED_TRACE(path);
        std::string text = path.empty() ? "" : fmt::format(fmt::runtime(is_in_list ? "[[{}]]\n" : "[{}]\n"), path);
        for (const std::string& word : words) text += fmt::format("{} = 2001-03-21\n", word);
        tool::Inputs inputs;
        inputs.add(project_.write("game.toml", ""), text);
        tool::read_project(project_.path(), tool::Purpose::any, inputs);
        const std::vector<tool::Diagnostic> faults = inputs.diagnostics().all();
        expect_same_keys(schema, faults);

        for (const auto& [key, property] : schema.find("properties")->members()) {
            const tool::json::Value rule = resolved(property);
            if (const auto most = rule.find("maximum")) {
                const std::string range = fmt::format("^\"{}\" must be .* from {} to {}$", key.value,
                                                      rule.find("minimum")->source(), most->source());
                EXPECT_THAT(faults,
                            testing::Contains(testing::Field(&tool::Diagnostic::message, testing::MatchesRegex(range))))
                    << range;
            }
            check_table(rule, path.empty() ? std::string(key.value) : fmt::format("{}.{}", path, key.value));
        }
    }

    void add_asset(const std::string& name) const {
        std::filesystem::create_directories((project_ / name).parent_path());
        std::filesystem::copy_file(source_dir() / "examples/harbour_lights" / name, project_ / name);
    }

    Keys words;

private:
    // Those that stand in quotes or as code.
    void add_words(std::string_view text) {
        for (size_t start = 0; (start = text.find_first_of("`\".[", start)) != std::string_view::npos;) {
            const size_t end = text.find_first_not_of("abcdefghijklmnopqrstuvwxyz_", ++start);
            if (end > start) words.emplace(text.substr(start, end - start));
        }
        words.erase("");
    }

    tool::Inputs inputs_;
    std::optional<tool::json::Document> document_;
    Scratch project_;
};

TEST_F(SchemaAgainstReader, OfSettings) {
    open("game.schema.json");
    add_asset("sprites/wren.png");
    add_asset("audio/coin.wav");
    check_table(root(), "");
}

TEST_F(SchemaAgainstReader, OfScenarios) {
    open("scenario.schema.json");
    const auto faults_of = [](const std::string& steps) {
        const tool::SourceFile file("test.json", "{\"steps\": [" + steps + "]}");
        tool::Diagnostics diagnostics;
        tool::scenario::read_steps(file, tool::scenario::UnknownKeys::refused, diagnostics);
        return diagnostics.all();
    };
    std::string keys;
    for (const std::string& word : words) keys += fmt::format("\"{}\": null, ", word);
    for (const std::string& op : words) {
        SCOPED_TRACE(op);
        const std::vector<tool::Diagnostic> faults = faults_of(fmt::format(R"({{"op": "{}"}})", op));
        const bool is_op = faults.empty() || faults[0].message.find("there is no op") == std::string::npos;
        const auto schema = root().find("definitions")->find(op);
        ASSERT_EQ(schema && schema->find("properties"), is_op);
        if (is_op) expect_same_keys(*schema, faults_of(fmt::format(R"({{{}"op": "{}"}})", keys, op)));
    }
}

}  // namespace
}  // namespace cw::test
