#include <gmock/gmock.h>

#include "tests/support/scratch.hpp"

namespace cw::test {
namespace {

using testing::HasSubstr;

class Strings : public testing::Test {
protected:
    Strings() { folder.write("game.toml", "title = 'A'\n"); }

    void replace_in(const std::string& file, std::string_view from, std::string_view to) {
        std::string text = folder.read(file);
        ASSERT_THAT(text, HasSubstr(from));
        folder.write(file, text.replace(text.find(from), from.size(), to));
    }

    Scratch folder;
};

TEST_F(Strings, TagsLinesAndChangesNothingElse) {
    const std::string script =
        "\xEF\xBB\xBFtitle: A\r\n---\r\nHi  \r\nHi// note\r\n\t-> Go <<if true>> #mood // why\r\nOld #line:old\r\nOld "
        "#shadow:old\r\n===";
    folder.write("scripts/a.yarn", script);
    EXPECT_THAT(folder.cartwright({"strings"}).output, HasSubstr("lines given a tag: 3"));
    std::string tagged = folder.read("scripts/a.yarn");
    EXPECT_THAT(tagged, testing::ContainsRegex("\nHi #line:[0-9a-f]{8}  \r\nHi #line:[0-9a-f]{8} // note\r\n\t-> Go "
                                               "<<if true>> #mood #line:[0-9a-f]{8} // why\r\n"));
    for (int tag = 0; tag < 3; ++tag) tagged.erase(tagged.find(" #line:"), tag == 1 ? 16 : 15);
    EXPECT_EQ(tagged, script);
    EXPECT_THAT(folder.cartwright({"strings"}).output, HasSubstr("lines given a tag: 0"));
}

TEST_F(Strings, AsksOnlyForWordsThatWouldBeInAnotherLanguage) {
    folder.write("game.toml",
                 "scripts.language = 'es'\nending.credits = 'Gracias'\nshops.a = {}\nenemies.b = {}\n"
                 "items.c = { price = 1, slot = 'charm' }\n");
    const std::string report = folder
                                   .cartwright({"strings", "-l", "es", "-l", "en", "-l", "de", "-l", "fr", "-l", "it",
                                                "-l", "pt-BR", "-l", "nl"})
                                   .output;
    EXPECT_THAT(report, testing::ContainsRegex("es.csv: [0-9]+ texts, 0 missing"));
    // The credits, and the names of the enemy and the item.
    for (const char* code : {"en", "de", "fr", "it", "pt-BR"})
        EXPECT_THAT(report, testing::ContainsRegex(std::string(code) + ".csv: [0-9]+ texts, 3 missing"));
    EXPECT_THAT(report, testing::ContainsRegex("nl.csv: 9[0-9] texts, 9[0-9] missing"));
    EXPECT_THAT(folder.read("translations/de.csv"), HasSubstr("Original: New Game // if left empty: Neues Spiel"));
}

TEST_F(Strings, FollowsALineFromMissingToStaleToUnusedAndKeepsTheTranslatorsWork) {
    const std::string csv = "translations/fr.csv";
    folder.write("scripts/a.yarn", "title: A\n---\n<<set $n to 1>><<language fr>>\nMae: {$n} pies #line:a\n===\n");
    EXPECT_THAT(folder.cartwright({"strings", "-l", "FR"}).output, HasSubstr("missing: line:a at scripts/a.yarn:4:1"));
    EXPECT_THAT(folder.read(csv),
                testing::StartsWith(
                    "\xEF\xBB\xBFlanguage,id,text,file,node,lineNumber,lock,comment\nfr,line:a,,scripts/a.yarn,A,4,"));
    EXPECT_THAT(folder.read(csv),
                testing::AllOf(HasSubstr("Original: Mae: {0} pies // {0} is $n"), HasSubstr("fr,engine:")));

    folder.write(csv, "ID;Text;Checked by;Comment\r\nline:a;- {0} tartes;Ann;Ask about this\r\n");
    EXPECT_EQ(folder.cartwright({"strings"}).status, 0);
    const std::string settled = folder.read(csv);
    EXPECT_THAT(settled,
                testing::AllOf(HasSubstr("fr;line:a;'- {0} tartes;"), HasSubstr("\nAsk about this\";Ann\r\n")));
    folder.cartwright({"strings"});
    EXPECT_EQ(folder.read(csv), settled);

    replace_in("scripts/a.yarn", "pies", "cakes");
    EXPECT_EQ(folder.cartwright({"strings", "--check"}).status, 1);
    EXPECT_EQ(folder.read(csv), settled);
    for (int run = 0; run < 2; ++run) EXPECT_THAT(folder.cartwright({"strings"}).output, HasSubstr("stale: line:a"));
    replace_in(csv, "NEEDS UPDATE. ", "");
    EXPECT_THAT(folder.cartwright({"strings"}).output, HasSubstr("0 stale"));

    replace_in("scripts/a.yarn", "Mae: {$n} cakes #line:a\n", "");
    EXPECT_THAT(folder.cartwright({"strings"}).output, HasSubstr("1 unused"));
    EXPECT_THAT(folder.read(csv), testing::AllOf(HasSubstr("'- {0} tartes"), HasSubstr("Ask about this")));
}

TEST_F(Strings, AChangeOfValuesIsStaleAndShowsTheOriginalUntilItIsMended) {
    const std::string csv = "translations/fr.csv";
    const auto write_line = [&](const std::string& line) {
        folder.write("scripts/a.yarn",
                     "title: Start\n---\n<<declare $a = 1>>\n<<declare $b = 5>>\n" + line + " #line:a\n===\n");
    };
    const auto french = [&] { return folder.cartwright({"talk", "scripts/a.yarn", "--translation", csv}).output; };
    const std::pair<std::string, std::string> changes[]{{"Owe {$b} {$a + 1}", "Owe 5 2"},
                                                        {"Owe {$a + 2} {$b}", "Owe 3 5"},
                                                        {"Owe {$a - 1} {$b}", "Owe 0 5"},
                                                        {"Owe {$b}", "Owe 5"},
                                                        {"Owe it", "Owe it"}};
    for (const auto& [line, shown] : changes) {
        write_line("Owe {$a + 1} {$b}");
        folder.write(csv, "id,text\nline:a,Dois {1} {0}\n");
        folder.cartwright({"strings"});
        ASSERT_THAT(folder.read(csv), HasSubstr("{0} is $a + 1; {1} is $b"));
        write_line("Owe { $a+1 } {$b}");
        EXPECT_THAT(french(), HasSubstr("Dois 5 2"));

        write_line(line);
        for (int run = 0; run < 2; ++run) {
            EXPECT_THAT(french(), testing::AllOf(HasSubstr(shown), HasSubstr("1 have changed")));
            EXPECT_THAT(folder.cartwright({"strings"}).output, HasSubstr("stale: line:a")) << line;
        }
    }
    replace_in(csv, "NEEDS UPDATE. ", "");
    EXPECT_THAT(french(), HasSubstr("the original has none: delete it"));
}

TEST_F(Strings, AddsOneOfTwoLanguagesThatAScriptNames) {
    folder.write("scripts/a.yarn", "title: A\n---\n<<language fr>>\n<<language de>>\n===\n");
    const Outcome first = folder.cartwright({"strings", "-l", "fr"});
    EXPECT_EQ(first.status, 0);
    EXPECT_THAT(first.output, HasSubstr("warning: the game has no language \"de\""));
    EXPECT_EQ(folder.cartwright({"strings"}).status, 1);
    EXPECT_EQ(folder.cartwright({"strings", "-l", "de"}).status, 0);
    EXPECT_EQ(folder.cartwright({"strings"}).status, 0);
}

TEST_F(Strings, FindsScriptsOfOneNameInTwoFolders) {
    folder.write("scripts/one/intro.yarn", "title: A\n---\nHi\n===\n");
    folder.write("scripts/two/intro.yarn", "title: B\n---\nHi\n===\n");
    EXPECT_THAT(folder.cartwright({"strings"}).output, HasSubstr("lines given a tag: 2"));
}

TEST_F(Strings, WritesNothingAfterAFault) {
    const std::string script = "title: A\n---\nHi\n===\n";
    folder.write("scripts/a.yarn", script);
    folder.write("translations/fr.csv", "id,text\nline:a,\"unclosed\n");
    EXPECT_EQ(folder.cartwright({"strings", "-l", "de"}).status, 1);
    EXPECT_EQ(folder.read("scripts/a.yarn"), script);
    EXPECT_FALSE(exists(folder / "translations/de.csv"));
}

}  // namespace
}  // namespace cw::test
